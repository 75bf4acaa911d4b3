package dev.loopscope.sandbox;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.nio.ByteBuffer;
import java.time.Duration;

/** Which requests and people were heavy lately, to predict a new request's level. The pool's lock guards it. */
final class SlowHistory {
    private static final int MAX_REMEMBERED = 10_000;

    private final Cache<ByteBuffer, Integer> slowRequests = lately(Duration.ofMinutes(10));
    private final Cache<String, Boolean> slowPeople = lately(Duration.ofSeconds(30));

    void markSlow(PooledRequest request) {
        slowRequests.put(request.key, request.level);
        if (request.client.isOnePerson()) {
            slowPeople.put(request.client.id(), true);
        }
    }

    /** Keeps what is likely to be heavy, and so to cost a worker, away from the warm quick ones. */
    int firstLevel(PooledRequest request) {
        Integer reached = slowRequests.getIfPresent(request.key);
        if (reached != null) {
            return reached;
        }
        return request.client.isOnePerson() && slowPeople.getIfPresent(request.client.id()) != null ? 1 : 0;
    }

    private static <K, V> Cache<K, V> lately(Duration kept) {
        return Caffeine.newBuilder()
                .executor(Runnable::run)
                .maximumSize(MAX_REMEMBERED)
                .expireAfterWrite(kept)
                .build();
    }
}
