package dev.loopscope.web.streams;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.idl.Dictionary;

/** CountQueuingStrategy and ByteLengthQueuingStrategy. */
final class QueuingStrategy extends HostObject {
    static final HostClass<QueuingStrategy> COUNT_CLASS = type("CountQueuingStrategy", false);
    static final HostClass<QueuingStrategy> BYTE_LENGTH_CLASS = type("ByteLengthQueuingStrategy", true);

    private final boolean countsBytes;
    private final double highWaterMark;

    private QueuingStrategy(boolean countsBytes, double highWaterMark) {
        this.countsBytes = countsBytes;
        this.highWaterMark = highWaterMark;
    }

    @Override
    public HostClass<?> hostClass() {
        return countsBytes ? BYTE_LENGTH_CLASS : COUNT_CLASS;
    }

    private static HostClass<QueuingStrategy> type(String name, boolean countsBytes) {
        return HostClass.of(name, QueuingStrategy.class, null, members -> members.constructor(
                        1, call -> new QueuingStrategy(countsBytes, markOf(call)))
                .getter("highWaterMark", strategy -> strategy.highWaterMark)
                .value(
                        "size",
                        realm -> realm.newFunction(
                                "size", call -> countsBytes ? call.arg(0).get("byteLength") : 1)));
    }

    private static double markOf(Call call) {
        Dictionary init = new Dictionary(call, call.arg(0), "QueuingStrategyInit");
        JsValue mark = init.value().get("highWaterMark");
        if (mark.isUndefined()) {
            throw init.failure("highWaterMark", "Required member is undefined.");
        }
        return mark.toNumber();
    }
}
