package dev.loopscope.browser.graphics;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.clone.Serialized;
import dev.loopscope.web.DomException;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.idl.Dictionary;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** <a href="https://drafts.fxtf.org/geometry/#DOMMatrix">DOMMatrix</a> and its read-only base. */
public final class DomMatrix extends HostObject implements Serialized.Copyable {
    public static final HostClass<DomMatrix> READ_ONLY =
            HostClass.of("DOMMatrixReadOnly", DomMatrix.class, null, members -> declare(members, false)
                    .getter("is2D", DomMatrix::is2d)
                    .query("transformPoint", 0, (matrix, call) -> DomPoint.fromInit(call.options(0), true)
                            .times(matrix))
                    .query("toFloat32Array", 0, (matrix, call) -> matrix.toArray(call, "Float32Array"))
                    .query("toFloat64Array", 0, (matrix, call) -> matrix.toArray(call, "Float64Array"))
                    .query("toString", 0, (matrix, call) -> matrix.asTransform())
                    .getter("isIdentity", matrix -> IntStream.range(0, 16).allMatch(matrix::isAsInIdentity)));
    public static final HostClass<DomMatrix> CLASS =
            HostClass.of("DOMMatrix", DomMatrix.class, READ_ONLY, members -> declare(members, true)
                    .method(
                            "preMultiplySelf",
                            0,
                            (matrix, call) -> matrix.become(
                                    fromInit(call, call.arg(0), true).multiply(matrix)))
                    .method("setMatrixValue", 1, (matrix, call) -> matrix.become(parse(call, true))));

    private static final List<String> NAMES =
            List.of("a b c d e f m11 m12 m13 m14 m21 m22 m23 m24 m31 m32 m33 m34 m41 m42 m43 m44".split(" "));

    /** Where {@code a} to {@code f} are among the sixteen. */
    private static final List<Integer> FLAT = List.of(0, 1, 4, 5, 12, 13);

    private final double[] values;
    private boolean madeFlat;
    private final boolean writable;

    DomMatrix(double[] values, boolean madeFlat, boolean writable) {
        this.values = values;
        this.madeFlat = madeFlat;
        this.writable = writable;
    }

    public static DomMatrix of(Affine flat) {
        return new DomMatrix(Matrices.of(flat), true, true);
    }

    /** Reads a DOMMatrixInit, which a matrix also is. */
    public static DomMatrix fromInit(Call call, JsValue value, boolean writable) {
        Dictionary init = new Dictionary(call, value, "DOMMatrixInit");
        double[] values = Matrices.identity();
        for (String name : NAMES) {
            values[placeOf(name)] = init.number(name, values[placeOf(name)]);
        }
        return new DomMatrix(values, value.get("is2D").isUndefined() || init.flag("is2D"), writable);
    }

    /** Its cells {@code a} to {@code f}. */
    public Affine flat() {
        return Matrices.flat(values);
    }

    @Override
    public HostClass<?> hostClass() {
        return writable ? CLASS : READ_ONLY;
    }

    @Override
    public Supplier<HostObject> snapshot() {
        double[] kept = values.clone();
        return () -> new DomMatrix(kept.clone(), madeFlat, writable);
    }

    private static Members<DomMatrix> declare(Members<DomMatrix> members, boolean writable) {
        Cells.declare(members, NAMES, DomMatrix::placeOf, matrix -> matrix.values, writable, "is2D", "isIdentity");
        MatrixOperations.declare(members, writable);
        return members.constructor(0, call -> construct(call, writable))
                .staticMethod("fromMatrix", 0, call -> fromInit(call, call.arg(0), writable))
                .staticMethod("fromFloat32Array", 1, call -> construct(call, writable))
                .staticMethod("fromFloat64Array", 1, call -> construct(call, writable));
    }

    DomMatrix copy(boolean asWritable) {
        return new DomMatrix(values.clone(), madeFlat, asWritable);
    }

    DomMatrix multiply(DomMatrix other) {
        return become(new DomMatrix(applyTo(other.values), is2d() && other.is2d(), true));
    }

    double[] applyTo(double[] matrixOrPoint) {
        return Matrices.times(values, matrixOrPoint);
    }

    void invert() {
        double[] inverse = Matrices.inverse(values);
        if (inverse == null) {
            Arrays.fill(values, Double.NaN);
            madeFlat = false;
        } else {
            become(new DomMatrix(inverse, is2d(), true));
        }
    }

    private DomMatrix become(DomMatrix other) {
        System.arraycopy(other.values, 0, values, 0, values.length);
        madeFlat = other.madeFlat;
        return this;
    }

    private JsValue toArray(Call call, String type) {
        return call.realm()
                .global()
                .get(type)
                .construct(Arrays.stream(values).boxed().toList());
    }

    private static DomMatrix parse(Call call, boolean writable) {
        String text = call.text(0);
        DomMatrix matrix = CssTransform.parse(text, writable);
        if (matrix == null && text.contains("calc(")) {
            throw Unsupported.use(GlobalScope.of(call.realm()), "calc() in a DOMMatrix");
        } else if (matrix == null) {
            throw DomException.of("SyntaxError", call.failure("Failed to parse '" + text + "'."));
        }
        return matrix;
    }

    private static int placeOf(String name) {
        int index = NAMES.indexOf(name);
        return index < FLAT.size() ? FLAT.get(index) : index - FLAT.size();
    }

    private static DomMatrix construct(Call call, boolean writable) {
        double[] values = Matrices.identity();
        if (call.arg(0).isUndefined()) {
            return new DomMatrix(values, true, writable);
        } else if (!call.arg(0).isObject() || call.arg(0).get(JsValue.ITERATOR).isNullish()) {
            return parse(call, writable);
        }
        List<JsValue> given = call.sequence(call.arg(0));
        boolean flat = given.size() == FLAT.size();
        if (!flat && given.size() != values.length) {
            throw call.typeError(
                    "The sequence must contain 6 elements for a 2D matrix or 16 elements for a 3D matrix.");
        }
        for (int i = 0; i < given.size(); i++) {
            values[flat ? FLAT.get(i) : i] = given.get(i).toNumber();
        }
        return new DomMatrix(values, flat, writable);
    }

    private static int inIdentity(int index) {
        return index % 5 == 0 ? 1 : 0;
    }

    private boolean isAsInIdentity(int index) {
        return values[index] == inIdentity(index);
    }

    private boolean is2d() {
        return madeFlat && IntStream.range(0, 16).allMatch(index -> FLAT.contains(index) || isAsInIdentity(index));
    }

    private String asTransform() {
        return (is2d() ? FLAT.stream() : IntStream.range(0, 16).boxed())
                .map(index -> JsValue.of(values[index]).toText())
                .collect(Collectors.joining(", ", is2d() ? "matrix(" : "matrix3d(", ")"));
    }
}
