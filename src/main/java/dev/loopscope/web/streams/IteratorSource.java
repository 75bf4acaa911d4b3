package dev.loopscope.web.streams;

import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Thrown;
import dev.loopscope.web.Dialect;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** {@code ReadableStream.from}, which only Node has: a stream that takes a step of an iterator for each read. */
record IteratorSource(JsValue iterator) implements ReadableStream.Source {
    static ReadableStream streamOf(Call call) {
        JsValue iterable = call.arg(0);
        JsValue async = iterable.get(JsValue.ASYNC_ITERATOR);
        JsValue method = async.isNullish() ? iterable.get(JsValue.ITERATOR) : async;
        if (!method.isCallable()) {
            throw Dialect.coded("ERR_ARG_NOT_ITERABLE", JsError.typeError(iterable + " must be iterable"));
        }
        return new ReadableStream(new IteratorSource(method.call(iterable)), new ChunkQueue(0))
                .startAfter(JsValue.UNDEFINED);
    }

    @Override
    public JsValue pull(ReadableStream stream) {
        Deferred pulled = Promises.deferred();
        await(() -> iterator.invoke("next"), pulled, step -> {
            if (!step.isObject()) {
                throw JsError.typeError("The iterator's next() must give an object");
            } else if (step.get("done").toBoolean()) {
                stream.close();
                pulled.resolve(JsValue.UNDEFINED);
            } else {
                await(() -> step.get("value"), pulled, chunk -> {
                    stream.enqueue(chunk);
                    pulled.resolve(JsValue.UNDEFINED);
                });
            }
        });
        return pulled.promise();
    }

    @Override
    public JsValue cancel(JsValue reason) {
        return Promises.deferred().settleWith(() -> {
            JsValue leave = iterator.get("return");
            return leave.isNullish() ? JsValue.UNDEFINED : leave.call(iterator, reason);
        });
    }

    /** Whatever throws or rejects on the way rejects {@code outcome}. */
    private static void await(Supplier<JsValue> value, Deferred outcome, Consumer<JsValue> next) {
        Consumer<Runnable> attempt = step -> {
            Thrown thrown = Thrown.by(step);
            if (thrown != null) {
                outcome.reject(thrown.value());
            }
        };
        attempt.accept(
                () -> Promises.upon(value.get(), got -> attempt.accept(() -> next.accept(got)), outcome::reject));
    }
}
