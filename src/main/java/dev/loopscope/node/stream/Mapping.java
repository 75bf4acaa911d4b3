package dev.loopscope.node.stream;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.Generator;
import dev.loopscope.node.support.Wakeup;
import dev.loopscope.web.AbortSignal;
import java.util.ArrayDeque;
import java.util.Map;

/** A stream's {@code map}, on which most helpers are built. It starts calls ahead of its consumer, and gives their results in order. */
final class Mapping extends Generator {
    /** A result that is left out. */
    static final JsValue SKIP = OrdinaryObjects.symbol("skip");

    private static final JsValue END = OrdinaryObjects.symbol("end");

    /** Gets a chunk, and the options that hold the signal. Its result may be a promise. */
    interface Step {
        JsValue of(JsValue chunk, JsValue options);
    }

    private final Pull source;
    private final Step step;
    private final AbortSignal signal;
    private final JsValue stepOptions;
    private final long concurrency;
    private final long mostQueued;
    private final ArrayDeque<JsValue> results = new ArrayDeque<>();
    private final Wakeup arrival = new Wakeup();
    private final Wakeup room = new Wakeup();
    private long running;
    private boolean started;
    private boolean done;

    Mapping(JsValue stream, Step step, JsValue options) {
        this.signal = Operators.signalOf(options);
        this.concurrency = count(options, "concurrency", 1, 1);
        this.mostQueued = concurrency + count(options, "highWaterMark", 0, concurrency - 1);
        this.source = new Pull(stream);
        this.step = step;
        this.stepOptions = JsValue.of(Map.of("signal", signal));
    }

    @Override
    protected void resume() {
        if (started) {
            passOver();
        } else {
            started = true;
            pull();
            deliver();
        }
    }

    @Override
    protected void cleanUp(JsValue error) {
        done = true;
        room.wake();
    }

    private static long count(JsValue options, String name, long least, long usual) {
        JsValue given = options.get(name);
        return given.isNullish()
                ? usual
                : Check.integer(JsValue.of(Math.floor(given.toNumber())), "options." + name, least, Check.MAX_SAFE);
    }

    private void pull() {
        source.next(
                this::start,
                () -> stop(END),
                error -> stop(watched(Realm.current().newDeferred().reject(error))));
    }

    private void start(JsValue chunk) {
        if (done) {
            source.close(arrival::wake);
            return;
        }
        Operators.checkNotAborted(signal);
        JsValue result = Async.orRejection(() -> step.of(chunk, stepOptions));
        running++;
        results.add(watched(
                result.isPromise() ? result : Realm.current().newDeferred().resolve(result)));
        arrival.wake();
        if (done || hasRoom()) {
            pull();
        } else {
            Async.await(room.next(), unused -> pull(), unused -> {});
        }
    }

    private JsValue watched(JsValue promise) {
        promise.asPromise()
                .whenSettled(
                        value -> {
                            running--;
                            offerRoom();
                        },
                        error -> done = true);
        return promise;
    }

    private void stop(JsValue last) {
        results.add(last);
        done = true;
        arrival.wake();
    }

    private boolean hasRoom() {
        return running < concurrency && results.size() < mostQueued;
    }

    private void offerRoom() {
        if (!done && hasRoom()) {
            room.wake();
        }
    }

    private void deliver() {
        if (results.isEmpty()) {
            await(arrival.next(), unused -> deliver());
            return;
        }
        await(results.element(), result -> {
            if (result.equals(END)) {
                finish();
                return;
            }
            Operators.checkNotAborted(signal);
            if (result.equals(SKIP)) {
                passOver();
            } else {
                give(result);
            }
        });
    }

    private void passOver() {
        results.remove();
        offerRoom();
        deliver();
    }
}
