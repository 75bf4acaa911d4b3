package dev.loopscope.web.streams;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.web.idl.Dictionary;
import java.util.ArrayDeque;
import java.util.function.ToDoubleFunction;

/** A stream's queue, with the strategy that says how full it is. */
final class ChunkQueue {
    private record Sized(JsValue chunk, double size) {}

    private final ArrayDeque<Sized> chunks = new ArrayDeque<>(2);
    private final double highWaterMark;
    private ToDoubleFunction<JsValue> sizeOf = chunk -> 1;
    private double total;

    ChunkQueue(double highWaterMark) {
        this.highWaterMark = highWaterMark;
    }

    /** With the strategy in that argument, which may be absent. */
    static ChunkQueue of(Call call, int index, double defaultMark) {
        Dictionary strategy = new Dictionary(call, call.arg(index), "QueuingStrategy");
        ChunkQueue queue = new ChunkQueue(strategy.number("highWaterMark", defaultMark));
        JsValue size = strategy.value().get("size");
        if (size.isCallable()) {
            queue.sizeOf = chunk -> size.call(JsValue.UNDEFINED, chunk).toNumber();
        } else if (!size.isUndefined()) {
            throw call.typeError("A queuing strategy's size property must be a function");
        }
        if (Double.isNaN(queue.highWaterMark) || queue.highWaterMark < 0) {
            throw JsError.rangeError(
                    call.failure("A queuing strategy's highWaterMark property must be a nonnegative, non-NaN number"));
        }
        return queue;
    }

    ChunkQueue countingBytesIf(boolean bytes) {
        if (bytes) {
            sizeOf = chunk -> Buffers.memory(chunk).remaining();
        }
        return this;
    }

    /** Throws what the strategy throws. */
    void add(JsValue chunk) {
        double size = sizeOf.applyAsDouble(chunk);
        if (!Double.isFinite(size) || size < 0) {
            throw JsError.rangeError(
                    "The return value of a queuing strategy's size function must be a finite, non-NaN, non-negative number");
        }
        chunks.add(new Sized(chunk, size));
        total += size;
    }

    JsValue peek() {
        return chunks.element().chunk();
    }

    JsValue remove() {
        Sized first = chunks.remove();
        total = Math.max(0, total - first.size());
        return first.chunk();
    }

    boolean isEmpty() {
        return chunks.isEmpty();
    }

    double desiredSize() {
        return highWaterMark - total;
    }

    void clear() {
        chunks.clear();
        total = 0;
    }
}
