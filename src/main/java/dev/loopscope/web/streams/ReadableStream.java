package dev.loopscope.web.streams;

import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.loop.JobKind;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.InParallel;
import dev.loopscope.web.Quirk;
import dev.loopscope.web.console.Inspect;
import dev.loopscope.web.console.Inspectable;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** ReadableStream, with the state of its default controller. */
@Touches(Touch.NOTHING)
public final class ReadableStream extends HostObject implements Inspectable {
    public static final HostClass<ReadableStream> CLASS =
            HostClass.of("ReadableStream", ReadableStream.class, null, members -> members.constructor(
                            0, ReadableController::construct)
                    .getter("locked", ReadableStream::isLocked)
                    .promising("cancel", 0, (stream, call) -> stream.unlocked(call, "Cannot cancel a locked stream")
                            .cancel(call.arg(0)))
                    .method("getReader", 0, StreamReader::acquire)
                    .method("pipeThrough", 1, Pipe::through)
                    .promising(
                            "pipeTo", 1, (stream, call) -> Pipe.start(stream, call.peer(0, WritableStream.CLASS), call))
                    .method("tee", 0, (stream, call) -> Tee.of(stream.unlocked(call, StreamReader.ALREADY_LOCKED)))
                    .method("values", 0, StreamIterator::over)
                    .alias(JsValue.ASYNC_ITERATOR, "values")
                    .where(
                            realm -> GlobalScope.of(realm).has(Quirk.STREAMS_FROM_ITERABLES),
                            inNode -> inNode.staticMethod("from", 1, IteratorSource::streamOf)));

    /** Where its chunks come from. Each method returns a promise. */
    interface Source {
        JsValue pull(ReadableStream stream);

        default JsValue cancel(JsValue reason) {
            return Promises.done();
        }
    }

    /** One read, which ends in exactly one of three ways. */
    record Read(Consumer<JsValue> chunk, Runnable end, Consumer<JsValue> error) {}

    private final Source source;
    private final ChunkQueue queue;
    private final ArrayDeque<Read> reads = new ArrayDeque<>(1);
    private @Nullable JsValue failure;
    private boolean closed;
    private boolean closeRequested;
    private boolean disturbed;
    private boolean started;
    private boolean pulling;
    private boolean pullAgain;

    /** True for {@code type: "bytes"}, and for a body or a blob. */
    boolean carriesBytes;

    @Nullable
    StreamReader reader;

    /** The caller then calls {@link #startAfter}. */
    ReadableStream(Source source, ChunkQueue queue) {
        this.source = source;
        this.queue = queue;
    }

    /** For a body that arrives through an ordinary controller. */
    public void markAsBytes() {
        carriesBytes = true;
    }

