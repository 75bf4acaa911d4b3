package dev.loopscope.node;

import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.Generator;
import dev.loopscope.node.support.Wakeup;
import dev.loopscope.web.AbortSignal;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** {@code timers/promises}. */
public final class TimerPromises {
    private TimerPromises() {}

    public static JsValue module() {
        JsValue scheduler = Api.object()
                .promising("yield", call -> immediate(JsValue.UNDEFINED, JsValue.UNDEFINED))
                .promising("wait", call -> sleep(call.arg(0), JsValue.UNDEFINED, call.arg(1)))
                .done();
        return Api.object()
                .promising("setTimeout", call -> sleep(call.arg(0), call.arg(1), call.arg(2)))
                .promising("setImmediate", call -> immediate(call.arg(0), call.arg(1)))
                .function("setInterval", call -> new Beats(call.arg(0), call.arg(1), call.arg(2)).toJs())
                .value("scheduler", scheduler)
                .done();
    }

    private static JsValue sleep(JsValue delay, JsValue value, JsValue options) {
        checkDelay(delay);
        return cancellable(
                value,
                options,
                resolve -> NodeTimers.start(resolve, delay, List.of(), false).setReferenced(holdsLoop(options))::clear);
    }

    private static JsValue immediate(JsValue value, JsValue options) {
        return cancellable(
                value,
                options,
                resolve -> new Immediate(NodeScope.current(), resolve, List.of()).setReferenced(holdsLoop(options))
                        ::clear);
    }

    /** {@code start} sets the timer, and returns what clears it. */
    private static JsValue cancellable(JsValue value, JsValue options, Function<JsValue, Runnable> start) {
        AbortSignal signal = Check.liveSignal(Check.options(options));
        Deferred fired = Realm.current().newDeferred();
        Runnable clear = start.apply(Api.callback(call -> fired.resolve(value)));
        if (signal == null) {
            return fired.promise();
        }
        Runnable stopListening = Async.onAbort(signal, error -> {
            clear.run();
            fired.reject(error);
        });
        // Node shields the promise on both sides of its `finally`, and each shield takes a microtask.
        return follow(follow(fired.promise()).invoke("finally", Api.callback(call -> stopListening.run())));
    }

    private static JsValue follow(JsValue promise) {
        Deferred follower = Realm.current().newDeferred();
        promise.asPromise().whenSettled(follower::resolve, follower::reject);
        return follower.promise();
    }

    private static void checkDelay(JsValue delay) {
        if (!delay.isUndefined()) {
            Check.number(delay, "delay");
        }
    }

    private static boolean holdsLoop(JsValue options) {
        return !Check.isFalse(options.get("ref"));
    }

    /** Beats that pass while the consumer is busy are kept, and come at once. */
    private static final class Beats extends Generator {
        private final JsValue delay;
        private final JsValue value;
        private final JsValue options;
        private @Nullable Timeout timer;
        private final Wakeup wakeup = new Wakeup();
        private Runnable stopListening = () -> {};
        private long owed;

        Beats(JsValue delay, JsValue value, JsValue options) {
            this.delay = delay;
            this.value = value;
            this.options = options;
        }

        @Override
        protected void resume() {
            if (owed > 0) {
                owed--;
                give(value);
                return;
            }
            AbortSignal signal = Check.liveSignal(Check.options(options));
            if (timer == null) {
                start(signal);
            }
            await(wakeup.next(), unused -> resume());
        }

        private void start(@Nullable AbortSignal signal) {
            checkDelay(delay);
            JsValue beat = Api.callback(call -> {
                owed++;
                wakeup.wake();
            });
            Timeout started = NodeTimers.start(beat, delay, List.of(), true).setReferenced(holdsLoop(options));
            timer = started;
            stopListening = Async.onAbort(signal, error -> {
                started.clear();
                wakeup.settle(
                        waiting -> waiting.resolve(Realm.current().newDeferred().reject(error)));
            });
        }

        @Override
        protected void cleanUp(JsValue error) {
            if (timer != null) {
                timer.clear();
            }
            stopListening.run();
        }
    }
}
