package dev.loopscope.worker;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * How much of the machine one request has used. It goes by CPU time, so that a small run on a crowded machine is not
 * taken for a heavy one. Reading thread clocks is too dear for every run, so the count begins when it is first asked.
 */
final class Effort {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    /** This share of wall time always counts, since collecting garbage and sleeping are on no Java thread's clock. */
    private static final int WALL_TIME_DIVISOR = 10;

    private final long startNanos = System.nanoTime();
    private final Map<Long, Long> lastReadings = new HashMap<>();
    private long cpuNanos;

    int spentMs() {
        // A run's tabs and web workers have threads of their own, which come and go.
        for (long thread : THREADS.getAllThreadIds()) {
            long now = THREADS.getThreadCpuTime(thread);
            Long before = lastReadings.put(thread, now);
            cpuNanos += before == null ? 0 : Math.max(0, now - before);
        }
        long wallNanos = System.nanoTime() - startNanos;
        return (int) TimeUnit.NANOSECONDS.toMillis(Math.max(cpuNanos, wallNanos / WALL_TIME_DIVISOR));
    }
}
