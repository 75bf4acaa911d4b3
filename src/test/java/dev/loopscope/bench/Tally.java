package dev.loopscope.bench;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.Supplier;

/** The latencies and failures of some requests. */
final class Tally {
    private long[] nanos = new long[1024];
    private int count;
    private int failures;
    private String firstFailure = "";

    /** The call returns its fault, or null. */
    void time(Supplier<String> call) {
        long start = System.nanoTime();
        String fault = call.get();
        add(System.nanoTime() - start, fault);
    }

    /** The fault is null for a right answer. */
    synchronized void add(long elapsedNanos, String fault) {
        if (count == nanos.length) {
            nanos = Arrays.copyOf(nanos, 2 * count);
        }
        nanos[count++] = elapsedNanos;
        if (fault != null && failures++ == 0) {
            firstFailure = " (first: " + fault.substring(0, Math.min(fault.length(), 300)) + ")";
        }
    }

    synchronized int count() {
        return count;
    }

    synchronized boolean allRight() {
        return count > 0 && failures == 0;
    }

    synchronized double percentileMs(double percent) {
        Arrays.sort(nanos, 0, count);
        return nanos[Math.max(0, (int) Math.ceil(count * percent / 100) - 1)] / 1e6;
    }

    @Override
    public synchronized String toString() {
        return String.format(
                Locale.ROOT,
                "%,d requests, %d failed%s, median %.1f ms, p99 %.1f ms, slowest %.0f ms",
                count,
                failures,
                firstFailure,
                percentileMs(50),
                percentileMs(99),
                percentileMs(100));
    }
}
