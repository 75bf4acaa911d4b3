package dev.loopscope.node.load;

import dev.loopscope.loop.Job;
import org.jspecify.annotations.Nullable;

/** A task that held the loop, and the request that it mostly worked for. */
record Holder(Job task, @Nullable Visit owner) {
    /** How much of it lies after that time. */
    long heldAfter(long ps) {
        return task.endPs() - Math.max(ps, task.startPs());
    }
}
