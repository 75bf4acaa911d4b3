package dev.loopscope.web.streams;

import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.events.AbortSignal;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code pipeTo}: moves chunks as fast as the destination takes them, and passes on how either side ends. */
final class Pipe {
    private final ReadableStream from;
    private final WritableStream to;
    private final StreamReader reader;
    private final StreamWriter writer;
    private final boolean aborts;
    private final boolean cancels;
    private final boolean closes;
    private final Deferred result = Promises.deferred();
    private JsValue lastWrite = Promises.done();
    private boolean ending;

    private Pipe(ReadableStream from, WritableStream to, Call call) {
        JsValue options = call.options(1);
        this.from = from.unlocked(call, "Cannot pipe a locked stream");
        this.to = to.unlocked(call, "Cannot pipe to a locked stream");
        this.aborts = !options.get("preventAbort").toBoolean();
        this.cancels = !options.get("preventCancel").toBoolean();
        this.closes = !options.get("preventClose").toBoolean();
        this.reader = StreamReader.lock(from, call);
        this.writer = StreamWriter.acquire(to, call);
    }

    static JsValue through(ReadableStream from, Call call) {
        JsValue readable = call.arg(0).get("readable");
        WritableStream to = call.arg(0).get("writable").peer(WritableStream.class);
        if (to == null || readable.peer(ReadableStream.class) == null) {
            throw call.typeError("The provided value is not of type 'ReadableWritablePair'.");
        }
        start(from, to, call).asPromise().markHandled();
        return readable;
    }

    static JsValue start(ReadableStream from, WritableStream to, Call call) {
        AbortSignal signal = call.options(1).get("signal").peer(AbortSignal.class);
        Pipe pipe = new Pipe(from, to, call);
        if (signal != null && signal.isAborted()) {
            pipe.fail(signal.reason());
        } else if (signal != null) {
            signal.whenAborted(() -> pipe.fail(signal.reason()));
        }
        Promises.upon(pipe.reader.closed.promise(), value -> pipe.end(pipe::closeDestination, null), pipe::fail);
        Promises.upon(
                pipe.writer.closed.promise(),
                value -> pipe.fail(Promises.typeError("Destination stream closed")),
                pipe::fail);
        pipe.moveNext();
        return pipe.result.promise();
    }

    private void moveNext() {
        Promises.upon(
                writer.ready.promise(),
                ready -> {
                    if (!ending) {
                        from.read(new ReadableStream.Read(this::move, () -> {}, reason -> {}));
                    }
                },
                reason -> {});
    }

    /** The write waits a microtask, so that a source's {@code enqueue} never runs the sink. */
    private void move(JsValue chunk) {
        lastWrite = Promises.then(Promises.done(), () -> {
            JsValue written = to.write(chunk);
            moveNext();
            return written;
        });
        lastWrite.asPromise().markHandled();
    }

    private JsValue closeDestination() {
        return closes && !to.isClosing() ? to.close() : Promises.done();
    }

    private void fail(JsValue reason) {
        end(
                () -> {
                    JsValue aborted = aborts ? to.abort(reason) : Promises.done();
                    JsValue cancelled = cancels && from.isReadable() ? from.cancel(reason) : Promises.done();
                    cancelled.asPromise().markHandled();
                    return Promises.then(aborted, () -> cancelled);
                },
                reason);
    }

    private void end(Supplier<JsValue> action, @Nullable JsValue failure) {
        if (!ending) {
            ending = true;
            Runnable act = () -> Promises.upon(action.get(), value -> finish(failure), this::finish);
            Promises.upon(lastWrite, value -> act.run(), reason -> {
                if (failure == null) {
                    finish(reason);
                } else {
                    act.run();
                }
            });
        }
    }

    private void finish(@Nullable JsValue failure) {
        writer.release();
        reader.release();
        if (failure == null) {
            result.resolve(JsValue.UNDEFINED);
        } else {
            result.reject(failure);
        }
    }
}
