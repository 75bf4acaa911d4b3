package dev.loopscope.timing;

import dev.loopscope.loop.Job;
import dev.loopscope.result.JobQueue;
import org.jspecify.annotations.Nullable;

/** Finds one page's <a href="https://w3c.github.io/long-animation-frames/">long animation frames</a>. */
public final class LongFrames {
    /**
     * Work that kept the page from painting for more than 50 ms.
     *
     * @param update the rendering update that ended it; null if its task asked for no frame
     */
    public record Frame(
            long startPs,
            long endPs,
            long blockingPs,
            @Nullable Job update) {}

    private long startPs = -1;
    private long longestPs;
    private long excessPs;

    /** True from the first task that needs a frame until that frame has run. */
    public boolean isOpen() {
        return startPs >= 0;
    }

    /** Hears each task as it ends. Returns the long frame that the task completes, if any. */
    public @Nullable Frame after(Job task, boolean frameRequested) {
        if (startPs < 0) {
            startPs = task.startPs();
        }
        boolean rendered = task.queue() == JobQueue.RENDER;
        if (!rendered) {
            longestPs = Math.max(longestPs, task.durationPs());
            excessPs += excess(task.durationPs());
            if (frameRequested) {
                return null;
            }
        }
        // Rendering counts as a part of the longest task.
        long blockingPs = rendered ? excessPs - excess(longestPs) + excess(longestPs + task.durationPs()) : excessPs;
        Frame frame = task.endPs() - startPs > LongTasks.THRESHOLD_PS
                ? new Frame(startPs, task.endPs(), blockingPs, rendered ? task : null)
                : null;
        startPs = -1;
        longestPs = 0;
        excessPs = 0;
        return frame;
    }

    private static long excess(long durationPs) {
        return Math.max(0, durationPs - LongTasks.THRESHOLD_PS);
    }
}
