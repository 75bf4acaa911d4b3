package dev.loopscope.node.zlib;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.ThreadPool;
import dev.loopscope.node.buffer.NodeBuffer;
import dev.loopscope.node.builtins.BuiltinModules;
import dev.loopscope.node.events.Emitter;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.deflate.Codec;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a zlib stream adds to {@code Transform}. A write goes to the pool once for each output buffer that it fills, and
 * waits between two trips while nobody reads. A flush is an empty write that is marked with its kind.
 */
final class ZlibStream {
    static final OrdinaryObjects.Slot<ZlibStream> STATE = new OrdinaryObjects.Slot<>(ZlibStream.class);

    private static final OrdinaryObjects.Slot<Codec.Flush> FLUSH = new OrdinaryObjects.Slot<>(Codec.Flush.class);
    private static final List<Codec.Flush> FLUSHES = List.of(Codec.Flush.values());

    private final JsValue self;
    private final String label;
    private final ZlibHandle handle;
    private final boolean rejectsJunk;

    /** The next trip of a write, while it waits for a reader. */
    private @Nullable Runnable paused;

    private ZlibStream(JsValue self, Format format, ZlibHandle handle, boolean rejectsJunk) {
        this.self = self;
        this.label = "zlib." + format.functionName();
        this.handle = handle;
        this.rejectsJunk = rejectsJunk;
    }

    static void init(JsValue self, Format format, JsValue given, JsValue transform, long longestBuffer) {
        Options options = new Options(format, given, longestBuffer);
        ZlibHandle handle = new ZlibHandle(format, options);
        Api streamOptions = Api.object().valuesOf(given);
        transform.call(
                self,
                streamOptions
                        .value("encoding", null)
                        .value("objectMode", false)
                        .value("writableObjectMode", false)
                        .done());
        boolean rejectsJunk = given.get("rejectGarbageAfterEnd").equals(JsValue.of(true));
        STATE.put(self, new ZlibStream(self, format, handle, rejectsJunk));
        self.define("bytesWritten", 0)
                .define("_handle", handle)
                .define("_chunkSize", options.chunkSize)
                .define("_defaultFlushFlag", options.flush)
                .define("_finishFlushFlag", options.finishFlush)
                .define("_info", given.get("info"))
                .define("_maxOutputLength", options.maxOutputLength)
                .define("_level", options.level)
                .define("_strategy", options.strategy);
    }

    static void declare(Api prototype, JsValue transform) {
        JsValue read = transform.get("prototype").get("_read");
        prototype
                .getter("_closed", self -> !self.get("_handle").toBoolean())
                .action("reset", call -> STATE.of(call.self()).openHandle().reset())
                .action("flush", call -> STATE.of(call.self()).flush(call.arg(0), call.arg(1)))
                .action("params", call -> STATE.of(call.self()).params(call.arg(0), call.arg(1), call.arg(2)))
                .action("close", call -> STATE.of(call.self()).close(call.arg(0)))
                .action("_transform", call -> STATE.of(call.self()).transform(call.arg(0), call.arg(2)))
                .action("_flush", call -> call.self().invoke("_transform", NodeBuffer.of(new byte[0]), "", call.arg(0)))
                .action("_final", call -> Api.tryCall(call.arg(0)))
                .action("_read", call -> {
                    STATE.of(call.self()).resume();
                    read.call(call.self(), call.arg(0));
                })
                .action("_destroy", call -> {
                    STATE.of(call.self()).closeHandle();
                    Api.tryCall(call.arg(1), call.arg(0));
                })
                .function("_processChunk", call -> {
                    if (!call.arg(2).isCallable()) {
                        return STATE.of(call.self()).processNow(call.arg(0), call.arg(1));
                    }
                    STATE.of(call.self()).processInPool(Buffers.memory(call.arg(0)), flushOf(call.arg(1)), call.arg(2));
                    return JsValue.UNDEFINED;
                });
    }

    /** Does all the work on this thread, and closes the stream's handle. */
    JsValue processNow(JsValue chunk, JsValue flush) {
        ByteBuffer input = Buffers.memory(chunk);
        List<byte[]> parts = new ArrayList<>();
        long length = 0;
        ZlibHandle.Step step;
        do {
            step = openHandle().step(input, flushOf(flush));
            Realm.current().meter().chargePs(step.workPs());
            if (!step.error().isNull()) {
                Emitter.on(self, "error", call -> {});
                self.invoke("destroy", step.error());
                throw NodeErrors.raise(step.error());
            }
            parts.add(step.output());
            length += step.output().length;
            if (isTooLong(length)) {
                closeHandle();
                throw NodeErrors.raise(tooLong());
            }
            NodeBuffer.checkSize(length);
        } while (step.filled());
        self.set("bytesWritten", input.position());
        closeHandle();
        return NodeBuffer.of(NodeBuffer.join(parts));
    }

    boolean isTooLong(long length) {
        return length > self.get("_maxOutputLength").toNumber();
    }

    JsValue tooLong() {
        return NodeErrors.rangeError(
                "ERR_BUFFER_TOO_LARGE",
                "Cannot create a Buffer larger than " + self.get("_maxOutputLength") + " bytes");
    }

