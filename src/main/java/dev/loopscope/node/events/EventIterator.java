package dev.loopscope.node.events;

import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.values.Intrinsics;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Check;
import dev.loopscope.web.AbortSignal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What {@code events.on} returns. Events that come while nobody asks are kept. */
public final class EventIterator {
    private final ArrayDeque<JsValue> events = new ArrayDeque<>();
    private final ArrayDeque<Deferred> asked = new ArrayDeque<>();
    private final List<Runnable> stops = new ArrayList<>();
    private final JsValue target;
    private final double highWaterMark;
    private final double lowWaterMark;
    private @Nullable JsValue error;
    private boolean paused;
    private boolean finished;

    EventIterator(JsValue target, JsValue event, JsValue options, Function<Call, JsValue> itemOf) {
        AbortSignal signal = Check.liveSignal(Check.options(options));
        this.target = target;
        this.highWaterMark = options.get("highWaterMark").toNumber();
        this.lowWaterMark = Math.max(1, options.get("lowWaterMark").toInt32());
        stops.add(EventsModule.listen(target, event, false, call -> heard(itemOf.apply(call))));
        if (EventsModule.failsOnError(target, event)) {
            stops.add(Emitter.on(target, "error", call -> fail(call.arg(0))));
        }
        for (JsValue closing : OrdinaryObjects.elements(options.get("close"))) {
            stops.add(EventsModule.listen(target, closing, false, call -> close()));
        }
        stops.add(Async.onAbort(signal, this::fail));
    }

    /** Its items are the first arguments of the events, rather than arrays of them all. */
    public static JsValue ofFirstArguments(JsValue target, String event, Map<String, Object> options) {
        return new EventIterator(target, JsValue.of(event), JsValue.of(options), call -> call.arg(0)).toJs();
    }

    JsValue toJs() {
        return Api.on(OrdinaryObjects.create(Intrinsics.asyncIteratorPrototype()))
                .function("next", call -> next())
                .function("return", call -> close())
                .action("throw", call -> fail(call.arg(0)))
                .done();
    }

    private JsValue next() {
        Deferred result = Realm.current().newDeferred();
        if (!events.isEmpty()) {
            result.resolve(Intrinsics.iteratorResult(events.remove(), false));
            if (paused && events.size() < lowWaterMark) {
                paused = false;
                target.invoke("resume");
            }
        } else if (error != null) {
            result.reject(error);
            error = null;
        } else if (finished) {
            return close();
        } else {
            asked.add(result);
        }
        return result.promise();
    }

    private void heard(JsValue item) {
        if (!asked.isEmpty()) {
            asked.remove().resolve(Intrinsics.iteratorResult(item, false));
            return;
        }
        events.add(item);
        if (!paused && events.size() > highWaterMark) {
            paused = true;
            target.invoke("pause");
        }
    }

    private void fail(JsValue reason) {
        if (asked.isEmpty()) {
            error = reason;
        } else {
            asked.remove().reject(reason);
        }
        close();
    }

    private JsValue close() {
        while (!stops.isEmpty()) {
            stops.remove(stops.size() - 1).run();
        }
        finished = true;
        paused = false;
        JsValue done = Intrinsics.iteratorResult(JsValue.UNDEFINED, true);
        while (!asked.isEmpty()) {
            asked.remove().resolve(done);
        }
        return Realm.current().newDeferred().resolve(done);
    }
}
