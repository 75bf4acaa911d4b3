package dev.loopscope.web.streams;

import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.AbortSignal;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Quirk;
import dev.loopscope.web.idl.Dictionary;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * {@code pipeTo}: moves chunks as fast as the destination takes them, and passes on how either side ends. The standard
 * leaves the pace open, so this keeps Chromium's or Node's.
 */
final class Pipe {
    private final GlobalScope scope = GlobalScope.current();
    private final ReadableStream from;
    private final WritableStream to;
    private final StreamReader reader;
    private final StreamWriter writer;
    private final boolean aborts;
    private final boolean cancels;
    private final boolean closes;
    private final Deferred result = Promises.deferred();
    private Runnable ignoreSignal = () -> {};
    private JsValue lastWrite = Promises.done();
    private boolean reading;
    private boolean ending;

    private Pipe(ReadableStream from, WritableStream to, Dictionary options) {
        Call call = options.call();
        this.aborts = !options.flag("preventAbort");
        this.cancels = !options.flag("preventCancel");
        this.closes = !options.flag("preventClose");
        if (from.isLocked()) {
            throw StateError.of(call, "Cannot pipe a locked stream", "The ReadableStream is locked");
        } else if (to.writer != null) {
            throw StateError.of(call, "Cannot pipe to a locked stream", "The WritableStream is locked");
        }
        this.from = from;
        this.to = to;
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
        Dictionary options = new Dictionary(call, call.arg(1), "StreamPipeOptions");
        AbortSignal signal = options.peer("signal", AbortSignal.class, "AbortSignal", false);
        Pipe pipe = new Pipe(from, to, options);
        if (signal != null && signal.isAborted()) {
            pipe.aborted(signal.reason());
        } else if (signal != null) {
            pipe.ignoreSignal = signal.whenAborted(() -> pipe.aborted(signal.reason()));
        }
        pipe.begin();
        return pipe.result.promise();
    }

    private void begin() {
        JsValue failure = from.failure();
        if (failure != null) {
            sourceFailed(failure);
        } else if (!from.isReadable() && to.failure() == null) {
            sourceClosed();
        } else if (to.isClosing() && to.failure() == null) {
            destinationFailed(StateError.reason("Destination stream closed", "Destination WritableStream is closed"));
        }
        Promises.upon(reader.closed.promise(), value -> sourceClosed(), this::sourceFailed);
        Promises.upon(writer.closed.promise(), value -> {}, this::destinationFailed);
        moveNext();
    }

    private void moveNext() {
        if (ending || to.failure() != null) {
            return;
        }
        if (to.isFull()) {
            Promises.upon(writer.ready.promise(), value -> moveNext(), this::failedToWrite);
        } else if (scope.has(Quirk.STREAMS_ARE_SCRIPT) && from.hasChunks()) {
            from.readAheadOfPull(this::write);
            scope.queueMicrotask("stream", this::moveNext);
        } else {
            read();
        }
    }

    /** The write waits a microtask, so that a source's {@code enqueue} never runs the sink. */
    private void read() {
        Deferred moved = Promises.deferred();
        if (scope.has(Quirk.STREAMS_ARE_SCRIPT)) {
            Promises.upon(Promises.following(moved.promise()), value -> moveNext(), reason -> {});
        }
        Consumer<JsValue> move = chunk -> scope.queueMicrotask("stream", () -> {
            reading = false;
            write(chunk);
            moved.resolve(JsValue.UNDEFINED);
            if (!scope.has(Quirk.STREAMS_ARE_SCRIPT) && !from.isReadable() && from.failure() == null) {
                sourceClosed();
            } else if (!scope.has(Quirk.STREAMS_ARE_SCRIPT)) {
                moveNext();
            }
        });
        Runnable end = () -> {
            reading = false;
            if (!scope.has(Quirk.STREAMS_ARE_SCRIPT)) {
                sourceClosed();
            }
        };
        reading = true;
        from.read(new ReadableStream.Read(move, end, reason -> reading = false));
    }

    private void write(JsValue chunk) {
        if (to.writer == writer) {
            JsValue write = to.write(chunk);
            Promises.upon(write, value -> {}, this::failedToWrite);
            lastWrite = scope.has(Quirk.STREAMS_ARE_SCRIPT) ? write : Promises.after(write, () -> JsValue.UNDEFINED);
        }
    }

    /** Node waits until the destination has finished failing. */
    private void failedToWrite(JsValue reason) {
        if (!scope.has(Quirk.STREAMS_ARE_SCRIPT)) {
            destinationFailed(reason);
        }
    }

    private void sourceClosed() {
        if (!reading || scope.has(Quirk.STREAMS_ARE_SCRIPT)) {
            end(this::closeDestination, null);
        }
    }

    private JsValue closeDestination() {
        JsValue failure = to.failure();
        if (failure != null) {
            return Promises.rejected(failure);
        }
        return closes && !to.isClosing() ? to.close() : Promises.done();
    }

    private void sourceFailed(JsValue reason) {
        end(() -> abortDestination(reason), reason);
    }

    private void destinationFailed(JsValue reason) {
        end(() -> cancelSource(reason), reason);
    }

    private void aborted(JsValue reason) {
        end(
                () -> {
                    JsValue aborted = abortDestination(reason);
                    JsValue cancelled = cancelSource(reason);
                    cancelled.asPromise().markHandled();
                    return Promises.then(aborted, value -> cancelled);
                },
                reason);
    }

    private JsValue abortDestination(JsValue reason) {
        return aborts ? to.abort(reason) : Promises.done();
    }

    private JsValue cancelSource(JsValue reason) {
        return cancels && from.isReadable() ? from.cancel(reason) : Promises.done();
    }

    /** Acts once what has been read has been written, if the destination can still take it. */
    private void end(Supplier<JsValue> action, @Nullable JsValue failure) {
        if (ending) {
            return;
        }
        ending = true;
        Consumer<JsValue> finishAfter = acted -> Promises.upon(acted, value -> finish(failure), this::finish);
        if (to.failure() != null || to.isClosing()) {
            finishAfter.accept(action.get());
        } else if (!scope.has(Quirk.STREAMS_ARE_SCRIPT)) {
            finishAfter.accept(Promises.after(written(), action::get));
        } else {
            Promises.after(written(), () -> {
                finishAfter.accept(action.get());
                return JsValue.UNDEFINED;
            });
        }
    }

    /** A chunk that was on its way may start another write meanwhile. */
    private JsValue written() {
        JsValue write = lastWrite;
        return Promises.after(write, () -> write.equals(lastWrite) ? JsValue.UNDEFINED : written());
    }

    private void finish(@Nullable JsValue failure) {
        ignoreSignal.run();
        writer.release();
        reader.release();
        if (failure == null) {
            result.resolve(JsValue.UNDEFINED);
        } else {
            result.reject(failure);
        }
    }
}
