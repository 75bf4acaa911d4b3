package dev.loopscope.worker;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * For how long one request has been able to run: the CPU time of its threads, and the pauses to collect garbage. So a
 * crowded machine makes no run seem heavier. Reading thread clocks is too dear for every run, so the count begins when
 * it is first asked.
 */
final class Effort {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final List<GarbageCollectorMXBean> COLLECTORS = ManagementFactory.getGarbageCollectorMXBeans();

    private static final OperatingSystemMXBean PROCESS =
            ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);

    /** This share of the time that the working thread waits always counts, so that a run which is asleep ends too. */
    private static final int WAITING_DIVISOR = 10;

    /** Compiling goes on beside the run, and is often for an earlier one. */
    private static final String COMPILER_THREADS = "TruffleCompilerThread";

    private static final long NOT_COUNTED = -1;

    private final Thread working = Thread.currentThread();
    private final Map<Long, Long> lastReadings = new HashMap<>();
    private long cpuNanos;
    private long pausesBeforeMs;
    private long processBeforeNanos;
    private long waitedNanos;
    private long askedNanos = System.nanoTime();

    int spentMs() {
        if (lastReadings.isEmpty()) {
            pausesBeforeMs = pausesMs();
            processBeforeNanos = PROCESS.getProcessCpuTime();
        }
        long nowNanos = System.nanoTime();
        waitedNanos += working.getState() == Thread.State.RUNNABLE ? 0 : nowNanos - askedNanos;
        askedNanos = nowNanos;
        // A run's tabs and web workers have threads of their own, which come and go.
        for (long thread : THREADS.getAllThreadIds()) {
            long before = lastReadings.computeIfAbsent(thread, Effort::firstReading);
            if (before != NOT_COUNTED) {
                long now = Math.max(before, THREADS.getThreadCpuTime(thread));
                lastReadings.put(thread, now);
                cpuNanos += now - before;
            }
        }
        // Pauses are wall time, which a crowded machine stretches beyond all that the process was given.
        long withPausesNanos = Math.min(
                cpuNanos + TimeUnit.MILLISECONDS.toNanos(pausesMs() - pausesBeforeMs),
                PROCESS.getProcessCpuTime() - processBeforeNanos);
        return (int) TimeUnit.NANOSECONDS.toMillis(
                Math.max(Math.max(cpuNanos, withPausesNanos), waitedNanos / WAITING_DIVISOR));
    }

    private static long firstReading(long thread) {
        ThreadInfo info = THREADS.getThreadInfo(thread);
        return info == null || info.getThreadName().startsWith(COMPILER_THREADS)
                ? NOT_COUNTED
                : THREADS.getThreadCpuTime(thread);
    }

    private static long pausesMs() {
        long sum = 0;
        for (GarbageCollectorMXBean collector : COLLECTORS) {
            // A concurrent collector also reports its cycles, during which the run goes on.
            if (!collector.getName().endsWith("Cycles")) {
                sum += collector.getCollectionTime();
            }
        }
        return sum;
    }
}
