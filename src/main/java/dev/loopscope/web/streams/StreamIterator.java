package dev.loopscope.web.streams;

import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsPromise;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.values.Intrinsics;
import dev.loopscope.web.Quirk;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What {@code for await} walks a readable stream with. Each call waits for the one before it. */
@Touches(Touch.NOTHING)
final class StreamIterator extends HostObject {
    private static final HostClass<StreamIterator> CLASS =
            HostClass.of("ReadableStream AsyncIterator", StreamIterator.class, null, members -> members.promising(
                            "next", 0, (self, call) -> self.inTurn(self::next))
                    .promising("return", 0, (self, call) -> {
                        JsValue value = call.arg(0);
                        return self.inTurn(() -> self.leave(value));
                    })
                    .method(JsValue.ASYNC_ITERATOR, 0, (self, call) -> self));

    private final ReadableStream stream;
    private final StreamReader reader;
    private final boolean cancels;
    private @Nullable JsValue ongoing;

    private StreamIterator(ReadableStream stream, StreamReader reader, boolean cancels) {
        this.stream = stream;
        this.reader = reader;
        this.cancels = cancels;
        // Node's first call waits a microtask, for the stream to start.
        this.ongoing = Quirk.STREAMS_ARE_SCRIPT.applies() ? Promises.done() : null;
    }

    static StreamIterator over(ReadableStream stream, Call call) {
        boolean cancels = !call.options(0).get("preventCancel").toBoolean();
        return new StreamIterator(stream, StreamReader.lock(stream, call), cancels);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private JsValue inTurn(Supplier<JsValue> step) {
        JsValue before = ongoing;
        if (before != null
                && !Quirk.STREAMS_ARE_SCRIPT.applies()
                && before.asPromise().state() != JsPromise.State.PENDING) {
            before = null;
        }
        ongoing = before == null ? step.get() : Promises.after(before, step::get);
        return ongoing;
    }

    private JsValue next() {
        Deferred step = Promises.deferred();
        Runnable end = () -> {
            reader.release();
            step.resolve(Intrinsics.iteratorResult(JsValue.UNDEFINED, true));
        };
        if (reader.holdsLock()) {
            stream.read(new ReadableStream.Read(chunk -> give(step, chunk), end, reason -> {
                reader.release();
                step.reject(reason);
            }));
        } else {
            end.run();
        }
        return converted(step.promise());
    }

    /** Node stops waiting for earlier calls as soon as a chunk comes. */
    private void give(Deferred step, JsValue chunk) {
        if (Quirk.STREAMS_ARE_SCRIPT.applies()) {
            ongoing = null;
        }
        step.resolve(Intrinsics.iteratorResult(chunk, false));
    }

    private JsValue leave(JsValue value) {
        JsValue cancelled = cancels && reader.holdsLock() ? stream.cancel(value) : Promises.done();
        reader.release();
        return converted(Promises.then(cancelled, unused -> Intrinsics.iteratorResult(value, true)));
    }

    /** Web IDL takes a microtask to convert a result. Node's iterator is written in JavaScript. */
    private static JsValue converted(JsValue result) {
        return Quirk.STREAMS_ARE_SCRIPT.applies() ? result : Promises.then(result, value -> value);
    }
}
