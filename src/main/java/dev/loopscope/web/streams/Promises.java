package dev.loopscope.web.streams;

import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsPromise;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Thrown;
import dev.loopscope.web.GlobalScope;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The standard's ways of making promises. How many microtasks each takes shows in the order of output. */
final class Promises {
    private Promises() {}

    static Deferred deferred() {
        return Realm.current().newDeferred();
    }

    static JsValue done() {
        return deferred().resolve(JsValue.UNDEFINED);
    }

    static JsValue rejected(JsValue reason) {
        return deferred().reject(reason);
    }

    static JsValue typeError(String message) {
        return JsError.valueOf(JsError.typeError(message));
    }

    /** Rejects a promise that nobody need be watching. */
    static Deferred rejectQuietly(Deferred promise, JsValue reason) {
        promise.promise().asPromise().markHandled();
        promise.reject(reason);
        return promise;
    }

    static boolean isPending(Deferred promise) {
        return promise.promise().asPromise().state() == JsPromise.State.PENDING;
    }

    /** Calls an optional method of an underlying source or sink. The result is a promise, whatever it does. */
    static JsValue invoke(JsValue owner, String name, Object... arguments) {
        JsValue[] result = {JsValue.UNDEFINED};
        Thrown thrown = Thrown.by(() -> {
            JsValue method = owner.get(name);
            if (!method.isUndefined()) {
                GlobalScope.current().agent().withoutCheckpoint(() -> result[0] = method.call(owner, arguments));
            }
        });
        return thrown != null
                ? rejected(thrown.value())
                : result[0].isPromise() ? result[0] : deferred().resolve(result[0]);
    }

    /** Calls {@code start}, which unlike the other methods throws to the constructor's caller. */
    static JsValue start(JsValue owner, HostObject controller) {
        JsValue method = owner.get("start");
        return method.isUndefined() ? JsValue.UNDEFINED : method.call(owner, controller);
    }

    static void upon(JsValue value, Consumer<JsValue> fulfilled, Consumer<JsValue> rejected) {
        JsPromise.resolve(value).whenSettled(fulfilled, rejected);
    }

    /** As {@code promise.then(step)}. */
    static JsValue then(JsValue promise, Supplier<@Nullable Object> step) {
        Deferred result = deferred();
        upon(promise, value -> result.settleWith(step), result::reject);
        return result.promise();
    }
}
