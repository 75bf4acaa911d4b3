package dev.loopscope.service.metrics;

import java.util.stream.LongStream;

/** The histograms' bounds, in milliseconds. A quantile is only as exact as the bucket that it falls in. */
final class Buckets {
    /** INP is always a multiple of this. */
    private static final long INP_STEP_MS = 8;

    private static final long LAST_EXACT_INP_MS = 1_024;
    private static final long LAST_VIRTUAL_MS = 10_000;

    private Buckets() {}

    /** Round numbers, to count against. They are enough where only a mean is wanted. */
    static LongStream coarse() {
        return LongStream.of(4, 16, 50, 100, 200, 300, 500, 1_000, 2_000, 5_000);
    }

    static LongStream inp() {
        LongStream exact = LongStream.iterate(INP_STEP_MS, ms -> ms <= LAST_EXACT_INP_MS, ms -> ms + INP_STEP_MS);
        return LongStream.concat(exact, finer(coarse(), LAST_EXACT_INP_MS, LAST_VIRTUAL_MS, 4));
    }

    static LongStream longTasks() {
        return finer(coarse(), 50, LAST_VIRTUAL_MS, 10);
    }

    static LongStream queueDelays() {
        return finer(coarse(), 1, LAST_VIRTUAL_MS, 10);
    }

    static LongStream realTime() {
        return finer(LongStream.of(1, 2, 5, 10, 25, 50, 100, 200, 500, 1_000, 5_000), 1, 20_000, 25);
    }

    /** Adds bounds that each lie that many percent above the one before. */
    private static LongStream finer(LongStream bounds, long fromMs, long toMs, int percent) {
        LongStream steps = LongStream.iterate(fromMs, ms -> ms < toMs, ms -> ms + Math.max(1, ms * percent / 100));
        return LongStream.concat(bounds, LongStream.concat(steps, LongStream.of(toMs)));
    }
}
