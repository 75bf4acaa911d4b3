package dev.loopscope.js.meter;

import java.util.LinkedHashMap;
import java.util.Map;

/** What one turn of a loop takes from the {@link Heat} of each function that it runs. */
final class Warming {
    private final Map<Heat, Long> amounts = new LinkedHashMap<>(2);

    Warming add(Toll toll) {
        amounts.merge(toll.heat, (long) toll.weight(), Long::sum);
        return this;
    }

    /** How many more such turns can run before a price changes. */
    long turnsLeft() {
        long[] least = {Long.MAX_VALUE};
        amounts.forEach((heat, amount) -> least[0] = Math.min(least[0], heat.timesLeft(amount)));
        return least[0];
    }

    void repeat(long turns) {
        amounts.forEach((heat, amount) -> heat.use(turns * amount));
    }
}
