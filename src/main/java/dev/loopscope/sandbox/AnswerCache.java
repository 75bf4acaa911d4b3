package dev.loopscope.sandbox;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.nio.ByteBuffer;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Earlier answers, by the hash of their request. The pool's lock guards it. */
final class AnswerCache {
    private static final int ENTRY_OVERHEAD_BYTES = 256;
    private static final long CHEAP_NANOS = Duration.ofMillis(10).toNanos();

    private final Cache<ByteBuffer, Reply> answers;
    private final long[] seenOnce = new long[1 << 14];
    private boolean hasFilled;

    AnswerCache(SandboxSettings settings) {
        answers = Caffeine.newBuilder()
                // Upkeep on the calling thread is cheaper than waking another one for every run.
                .executor(Runnable::run)
                .maximumWeight((long) settings.cacheMb() << 20)
                .weigher((ByteBuffer key, Reply reply) -> reply.sizeBytes() + ENTRY_OVERHEAD_BYTES)
                .evictionListener((key, reply, cause) -> hasFilled = true)
                .build();
    }

    @Nullable
    Reply answerTo(ByteBuffer key) {
        return answers.getIfPresent(key);
    }

    /**
     * Once the cache has filled, a cheap answer is cached only on its second request. A stream of one-off scripts would
     * otherwise pass every result through the old generation, and grow the heap to pay for collecting them.
     */
    void keep(PooledRequest request, Reply reply) {
        long hash = request.key.getLong(0);
        int slot = Math.floorMod(hash, seenOnce.length);
        if (!hasFilled || seenOnce[slot] == hash || request.ageNanos() > CHEAP_NANOS) {
            answers.put(request.key, reply);
        }
        seenOnce[slot] = hash;
    }
}
