package dev.loopscope.node.stream;

import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.values.Intrinsics;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.NodeErrors;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Steps through an iterable of either kind from Java, as {@code for await} does. */
final class Pull {
    final JsValue iterator;
    final boolean async;

    Pull(JsValue iterable) {
        if (!isIterable(iterable)) {
            throw NodeErrors.invalidType("iterable", "an instance of Iterable", iterable);
        }
        async = iterable.get(JsValue.ASYNC_ITERATOR).isCallable();
        iterator = iterable.invoke(async ? JsValue.ASYNC_ITERATOR : JsValue.ITERATOR);
    }

    static boolean isIterable(JsValue value) {
        return value.get(JsValue.ASYNC_ITERATOR).isCallable()
                || value.get(JsValue.ITERATOR).isCallable();
    }

    /** Calls one of the three. If {@code item} throws, the iterator is closed before {@code failed} hears of it. */
    void next(Consumer<JsValue> item, Runnable done, Consumer<JsValue> failed) {
        Consumer<JsValue> handle = step -> {
            if (step.get("done").toBoolean()) {
                done.run();
            } else {
                Async.attempt(() -> item.accept(step.get("value")), error -> close(() -> failed.accept(error)));
            }
        };
        Async.attempt(
                () -> Async.await(async ? iterator.invoke("next") : settled(iterator.invoke("next")), handle, failed),
                failed);
    }

    /** The body gets each item, and what to run when it is ready for the next. */
    void forEach(BiConsumer<JsValue, Runnable> body, Runnable done, Consumer<JsValue> failed) {
        next(item -> body.accept(item, () -> forEach(body, done, failed)), done, failed);
    }

    void close(Runnable then) {
        JsValue closing = Async.orRejection(
                () -> iterator.get("return").isCallable() ? iterator.invoke("return") : JsValue.UNDEFINED);
        Async.await(closing, result -> then.run(), error -> then.run());
    }

    private static JsValue settled(JsValue step) {
        Deferred result = Realm.current().newDeferred();
        Async.await(
                step.get("value"),
                value -> result.resolve(
                        Intrinsics.iteratorResult(value, step.get("done").toBoolean())),
                result::reject);
        return result.promise();
    }
}
