package dev.loopscope.web.streams;

import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsPromise;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The standard's ways of making promises. How many microtasks each takes shows in the order of output. */
final class Promises {
    private Promises() {}

    static Deferred deferred() {
        return Realm.current().newDeferred();
    }

    static JsValue done() {
        return following(JsValue.UNDEFINED);
    }

    /** A new promise, even if the value is one. */
    static JsValue following(JsValue value) {
        return deferred().resolve(value);
    }

    static JsValue rejected(JsValue reason) {
        return deferred().reject(reason);
    }

    /** Rejects a promise that nobody need be watching, or else a new one in place of one that has settled. */
    static Deferred rejectQuietly(Deferred promise, JsValue reason) {
        Deferred pending = isPending(promise) ? promise : deferred();
        pending.promise().asPromise().markHandled();
        pending.reject(reason);
        return pending;
    }

    static boolean isPending(Deferred promise) {
        return promise.promise().asPromise().state() == JsPromise.State.PENDING;
    }

    static void upon(JsValue value, Consumer<JsValue> fulfilled, Consumer<JsValue> rejected) {
        JsPromise.resolve(value).whenSettled(fulfilled, rejected);
    }

    /** As {@code promise.then(step)}. */
    static JsValue then(JsValue promise, Function<JsValue, @Nullable Object> step) {
        Deferred result = deferred();
        upon(promise, value -> result.settleWith(() -> step.apply(value)), result::reject);
        return result.promise();
    }

    /** As {@code promise.then(step, step)}. */
    static JsValue after(JsValue promise, Supplier<@Nullable Object> step) {
        Deferred result = deferred();
        upon(promise, value -> result.settleWith(step), reason -> result.settleWith(step));
        return result.promise();
    }

    /** A promise that settles as that one does, once the one of the two steps that applies has run. */
    static JsValue watched(JsValue promise, Runnable fulfilled, Consumer<JsValue> rejected) {
        Deferred result = deferred();
        upon(
                promise,
                value -> {
                    fulfilled.run();
                    result.resolve(JsValue.UNDEFINED);
                },
                reason -> {
                    rejected.accept(reason);
                    result.reject(reason);
                });
        return result.promise();
    }
}
