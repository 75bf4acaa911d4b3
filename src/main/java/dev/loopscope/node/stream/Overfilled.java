package dev.loopscope.node.stream;

import dev.loopscope.js.meter.Site;
import dev.loopscope.node.NodeScope;
import org.jspecify.annotations.Nullable;

/**
 * A stream holds far more than its high-water mark, because script went on adding after it was told to wait.
 *
 * @param reading true for a readable's {@code push}, false for a writable's {@code write}
 * @param length in bytes, or in objects
 * @param ignored how many calls there have been since one returned false
 */
public record Overfilled(
        boolean reading,
        boolean objectMode,
        long length,
        long highWaterMark,
        int ignored,
        @Nullable Site site) {
    private static final long BYTES = 4 << 20;
    private static final long OBJECTS = 20_000;
    private static final int TIMES_THE_MARK = 8;

    /** A few large chunks were in memory already, and waiting would not have spared them. */
    private static final int CALLS = 8;

    /** The excess is the part of its buffer that those calls added. */
    static void check(Side side, int ignored, long excess) {
        if (ignored >= CALLS
                && excess >= (side.objectMode ? OBJECTS : BYTES)
                && side.length / TIMES_THE_MARK >= side.highWaterMark) {
            NodeScope scope = NodeScope.current();
            scope.recorder()
                    .emit(new Overfilled(
                            side instanceof ReadSide,
                            side.objectMode,
                            side.length,
                            side.highWaterMark,
                            ignored,
                            scope.meter().site()));
        }
    }
}
