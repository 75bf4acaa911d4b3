package dev.loopscope.js.meter;

/**
 * A reading of a meter, or the difference between two: all that running some code adds to a run.
 *
 * @param traced how many steps the trace has kept
 * @param untraced how many it has left out since the last that it kept
 * @param repricings how often a function has reached a new tier
 */
record Tally(long ps, long steps, long allocations, long traced, long untraced, long repricings) {
    Tally since(Tally before) {
        return new Tally(
                ps - before.ps,
                steps - before.steps,
                allocations - before.allocations,
                traced - before.traced,
                untraced - before.untraced,
                repricings - before.repricings);
    }
}
