package dev.loopscope.service.http;

import dev.loopscope.sandbox.SandboxSettings;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletRequestEvent;
import jakarta.servlet.ServletRequestListener;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.util.unit.DataSize;

/** Makes large bodies wait their turn, so that many at once cannot fill the service's heap. Small ones never wait. */
@Component
class BodyBudget implements ServletRequestListener {
    static final int FREE_BYTES = 16 << 10;

    /** Parsed JSON can take about this many times the room of its text. */
    private static final int GROWTH = 32;

    private static final String HELD = BodyBudget.class.getName();

    private final int totalBytes;
    private final Semaphore room;
    private final Duration timeout;

    BodyBudget(@Value("${loopscope.max-bodies-size:#{null}}") @Nullable DataSize total, SandboxSettings settings) {
        long bytes = total == null ? Runtime.getRuntime().maxMemory() / GROWTH : total.toBytes();
        this.totalBytes = (int) Math.min(bytes, Integer.MAX_VALUE);
        this.room = new Semaphore(totalBytes, true);
        this.timeout = settings.queueTimeout();
    }

    /** Holds room for a body until its request ends. */
    void reserve(ServletRequest request, int bodyBytes) {
        int bytes = Math.min(bodyBytes, totalBytes);
        try {
            if (!room.tryAcquire(bytes, timeout.toNanos(), TimeUnit.NANOSECONDS)) {
                throw Problem.retryAfter(
                        Problems.RETRY_SECONDS,
                        HttpStatus.SERVICE_UNAVAILABLE,
                        "Too many large requests are under way (loopscope.max-bodies-size).");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Interrupted while waiting for room");
        }
        request.setAttribute(HELD, bytes);
    }

    @Override
    public void requestDestroyed(ServletRequestEvent event) {
        if (event.getServletRequest().getAttribute(HELD) instanceof Integer bytes) {
            event.getServletRequest().removeAttribute(HELD);
            room.release(bytes);
        }
    }
}
