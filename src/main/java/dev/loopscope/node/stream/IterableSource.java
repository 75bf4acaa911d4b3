package dev.loopscope.node.stream;

import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.NodeErrors;
import java.util.function.Consumer;

/** {@code Readable.from}. Plain values are pushed at once; only promises cost a microtask. */
final class IterableSource {
    private final JsValue stream;
    private final Pull source;
    private boolean reading;

    private IterableSource(JsValue stream, Pull source) {
        this.stream = stream;
        this.source = source;
    }

    static JsValue open(JsValue type, JsValue iterable, JsValue given) {
        boolean whole = iterable.isString() || NodeBuffer.isBuffer(iterable);
        Pull source = whole ? null : new Pull(iterable);
        Api options = Api.object()
                .value("objectMode", true)
                .value("highWaterMark", whole ? null : 1)
                .valuesOf(given);
        JsValue stream = type.construct(options.done());
        if (source == null) {
            return Api.on(stream)
                    .action("_read", call -> {
                        stream.invoke("push", iterable);
                        stream.invoke("push", JsValue.NULL);
                    })
                    .done();
        }
        IterableSource reader = new IterableSource(stream, source);
        return Api.on(stream)
                .action("_read", call -> reader.read())
                .action("_destroy", call -> reader.close(call.arg(0), call.arg(1)))
                .done();
    }

    private void read() {
        if (!reading) {
            reading = true;
            Async.attempt(this::pump, this::fail);
        }
    }

    private void pump() {
        boolean more = true;
        while (more) {
            Realm.current().meter().chargeStep(Cost.STREAM_STEP);
            JsValue step = source.iterator.invoke("next");
            if (source.async) {
                Async.await(step, settled -> goOnIf(take(settled)), this::fail);
                return;
            }
            more = take(step);
        }
    }

    /** Returns whether to take the next step at once. */
    private boolean take(JsValue step) {
        JsValue value = step.get("value");
        if (step.get("done").toBoolean()) {
            stream.invoke("push", JsValue.NULL);
            return false;
        } else if (!source.async && value.isObject() && value.get("then").isCallable()) {
            Async.await(value, settled -> goOnIf(push(settled)), this::fail);
            return false;
        }
        return push(value);
    }

    private boolean push(JsValue value) {
        if (value.isNull()) {
            throw NodeErrors.raise(StreamErrors.nullValue());
        }
        reading = stream.invoke("push", value).toBoolean();
        return reading;
    }

    private void goOnIf(boolean more) {
        if (more) {
            pump();
        }
    }

    private void fail(JsValue error) {
        stream.invoke("destroy", error);
    }

    private void close(JsValue error, JsValue callback) {
        Deferred closed = Realm.current().newDeferred();
        Runnable leave = () -> tell("return", JsValue.UNDEFINED, closed, done -> closed.resolve(JsValue.UNDEFINED));
        if (error.isNullish()) {
            leave.run();
        } else {
            tell("throw", error, closed, done -> {
                if (done) {
                    closed.resolve(JsValue.UNDEFINED);
                } else {
                    leave.run();
                }
            });
        }
        Consumer<JsValue> report = cause -> NodeScope.tick("destroy", () -> Api.tryCall(callback, cause));
        closed.promise().asPromise().whenSettled(unused -> report.accept(error), report);
    }

    /** Calls that method of the iterator if it has it, and waits for its step and then for the step's value. */
    private void tell(String method, JsValue argument, Deferred closed, Consumer<Boolean> then) {
        if (!source.iterator.get(method).isCallable()) {
            then.accept(false);
            return;
        }
        Consumer<JsValue> stepped = step -> Async.await(
                step.get("value"), value -> then.accept(step.get("done").toBoolean()), closed::reject);
        Async.attempt(
                () -> Async.await(source.iterator.invoke(method, argument), stepped, closed::reject), closed::reject);
    }
}
