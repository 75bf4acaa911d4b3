package dev.loopscope.node.support;

import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsPromise;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Thrown;
import dev.loopscope.web.AbortSignal;
import dev.loopscope.web.GlobalScope;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The steps of an async function, for Java. Each takes the microtasks that the language's own would. */
public final class Async {
    private Async() {}

    /** What the code gives or, if it throws, what {@code failed} makes of the error. */
    public static JsValue orElse(Supplier<JsValue> code, UnaryOperator<JsValue> failed) {
        JsValue[] result = {JsValue.UNDEFINED};
        Thrown thrown = Thrown.by(() -> result[0] = code.get());
        return thrown == null ? result[0] : failed.apply(thrown.value());
    }

    public static JsValue orRejection(Supplier<JsValue> promise) {
        return orElse(promise, error -> Realm.current().newDeferred().reject(error));
    }

    /** As {@code (async () => change(await code()))()}. */
    public static JsValue after(Supplier<JsValue> code, UnaryOperator<JsValue> change) {
        Deferred result = Realm.current().newDeferred();
        attempt(() -> await(code.get(), value -> result.resolve(change.apply(value)), result::reject), result::reject);
        return result.promise();
    }

    /** As {@code await value}. What {@code then} throws goes to {@code failed} too. */
    public static void await(JsValue value, Consumer<JsValue> then, Consumer<JsValue> failed) {
        GlobalScope scope = GlobalScope.current();
        JsPromise.resolve(value)
                .whenSettled(
                        result -> scope.runReporting(() -> attempt(() -> then.accept(result), failed)),
                        error -> scope.runReporting(() -> failed.accept(error)));
    }

    /** Settles a promise with what a Node callback is given. */
    public static void settle(Deferred promise, JsValue error, JsValue value) {
        if (error.toBoolean()) {
            promise.reject(error);
        } else {
            promise.resolve(value);
        }
    }

    public static void attempt(Runnable code, Consumer<JsValue> failed) {
        Thrown thrown = Thrown.by(code);
        if (thrown != null) {
            failed.accept(thrown.value());
        }
    }

    /** Runs the reaction, with Node's AbortError, if the signal aborts. Running the result stops listening. */
    public static Runnable onAbort(@Nullable AbortSignal signal, Consumer<JsValue> reaction) {
        if (signal == null) {
            return () -> {};
        }
        JsValue listener = Api.callback(call -> reaction.accept(NodeErrors.aborted(signal.reason())));
        signal.toJs().invoke("addEventListener", "abort", listener);
        return () -> signal.toJs().invoke("removeEventListener", "abort", listener);
    }
}
