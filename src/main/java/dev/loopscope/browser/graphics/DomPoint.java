package dev.loopscope.browser.graphics;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.clone.Serialized;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** <a href="https://drafts.fxtf.org/geometry/#DOMPoint">DOMPoint</a> and its read-only base. */
public final class DomPoint extends HostObject implements Serialized.Copyable {
    public static final HostClass<DomPoint> READ_ONLY =
            HostClass.of("DOMPointReadOnly", DomPoint.class, null, members -> declare(members, false));
    public static final HostClass<DomPoint> CLASS =
            HostClass.of("DOMPoint", DomPoint.class, READ_ONLY, members -> declare(members, true));

    private static final List<String> AXES = List.of("x", "y", "z", "w");

    private final double[] values = {0, 0, 0, 1};
    private final boolean writable;

    private DomPoint(IntFunction<JsValue> given, boolean writable) {
        this.writable = writable;
        Arrays.setAll(values, i -> {
            JsValue value = given.apply(i);
            return value.isUndefined() ? values[i] : value.toNumber();
        });
    }

    @Override
    public HostClass<?> hostClass() {
        return writable ? CLASS : READ_ONLY;
    }

    @Override
    public Supplier<HostObject> snapshot() {
        double[] kept = values.clone();
        return () -> new DomPoint(i -> JsValue.of(kept[i]), writable);
    }

    private static void declare(Members<DomPoint> members, boolean writable) {
        members.constructor(0, call -> new DomPoint(call::arg, writable))
                .staticMethod("fromPoint", 0, call -> fromInit(call.options(0), writable));
        if (!writable) {
            members.query(
                    "matrixTransform", 0, (point, call) -> point.times(DomMatrix.fromInit(call, call.arg(0), true)));
        }
        Cells.declare(members, AXES, AXES::indexOf, point -> point.values, writable);
    }

    static DomPoint fromInit(JsValue init, boolean writable) {
        return new DomPoint(i -> init.get(AXES.get(i)), writable);
    }

    DomPoint times(DomMatrix matrix) {
        double[] moved = matrix.applyTo(values);
        return new DomPoint(i -> JsValue.of(moved[i]), true);
    }
}