    /** A stream of one chunk, which is a copy of the bytes. In Chromium, those of another process take a task to come. */
    public static ReadableStream ofBytes(byte[] bytes, boolean fromElsewhere) {
        GlobalScope scope = GlobalScope.current();
        if (!fromElsewhere || !scope.has(Quirk.BYTES_COME_IN_A_TASK)) {
            ReadableStream filled = new ReadableStream(unused -> Promises.done(), new ChunkQueue(0));
            filled.carriesBytes = true;
            filled.endWith(bytes);
            return filled;
        }
        Source source = stream -> {
            Deferred pulled = Promises.deferred();
            InParallel.run(scope, 0, JobKind.BODY, () -> {
                stream.endWith(bytes);
                pulled.resolve(JsValue.UNDEFINED);
            });
            return pulled.promise();
        };
        return new ReadableStream(source, new ChunkQueue(0)).startAfter(JsValue.UNDEFINED);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public Object inspected() {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("locked", isLocked());
        fields.put("state", failure != null ? "errored" : closed ? "closed" : "readable");
        if (Quirk.STREAMS_ARE_SCRIPT.applies()) {
            fields.put("supportsBYOB", carriesBytes);
            // Node lays the fields out without the name, so they fit on one line.
            return "ReadableStream " + Inspect.inspect(JsValue.of(fields));
        }
        return fields;
    }

    public boolean isLocked() {
        return reader != null;
    }

    /** True once it has been read from or cancelled. */
    public boolean isDisturbed() {
        return disturbed;
    }

    /** Locks it, and gives two streams with the same chunks. */
    public List<ReadableStream> tee() {
        return Tee.of(this);
    }

    /** Locks it and reads it to the end, or until {@code chunk} throws, which counts as an error. */
    public void drain(Consumer<JsValue> chunk, Runnable end, Consumer<JsValue> error) {
        reader = reader == null ? new StreamReader(this) : reader;
        Consumer<JsValue> next = value -> {
            Thrown thrown = Thrown.by(() -> chunk.accept(value));
            if (thrown != null) {
                error.accept(thrown.value());
            } else {
                GlobalScope.current().queueMicrotask("stream", () -> drain(chunk, end, error));
            }
        };
        read(new Read(next, end, error));
    }

    public void error(JsValue reason) {
        if (isReadable()) {
            failure = reason;
            queue.clear();
            if (reader != null) {
                Promises.rejectQuietly(reader.closed, reason);
            }
            failReads(reason);
        }
    }

    ReadableStream startAfter(JsValue startResult) {
        Promises.upon(
                startResult,
                value -> {
                    started = true;
                    pullIfNeeded();
                },
                this::error);
        return this;
    }

    ReadableStream unlocked(Call call, String complaint) {
        if (isLocked()) {
            throw StateError.of(call, complaint, "ReadableStream is locked");
        }
        return this;
    }

    void requireOpen(UnaryOperator<String> wording, String inNode) {
        if (!acceptsChunks()) {
            String what = describeEnd("a readable stream that is closed or has been requested to be closed");
            throw StateError.of(wording.apply("Cannot enqueue a chunk into " + what), inNode);
        }
    }

    /** What Chromium calls a stream that takes no more chunks. */
    String describeEnd(String ifCloseRequested) {
        if (closeRequested) {
            return ifCloseRequested;
        }
        return failure != null ? "an errored readable stream" : "a closed readable stream";
    }

    boolean hasChunks() {
        return !queue.isEmpty();
    }

    boolean isReadable() {
        return !closed && failure == null;
    }

    boolean acceptsChunks() {
        return isReadable() && !closeRequested;
    }

    @Nullable
    JsValue failure() {
        return failure;
    }

    @Nullable
    Double desiredSize() {
        return failure != null ? null : (Double) (closed ? 0 : queue.desiredSize());
    }

    boolean wantsChunks() {
        return acceptsChunks() && started && (!reads.isEmpty() || queue.desiredSize() > 0);
    }

    void enqueue(JsValue chunk) {
        if (!acceptsChunks()) {
            return;
        }
        if (reads.isEmpty()) {
            Thrown thrown = Thrown.by(() -> queue.add(chunk));
            if (thrown != null) {
                error(thrown.value());
                throw JsError.throwing(thrown.value());
            }
        } else {
            reads.remove().chunk().accept(chunk);
        }
        pullIfNeeded();
    }

    /** It closes once its queue has been read. */
    void close() {
        if (acceptsChunks()) {
            closeRequested = true;
            if (queue.isEmpty()) {
                finish();
            }
        }
    }

    void read(Read read) {
        disturbed = true;
        if (failure != null) {
            read.error().accept(failure);
        } else if (closed) {
            read.end().run();
        } else if (queue.isEmpty()) {
            reads.add(read);
            pullIfNeeded();
        } else {
            JsValue chunk = dequeue();
            pullIfNeeded();
            read.chunk().accept(chunk);
        }
    }

    /** Hands over a chunk that is waiting, and only then asks for more, as Node's pipe does. */
    void readAheadOfPull(Consumer<JsValue> receiver) {
        disturbed = true;
        receiver.accept(dequeue());
        pullIfNeeded();
    }

    JsValue cancel(JsValue reason) {
        disturbed = true;
        if (!isReadable()) {
            return failure == null ? Promises.done() : Promises.rejected(failure);
        }
        finish();
        queue.clear();
        return Promises.then(source.cancel(reason), unused -> JsValue.UNDEFINED);
    }

    void failReads(JsValue reason) {
        while (!reads.isEmpty()) {
            reads.remove().error().accept(reason);
        }
    }

    private void endWith(byte[] bytes) {
        Realm.current().meter().charge(Cost.KILOBYTE_COPIED, bytes.length / 1024);
        if (bytes.length > 0) {
            enqueue(Buffers.newUint8Array(bytes.clone()));
        }
        close();
    }

    private JsValue dequeue() {
        JsValue chunk = queue.remove();
        if (closeRequested && queue.isEmpty()) {
            finish();
        }
        return chunk;
    }

    private void finish() {
        closed = true;
        if (reader != null) {
            reader.closed.resolve(JsValue.UNDEFINED);
        }
        while (!reads.isEmpty()) {
            reads.remove().end().run();
        }
    }

    private void pullIfNeeded() {
        if (!wantsChunks()) {
            return;
        }
        pullAgain = pulling;
        if (!pulling) {
            pulling = true;
            Promises.upon(
                    source.pull(this),
                    value -> {
                        pulling = false;
                        if (pullAgain) {
                            pullIfNeeded();
                        }
                    },
                    this::error);
        }
    }
}
