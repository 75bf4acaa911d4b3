package dev.loopscope.sandbox;

import java.util.Map;

/**
 * A sandbox at one moment.
 *
 * @param isWarm true from when the first worker is ready, for as long as workers can be started
 * @param workers those that are ready, busy or not
 * @param cacheHits requests that were answered without a run of their own
 */
public record SandboxStats(
        boolean isWarm,
        int workers,
        long workerRestarts,
        long cacheHits,
        Map<Lane, Integer> running,
        Map<Lane, Integer> waiting) {}
