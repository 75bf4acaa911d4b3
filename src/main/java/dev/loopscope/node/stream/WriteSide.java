package dev.loopscope.node.stream;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.buffer.Encoding;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Async;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A writable stream's queue: one write at a time, then {@code drain}, {@code _final} and {@code finish}.
 *
 * <p>A write starts at once unless one is in flight, the stream is corked or {@code _construct} has not finished. If
 * {@code _write} calls back before it returns, the writer is told in a tick, so a callback never runs inside {@code
 * write}. Ending has three steps: {@code end()} was called; the queue is empty and {@code _final} runs; no callback is
 * pending and {@code finish} fires.
 */
final class WriteSide extends Side {
    private static final HostClass<WriteSide> CLASS =
            HostClass.of("WritableState", WriteSide.class, null, members -> members.with(Side::declare)
                    .property("corked", side -> side.corked, (side, value) -> side.corked = value.toInt32())
                    .getter("needDrain", side -> side.needDrain)
                    .getter("writing", side -> side.current != null)
                    .getter("ending", side -> side.ending)
                    .getter("bufferedRequestCount", side -> side.queue.size())
                    .getter("pendingcb", side -> side.pendingCallbacks)
                    .getter("prefinished", side -> side.prefinished)
                    .getter("finalCalled", side -> side.finalCalled)
                    .getter("decodeStrings", side -> side.decodesStrings)
                    .method("getBuffer", 0, (side, call) -> side.queued())
                    .property("ended", side -> side.ended, (side, value) -> side.ended = value.toBoolean())
                    .property("finished", side -> side.finished, (side, value) -> side.finished = value.toBoolean()));

    private record Write(JsValue chunk, JsValue encoding, JsValue callback, long size) {}

    /** Writes that finished at once and share a callback, which one tick will tell. */
    private static final class Batch {
        private final JsValue callback;
        private int count = 1;

        Batch(JsValue callback) {
            this.callback = callback;
        }
    }

    int corked;
    boolean needDrain;
    boolean ending;
    boolean ended;
    boolean finished;
    int pendingCallbacks;
    private final ArrayDeque<Write> queue = new ArrayDeque<>();
    private final ArrayDeque<JsValue> onFinished = new ArrayDeque<>(1);
    private final JsValue whenWritten = Api.callback(call -> written(call.arg(0)));
    private final boolean decodesStrings;
    private @Nullable Write current;
    private @Nullable Batch batch;
    private boolean afterWritePending;
    private boolean flushing;
    private boolean finalCalled;
    private boolean prefinished;

    WriteSide(StreamLifecycle life, JsValue options, boolean duplex) {
        super(life, options, "writable", duplex);
        decodesStrings = !Check.isFalse(options.get("decodeStrings"));
        ending = !enabled;
        ended = !enabled;
        finished = !enabled;
    }