    private void transform(JsValue chunk, JsValue callback) {
        ByteBuffer input = Buffers.memory(chunk);
        Codec.Flush flush = Objects.requireNonNullElse(FLUSH.find(chunk), flushOf(self.get("_defaultFlushFlag")));
        Codec.Flush finish = flushOf(self.get("_finishFlushFlag"));
        boolean isLast = is("writableEnded") && self.get("writableLength").toNumber() == input.remaining();
        processInPool(input, isLast && finish.isStrongerThan(flush) ? finish : flush, callback);
    }

    private void processInPool(ByteBuffer input, Codec.Flush flush, JsValue callback) {
        if (handle.isClosed()) {
            NodeScope.tick(label, () -> Api.tryCall(callback));
            return;
        }
        ZlibHandle.Step step = handle.step(input, flush);
        handle.busy = true;
        ThreadPool.submit(handle.work, label, step.workPs(), () -> {
            handle.busy = false;
            if (!step.error().isNull()) {
                self.invoke("destroy", step.error());
            } else if (deliver(step, () -> processInPool(input, flush, callback))) {
                finishWrite(input.hasRemaining() && !is("destroyed"), callback);
            }
        });
    }

    /** Returns whether the write is over. */
    private boolean deliver(ZlibHandle.Step step, Runnable nextTrip) {
        if (is("destroyed")) {
            return true;
        }
        self.set("bytesWritten", self.get("bytesWritten").toNumber() + step.consumed());
        boolean hasRoom = step.output().length == 0
                || self.invoke("push", NodeBuffer.of(step.output())).toBoolean();
        if (is("destroyed") || !step.filled()) {
            return true;
        }
        paused = nextTrip;
        if (hasRoom) {
            resume();
        }
        return false;
    }

    /** Input that is left over comes after the end of the compressed data. */
    private void finishWrite(boolean leftOver, JsValue callback) {
        if (leftOver && rejectsJunk) {
            JsValue error = NodeErrors.typeError(
                    "ERR_TRAILING_JUNK_AFTER_STREAM_END", "Trailing junk found after the end of the compressed stream");
            self.invoke("destroy", error);
            Api.tryCall(callback, error);
            return;
        } else if (leftOver) {
            self.invoke("push", JsValue.NULL);
        }
        Api.tryCall(callback);
    }

    private void resume() {
        Runnable nextTrip = paused;
        paused = null;
        if (nextTrip != null) {
            nextTrip.run();
        }
    }

    private void flush(JsValue kind, JsValue givenCallback) {
        JsValue callback = kind.isCallable() ? kind : givenCallback;
        if (is("writableFinished")) {
            if (callback.toBoolean()) {
                NodeScope.tick("zlib.flush", () -> Api.tryCall(callback));
            }
        } else if (is("writableEnded")) {
            if (callback.toBoolean()) {
                self.invoke("once", "end", callback);
            }
        } else {
            boolean usual = kind.isCallable() || (kind.isUndefined() && !callback.toBoolean());
            self.invoke("write", markerOf(usual ? JsValue.of(3) : kind), "", callback);
        }
    }

    /** Undefined for an unknown kind, which {@code write} then refuses. */
    private static JsValue markerOf(JsValue kind) {
        if (!kind.toString().matches("[0-5]")) {
            return JsValue.UNDEFINED;
        }
        JsValue marker = NodeBuffer.of(new byte[0]);
        FLUSH.put(marker, flushOf(kind));
        return marker;
    }

    private void params(JsValue level, JsValue strategy, JsValue callback) {
        int newLevel = (int) Options.ranged(level, "level", Options.USUAL_LEVEL, 9, 0);
        int newStrategy = (int) Options.ranged(strategy, "strategy", 0, 4, 0);
        if (level.equals(self.get("_level")) && strategy.equals(self.get("_strategy"))) {
            Check.function(callback, "callback");
            NodeScope.tick("zlib.params", () -> Api.tryCall(callback));
            return;
        }
        self.invoke("flush", 2, Api.callback(call -> {
            openHandle().change(newLevel, newStrategy);
            if (!is("destroyed")) {
                self.set("_level", level);
                self.set("_strategy", strategy);
                Api.tryCall(callback);
            }
        }));
    }

    private void close(JsValue callback) {
        if (callback.toBoolean()) {
            BuiltinModules.get("stream").invoke("finished", self, callback);
        }
        self.invoke("destroy");
    }

    /** It goes through the property, since libraries replace the handle's {@code close} to keep it open. */
    private void closeHandle() {
        Api.tryInvoke(self.get("_handle"), "close");
        self.set("_handle", null);
    }

    private ZlibHandle openHandle() {
        if (handle.isClosed()) {
            throw NodeErrors.raise(NodeErrors.error("ERR_INTERNAL_ASSERTION", "zlib binding closed"));
        }
        return handle;
    }

    private boolean is(String property) {
        return self.get(property).toBoolean();
    }

    private static Codec.Flush flushOf(JsValue number) {
        return FLUSHES.get((int) Check.integer(JsValue.of(number.toInt32()), "flush", 0, FLUSHES.size() - 1));
    }
}
