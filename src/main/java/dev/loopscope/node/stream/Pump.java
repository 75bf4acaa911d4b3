package dev.loopscope.node.stream;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Wakeup;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Writes what an iterable gives into a stream, and waits whenever the stream is full. */
final class Pump {
    private final Pull source;
    private final JsValue destination;
    private final boolean ends;
    private final Consumer<JsValue> done;
    private final List<Runnable> stops = new ArrayList<>(2);
    private JsValue error = JsValue.UNDEFINED;
    private final Wakeup wakeup = new Wakeup();

    private Pump(JsValue iterable, JsValue destination, boolean ends, Consumer<JsValue> done) {
        this.source = new Pull(iterable);
        this.destination = destination;
        this.ends = ends;
        this.done = done;
    }

    static void start(JsValue iterable, JsValue destination, boolean ends, Consumer<JsValue> done) {
        Pump pump = new Pump(iterable, destination, ends, done);
        pump.stops.add(Emitter.on(destination, "drain", call -> pump.wake(JsValue.UNDEFINED)));
        pump.stops.add(Finished.watch(destination, false, true, pump::wake));
        pump.goOn(!destination.get("writableNeedDrain").toBoolean());
    }

    private void goOn(boolean hasRoom) {
        if (hasRoom) {
            source.next(chunk -> goOn(destination.invoke("write", chunk).toBoolean()), this::exhausted, this::finish);
        } else {
            Async.await(nextWake(), unused -> goOn(true), cause -> source.close(() -> finish(cause)));
        }
    }

    private void exhausted() {
        if (ends) {
            destination.invoke("end");
            Async.await(nextWake(), this::finish, this::finish);
        } else {
            finish(JsValue.UNDEFINED);
        }
    }

    private JsValue nextWake() {
        return error.toBoolean() ? Realm.current().newDeferred().reject(error) : wakeup.next();
    }

    private void wake(JsValue cause) {
        error = cause.toBoolean() ? cause : error;
        wakeup.settle(waiting -> Async.settle(waiting, error, JsValue.UNDEFINED));
    }

    private void finish(JsValue cause) {
        done.accept(cause.toBoolean() && error.toBoolean() && !cause.equals(error) ? withOwnError(cause) : cause);
        stops.forEach(Runnable::run);
    }

    /** Both ends have failed, each in its own way, as when one signal aborts the pipeline and its generator. */
    private JsValue withOwnError(JsValue cause) {
        if (cause.get("errors").isArray()) {
            cause.get("errors").invoke("push", error);
            return cause;
        }
        return Api.builtin("AggregateError")
                .construct(List.of(cause, error), cause.get("message"))
                .define("code", cause.get("code"));
    }
}
