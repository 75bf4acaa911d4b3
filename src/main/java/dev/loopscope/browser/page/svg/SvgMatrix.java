package dev.loopscope.browser.page.svg;

import dev.loopscope.browser.graphics.Affine;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.DomException;
import java.util.function.Consumer;
import java.util.function.Function;

/** SVGMatrix, which Chromium keeps apart from DOMMatrix. */
@Touches(Touch.PAGE)
final class SvgMatrix extends HostObject {
    static final HostClass<SvgMatrix> CLASS = HostClass.of("SVGMatrix", SvgMatrix.class, null, members -> {
        for (int i = 0; i < 6; i++) {
            int cell = i;
            members.property(
                    "abcdef".substring(i, i + 1), matrix -> matrix.value().cells()[cell], (matrix, value) -> {
                        double[] cells = matrix.value().cells();
                        cells[cell] = value.toNumber();
                        matrix.value = Affine.of(cells);
                        matrix.changed.accept(matrix.value);
                    });
        }
        members.with(times("multiply", 1, call -> call.peer(0, SvgMatrix.CLASS).value()))
                .with(times("translate", 2, call -> Affine.translation(call.number(0), call.number(1))))
                .with(times("scale", 1, call -> Affine.scaling(call.number(0), call.number(0))))
                .with(times("scaleNonUniform", 2, call -> Affine.scaling(call.number(0), call.number(1))))
                .with(times("rotate", 1, call -> Affine.rotationInDegrees(call.number(0))))
                .with(times(
                        "rotateFromVector",
                        2,
                        call -> Affine.rotation(StrictMath.atan2(call.number(1), call.number(0)))))
                .with(times("flipX", 0, call -> Affine.scaling(-1, 1)))
                .with(times("flipY", 0, call -> Affine.scaling(1, -1)))
                .with(times("skewX", 1, call -> Affine.skew(call.number(0), 0)))
                .with(times("skewY", 1, call -> Affine.skew(0, call.number(0))))
                .query("inverse", 0, SvgMatrix::inverse);
    });

    private final Consumer<Affine> changed;
    private Affine value;

    SvgMatrix(Affine value) {
        this(value, any -> {});
    }

    SvgMatrix(Affine value, Consumer<Affine> changed) {
        this.value = value;
        this.changed = changed;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    Affine value() {
        return value;
    }

    private static Consumer<Members<SvgMatrix>> times(String name, int required, Function<Call, Affine> factor) {
        return members ->
                members.query(name, required, (matrix, call) -> new SvgMatrix(matrix.value.times(factor.apply(call))));
    }

    private SvgMatrix inverse(Call call) {
        Affine inverse = value.inverse();
        if (inverse == null) {
            throw DomException.of("InvalidStateError", call.failure("The matrix is not invertible."));
        }
        return new SvgMatrix(inverse);
    }
}
