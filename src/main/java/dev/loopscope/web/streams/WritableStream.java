package dev.loopscope.web.streams;

import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.AbortSignal;
import dev.loopscope.web.GlobalScope;
import java.util.ArrayDeque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** WritableStream. It hands its sink one chunk at a time, and an error waits for the write that is under way. */
@Touches(Touch.NOTHING)
public final class WritableStream extends HostObject {
    static final HostClass<WritableStream> CLASS =
            HostClass.of("WritableStream", WritableStream.class, null, members -> members.constructor(
                            0, WritableController::construct)
                    .getter("locked", stream -> stream.writer != null)
                    .promising("abort", 0, (stream, call) -> stream.unlocked(call, "Cannot abort a locked stream")
                            .abort(call.arg(0)))
                    .promising("close", 0, (stream, call) -> stream.unlocked(call, "Cannot close a locked stream")
                            .close())
                    .method("getWriter", 0, StreamWriter::acquire));

    /** Where its chunks go. Each method returns a promise. */
    interface Sink {
        JsValue write(JsValue chunk);

        JsValue close();

        JsValue abort(JsValue reason);
    }

    private final Sink sink;
    private final ChunkQueue queue;
    private final ArrayDeque<Deferred> writes = new ArrayDeque<>(1);
    private @Nullable Deferred closing;
    private @Nullable Deferred aborting;
    private @Nullable JsValue failure;
    private boolean finished;

    /** The sink is starting, writing or closing. */
    private boolean busy = true;

    final AbortSignal signal = new AbortSignal(GlobalScope.current());

    @Nullable
    StreamWriter writer;

    /** The caller then calls {@link #startAfter}. */
    WritableStream(Sink sink, ChunkQueue queue) {
        this.sink = sink;
        this.queue = queue;
    }

    /** Every class of this package, for a global. */
    public static <T extends GlobalScope> void declare(Members<T> members) {
        members.exposes(
                        ReadableStream.CLASS,
                        ReadableController.CLASS,
                        ReadableController.BYTES_CLASS,
                        StreamReader.CLASS)
                .exposes(CLASS, WritableController.CLASS, StreamWriter.CLASS)
                .exposes(
                        TransformStream.CLASS,
                        Transform.CLASS,
                        TransformStream.DECODER_CLASS,
                        TransformStream.ENCODER_CLASS)
                .exposes(QueuingStrategy.COUNT_CLASS, QueuingStrategy.BYTE_LENGTH_CLASS);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    WritableStream startAfter(JsValue startResult) {
        await(startResult, () -> {}, reason -> {});
        return this;
    }

    WritableStream unlocked(Call call, String complaint) {
        if (writer != null) {
            throw StateError.of(call, complaint, "WritableStream is locked");
        }
        return this;
    }

    @Nullable
    JsValue failure() {
        return failure;
    }

    boolean isFinished() {
        return finished;
    }

    boolean isClosing() {
        return closing != null;
    }

    boolean isFull() {
        return failure == null && closing == null && queue.desiredSize() <= 0;
    }

    @Nullable
    Double desiredSize() {
        return failure != null ? null : (Double) (finished ? 0 : queue.desiredSize());
    }

    JsValue write(JsValue chunk) {
        if (failure != null || closing != null) {
            return Promises.rejected(failure != null ? failure : refusal("write to"));
        }
        Deferred written = Promises.deferred();
        writes.add(written);
        Thrown thrown = Thrown.by(() -> queue.add(chunk));
        if (thrown != null) {
            error(thrown.value());
        } else {
            tellWriter();
            advance();
        }
        return written.promise();
    }

    JsValue close() {
        if (finished || closing != null) {
            return Promises.rejected(refusal("close"));
        }
        Deferred closed = Promises.deferred();
        closing = closed;
        tellWriter();
        advance();
        return closed.promise();
    }

    JsValue abort(JsValue reason) {
        if (!finished) {
            signal.abort(reason);
        }
        if (aborting != null && !finished) {
            return aborting.promise();
        } else if (finished || failure != null) {
            return Promises.done();
        }
        Deferred aborted = Promises.deferred();
        aborting = aborted;
        error(reason);
        return aborted.promise();
    }

    void error(JsValue reason) {
        if (failure == null && !finished) {
            failure = reason;
            tellWriter();
            advance();
        }
    }

    private JsValue refusal(String verb) {
        String state = !finished ? "closing" : failure == null ? "CLOSED" : "ERRORED";
        return StateError.reason("Cannot " + verb + " a " + state + " writable stream", "WritableStream is closed");
    }

    private void advance() {
        Deferred closed = closing;
        if (busy || finished) {
            return;
        } else if (failure != null) {
            fail(failure);
        } else if (!queue.isEmpty()) {
            busy = true;
            await(
                    sink.write(queue.peek()),
                    () -> {
                        writes.remove().resolve(JsValue.UNDEFINED);
                        queue.remove();
                    },
                    reason -> writes.remove().reject(reason));
        } else if (closed != null) {
            busy = true;
            await(
                    sink.close(),
                    () -> {
                        finished = true;
                        failure = null;
                        closed.resolve(JsValue.UNDEFINED);
                        if (aborting != null) {
                            aborting.resolve(JsValue.UNDEFINED);
                        }
                    },
                    closed::reject);
        }
    }

    private void await(JsValue result, Runnable fulfilled, Consumer<JsValue> rejected) {
        Promises.upon(
                result,
                value -> {
                    busy = false;
                    fulfilled.run();
                    tellWriter();
                    advance();
                },
                reason -> {
                    busy = false;
                    rejected.accept(reason);
                    error(reason);
                    advance();
                });
    }

    private void fail(JsValue reason) {
        finished = true;
        queue.clear();
        while (!writes.isEmpty()) {
            writes.remove().reject(reason);
        }
        Runnable announce = () -> {
            if (closing != null) {
                closing.reject(reason);
            }
            tellWriter();
        };
        Deferred aborted = aborting;
        if (aborted == null) {
            announce.run();
            return;
        }
        Promises.upon(
                sink.abort(reason),
                value -> {
                    aborted.resolve(JsValue.UNDEFINED);
                    announce.run();
                },
                error -> {
                    aborted.reject(error);
                    announce.run();
                });
    }

    private void tellWriter() {
        if (writer != null) {
            writer.refresh();
        }
    }
}
