package dev.loopscope.timing.profile;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Time, added up by some key. Of equals, the first to be added is the heaviest. */
final class Weights<K> {
    private final Map<K, Long> sums = new LinkedHashMap<>(2);

    /** Does nothing for a null key. */
    void add(@Nullable K key, long ps) {
        if (key != null) {
            sums.merge(key, ps, Long::sum);
        }
    }

    long of(K key) {
        return sums.getOrDefault(key, 0L);
    }

    @Nullable
    K heaviest() {
        return sums.isEmpty()
                ? null
                : Collections.max(sums.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    /** The heaviest, if it has more than that. */
    @Nullable
    K over(long ps) {
        K key = heaviest();
        return key != null && of(key) > ps ? key : null;
    }
}
