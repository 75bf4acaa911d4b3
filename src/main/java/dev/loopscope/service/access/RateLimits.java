package dev.loopscope.service.access;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.loopscope.service.access.AccessProperties.RateLimit;
import dev.loopscope.service.http.Problem;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** A token bucket for each client, in this replica. */
@Component
public class RateLimits {
    private static final int MAX_CLIENTS = 100_000;

    private final int perSecond;
    private final int burst;
    private final Cache<String, Bucket> buckets;

    RateLimits(AccessProperties access, Exposure exposure) {
        int usual = exposure.isLoopbackOnly() && !access.publicUse() ? 0 : RateLimit.USUAL_PER_SECOND;
        perSecond = Objects.requireNonNullElse(access.rateLimit().perSecond(), usual);
        burst = access.rateLimit().burst();
        if (perSecond < 0 || burst < 1) {
            throw new IllegalArgumentException(
                    "loopscope.rate-limit needs per-second of 0 or more and burst of 1 or more");
        }
        buckets = Caffeine.newBuilder()
                .maximumSize(MAX_CLIENTS)
                // By then the bucket is full, and no different from a new one.
                .expireAfterAccess(Duration.ofSeconds(burst / Math.max(1, perSecond) + 1L))
                .build();
    }

    /** Charges a request for the scenarios in it beyond the first, which the request itself paid for. */
    public void chargeScenarios(Caller caller, int scenarios) {
        charge(caller.client().id(), Math.min(scenarios, burst) - 1);
    }

    void charge(String client, int tokens) {
        if (perSecond == 0 || tokens <= 0) {
            return;
        }
        ConsumptionProbe probe = buckets.get(client, id -> newBucket()).tryConsumeAndReturnRemaining(tokens);
        if (!probe.isConsumed()) {
            throw Problem.retryAfter(
                    TimeUnit.NANOSECONDS.toSeconds(probe.getNanosToWaitForRefill()) + 1,
                    HttpStatus.TOO_MANY_REQUESTS,
                    "This client is over its limit of " + perSecond + " requests a second (loopscope.rate-limit).");
        }
    }

    private Bucket newBucket() {
        return Bucket.builder()
                .addLimit(limit -> limit.capacity(burst).refillGreedy(perSecond, Duration.ofSeconds(1)))
                .build();
    }
}