    static WriteSide of(JsValue stream) {
        return present(StreamLifecycle.OF_STREAM.of(stream).writer);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    boolean isWritable() {
        return enabled && !life.isBroken() && !ending;
    }

    /** Returns true if there is room for more, false if not, or the error that it was refused with. */
    JsValue write(JsValue given, JsValue encoding, JsValue callback) {
        Realm.current().meter().chargeStep(Cost.STREAM_STEP);
        Write write = prepare(given, encoding, callback);
        if (ending || life.destroyed) {
            JsValue error = ending ? StreamErrors.writeAfterEnd() : StreamErrors.afterDestroy("write");
            NodeScope.tick("write", () -> Api.tryCall(callback, error));
            life.fail(error, true);
            return error;
        }
        pendingCallbacks++;
        grow(write.size);
        if (current != null || life.hasFailed() || corked > 0 || !life.constructed) {
            queue.add(write);
        } else {
            start(write, false);
        }
        needDrain |= !hasRoom();
        return JsValue.of(hasRoom() && !life.isBroken());
    }

    void uncork() {
        if (corked > 0) {
            corked--;
            flush();
        }
    }

    void end(JsValue chunk, JsValue encoding, JsValue callback) {
        JsValue error = chunk.isNullish() ? JsValue.NULL : write(chunk, encoding, JsValue.UNDEFINED);
        if (corked > 0) {
            corked = 1;
            stream.invoke("uncork");
        }
        if (!error.isObject() && !ending && !life.hasFailed()) {
            ending = true;
            finishIfDone(true);
            ended = true;
        } else if (!error.isObject() && (finished || life.destroyed)) {
            error = finished ? StreamErrors.alreadyFinished() : StreamErrors.afterDestroy("end");
        }
        JsValue outcome = error.isObject() ? error : life.error;
        if (callback.isCallable() && outcome.toBoolean()) {
            NodeScope.tick("end", () -> Api.tryCall(callback, outcome));
        } else if (callback.isCallable()) {
            onFinished.add(callback);
        }
    }

    List<JsValue> queued() {
        return shown(queue);
    }

    void reopen() {
        finalCalled = false;
        prefinished = false;
        ending = !enabled;
        ended = !enabled;
        finished = !enabled;
    }

    void constructed() {
        flush();
        finishIfDone(false);
    }

    void destroyed() {
        if (!queue.isEmpty() || !onFinished.isEmpty()) {
            NodeScope.tick("destroy", this::failQueued);
        }
    }

    private Write prepare(JsValue chunk, JsValue given, JsValue callback) {
        if (chunk.isNull()) {
            throw NodeErrors.raise(StreamErrors.nullValue());
        }
        JsValue encoding = given.toBoolean() || objectMode ? given : defaultEncoding;
        if (objectMode || (chunk.isString() && !decodesStrings)) {
            if (!objectMode && !encoding.toString().equals("buffer")) {
                // An unknown encoding throws here, before the write is counted.
                Encoding.of(encoding);
            }
            return new Write(chunk, encoding, callback, sizeOf(chunk));
        }
        JsValue asBuffer = JsValue.of("buffer");
        JsValue bytes = NodeBuffer.coerce(chunk, encoding.equals(asBuffer) ? JsValue.UNDEFINED : encoding, "chunk");
        return new Write(bytes, asBuffer, callback, sizeOf(bytes));
    }

    private void start(Write write, boolean many) {
        current = write;
        sync = true;
        if (life.destroyed) {
            written(StreamErrors.afterDestroy("write"));
        } else if (many) {
            stream.invoke("_writev", write.chunk, whenWritten);
        } else {
            stream.invoke("_write", write.chunk, write.encoding, whenWritten);
        }
        sync = false;
    }

    private void written(JsValue error) {
        Write write = current;
        if (write == null) {
            life.fail(StreamErrors.calledTwice());
            return;
        }
        boolean atOnce = sync;
        current = null;
        length -= write.size;
        if (error.toBoolean()) {
            life.noteError(error);
            runOrTick(atOnce, () -> {
                pendingCallbacks--;
                Api.tryCall(write.callback, error);
                failQueued();
                life.fail(error);
            });
            return;
        }
        flush();
        if (atOnce) {
            afterWriteSoon(write.callback);
        } else {
            afterWrite(new Batch(write.callback));
        }
    }

    /** A write with no callback needs no tick, unless it must be followed by {@code drain}. */
    private void afterWriteSoon(JsValue callback) {
        if (!callback.isCallable() && (afterWritePending || !needDrain || length > 0)) {
            pendingCallbacks--;
            finishIfDone(true);
        } else if (batch != null && callback.isCallable() && batch.callback.equals(callback)) {
            batch.count++;
        } else {
            Batch next = new Batch(callback);
            batch = callback.isCallable() ? next : batch;
            afterWritePending = true;
            NodeScope.tick("afterWrite", () -> {
                batch = callback.isCallable() ? null : batch;
                afterWrite(next);
            });
        }
    }

    private void afterWrite(Batch done) {
        afterWritePending = false;
        if (needDrain && !ending && !life.destroyed && length == 0) {
            needDrain = false;
            life.emit("drain");
        }
        for (int i = 0; i < done.count; i++) {
            pendingCallbacks--;
            Api.tryCall(done.callback, JsValue.NULL);
        }
        if (life.destroyed) {
            failQueued();
        }
        finishIfDone(true);
    }

    private void flush() {
        if (life.destroyed || flushing || corked > 0 || !life.constructed) {
            return;
        }
        flushing = true;
        if (current == null && queue.size() > 1 && stream.get("_writev").isCallable()) {
            List<Write> writes = List.copyOf(queue);
            queue.clear();
            pendingCallbacks -= writes.size() - 1;
            start(merge(writes), true);
        }
        while (current == null && !queue.isEmpty()) {
            start(queue.remove(), false);
        }
        flushing = false;
    }

    private Write merge(List<Write> writes) {
        List<JsValue> chunks = shown(writes);
        JsValue callback = writes.stream().noneMatch(write -> write.callback.isCallable())
                ? JsValue.UNDEFINED
                : Api.callback(call -> writes.forEach(write -> Api.tryCall(write.callback, call.arg(0))));
        return new Write(JsValue.of(chunks), JsValue.UNDEFINED, callback, length);
    }

    private static List<JsValue> shown(Collection<Write> writes) {
        return writes.stream()
                .map(write -> Api.object()
                        .value("chunk", write.chunk)
                        .value("encoding", write.encoding)
                        .done())
                .toList();
    }

    private void failQueued() {
        if (current != null) {
            return;
        }
        for (Write write = queue.poll(); write != null; write = queue.poll()) {
            length -= write.size;
            Api.tryCall(write.callback, life.hasFailed() ? life.error : StreamErrors.afterDestroy("write"));
        }
        tellFinished(life.hasFailed() ? life.error : StreamErrors.afterDestroy("end"));
    }

    private boolean mayFinish() {
        boolean idle = current == null && queue.isEmpty() && length == 0;
        return ending && idle && !finished && life.constructed && !life.isBroken();
    }

    private void finishIfDone(boolean later) {
        if (!mayFinish()) {
            return;
        }
        if (!finalCalled) {
            callFinal();
        }
        if (pendingCallbacks == 0) {
            pendingCallbacks++;
            runOrTick(later, () -> {
                if (mayFinish()) {
                    finish();
                } else {
                    pendingCallbacks--;
                }
            });
        }
    }

    private void callFinal() {
        finalCalled = true;
        if (stream.get("_final").isCallable()) {
            sync = true;
            pendingCallbacks++;
            Async.attempt(
                    () -> stream.invoke("_final", Api.callback(call -> afterFinal(call.arg(0)))), this::afterFinal);
            sync = false;
        } else {
            prefinished = true;
            life.emit("prefinish");
        }
    }

    private void afterFinal(JsValue error) {
        if (prefinished) {
            life.fail(error.isNullish() ? StreamErrors.calledTwice() : error);
            return;
        }
        pendingCallbacks--;
        if (error.toBoolean()) {
            tellFinished(error);
            life.fail(error, sync);
        } else if (mayFinish()) {
            prefinished = true;
            life.emit("prefinish");
            pendingCallbacks++;
            NodeScope.tick("finish", this::finish);
        }
    }

    private void finish() {
        pendingCallbacks--;
        finished = true;
        tellFinished(JsValue.NULL);
        life.emit("finish");
        life.destroyIfDone();
    }

    private void tellFinished(JsValue error) {
        while (!onFinished.isEmpty()) {
            Api.tryCall(onFinished.remove(), error);
        }
    }

    private static void runOrTick(boolean later, Runnable step) {
        if (later) {
            NodeScope.tick("write", step);
        } else {
            step.run();
        }
    }
}
