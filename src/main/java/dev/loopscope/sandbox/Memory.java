package dev.loopscope.sandbox;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.nio.ByteBuffer;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Earlier answers, and which requests and people were heavy. The pool's lock guards it. */
final class Memory {
    private static final int ENTRY_OVERHEAD_BYTES = 256;
    private static final int MAX_REMEMBERED = 10_000;
    private static final long CHEAP_NANOS = Duration.ofMillis(10).toNanos();

    private final Cache<ByteBuffer, Reply> answers;
    private final Cache<ByteBuffer, Integer> slowRequests = lately(Duration.ofMinutes(10));
    private final Cache<String, Boolean> slowPeople = lately(Duration.ofSeconds(30));

    private final long[] seenOnce = new long[1 << 14];
    private boolean hasFilled;

    Memory(SandboxSettings settings) {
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
     * Once the cache has filled, a cheap answer gets in only at its second asking. A stream of one-off scripts would
     * otherwise pass every result through the old generation, and grow the heap to pay for collecting them.
     */
    void keep(Job job, Reply reply) {
        long hash = job.key.getLong(0);
        int slot = Math.floorMod(hash, seenOnce.length);
        if (!hasFilled || seenOnce[slot] == hash || job.ageNanos() > CHEAP_NANOS) {
            answers.put(job.key, reply);
        }
        seenOnce[slot] = hash;
    }

    void markSlow(Job job) {
        slowRequests.put(job.key, job.level);
        if (job.client.isOnePerson()) {
            slowPeople.put(job.client.id(), true);
        }
    }

    /** Keeps what is likely to be heavy, and so to cost a worker, away from the warm quick ones. */
    int firstLevel(Job job) {
        Integer reached = slowRequests.getIfPresent(job.key);
        if (reached != null) {
            return reached;
        }
        return job.client.isOnePerson() && slowPeople.getIfPresent(job.client.id()) != null ? 1 : 0;
    }

    private static <K, V> Cache<K, V> lately(Duration kept) {
        return Caffeine.newBuilder()
                .executor(Runnable::run)
                .maximumSize(MAX_REMEMBERED)
                .expireAfterWrite(kept)
                .build();
    }
}
