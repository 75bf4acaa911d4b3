package dev.loopscope.js.costs;

import dev.loopscope.js.meter.Site;
import org.jspecify.annotations.Nullable;

/**
 * One search with a regular expression took far more steps than the length of its text explains.
 *
 * @param literal the pattern with its slashes and flags
 * @param ps how long it takes on the scenario's device
 * @param unfinished counting stopped early, so it takes longer still
 * @param halted the run met a limit inside it
 */
public record SlowMatch(
        String literal,
        int characters,
        long steps,
        double ps,
        boolean unfinished,
        boolean halted,
        @Nullable Site site) {}
