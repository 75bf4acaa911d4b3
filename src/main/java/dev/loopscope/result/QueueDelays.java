package dev.loopscope.result;

import java.util.List;

/**
 * How long tasks waited, for the meters. A run may have millions of tasks, so this is an even sample of them.
 *
 * @param samples at most {@link #MAX_SAMPLES}
 */
public record QueueDelays(List<Sample> samples) {
    public static final int MAX_SAMPLES = 64;

    public record Sample(String priority, double delayMs) {}
}
