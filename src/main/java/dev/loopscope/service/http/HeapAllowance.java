package dev.loopscope.service.http;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** A number of heap bytes that requests queue for. A request for more than the total waits until it can have all of it. */
final class HeapAllowance {
    private final int totalBytes;
    private final Semaphore free;
    private final Duration timeout;
    private final String refusal;

    HeapAllowance(long totalBytes, Duration timeout, String refusal) {
        this.totalBytes = (int) Math.min(totalBytes, Integer.MAX_VALUE);
        this.free = new Semaphore(this.totalBytes, true);
        this.timeout = timeout;
        this.refusal = refusal;
    }

    void take(int bytes) {
        try {
            if (!free.tryAcquire(Math.min(bytes, totalBytes), timeout.toNanos(), TimeUnit.NANOSECONDS)) {
                throw Problem.busy(refusal);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Interrupted while waiting for room");
        }
    }

    void giveBack(int bytes) {
        free.release(Math.min(bytes, totalBytes));
    }
}
