package dev.loopscope.web.streams;

import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import java.util.ArrayDeque;

/** A stream's queue, with the strategy that says how full it is. */
final class ChunkQueue {
    private record Sized(JsValue chunk, double size) {}

    private final ArrayDeque<Sized> chunks = new ArrayDeque<>(2);
    private final JsValue sizeFunction;
    private final double highWaterMark;
    private double total;

    /** The strategy may be undefined. */
    ChunkQueue(JsValue strategy, double defaultMark) {
        JsValue mark = strategy.get("highWaterMark");
        highWaterMark = mark.isUndefined() ? defaultMark : mark.toNumber();
        sizeFunction = strategy.get("size");
        if (Double.isNaN(highWaterMark) || highWaterMark < 0) {
            throw JsError.rangeError(
                    "A queuing strategy's highWaterMark property must be a nonnegative, non-NaN number");
        }
    }

    /** Throws what the strategy throws. */
    void add(JsValue chunk) {
        double size = sizeFunction.isUndefined()
                ? 1
                : sizeFunction.call(JsValue.UNDEFINED, chunk).toNumber();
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
