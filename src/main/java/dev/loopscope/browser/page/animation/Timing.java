package dev.loopscope.browser.page.animation;

/**
 * When an effect runs, and <a href="https://drafts.csswg.org/web-animations-1/#core-animation-effect-model">how far it has
 * got</a> at any time. Times are in milliseconds, and NaN is an unresolved one.
 *
 * @param givenDuration of one iteration; NaN for "auto"
 */
record Timing(
        double delay,
        double endDelay,
        String fill,
        double iterationStart,
        double iterations,
        double givenDuration,
        String direction,
        Easing easing) {
    static final Timing DEFAULT = new Timing(0, 0, "auto", 0, 1, Double.NaN, "normal", Easing.LINEAR);

    /** Times this near to each other count as one, so that rounding cannot put an end off by a frame. */
    static final double TOLERANCE_MS = 0.001;

    enum Phase {
        IDLE,
        BEFORE,
        ACTIVE,
        AFTER
    }

    /** The progress and the iteration are NaN while the effect shows nothing. */
    record Sample(Phase phase, double progress, double iteration) {
        static final Sample IDLE = new Sample(Phase.IDLE, Double.NaN, Double.NaN);

        boolean isInEffect() {
            return !Double.isNaN(progress);
        }
    }

    double duration() {
        return Double.isNaN(givenDuration) ? 0 : givenDuration;
    }

    double activeDuration() {
        return duration() == 0 || iterations == 0 ? 0 : duration() * iterations;
    }

    double end() {
        return Math.max(0, delay + activeDuration() + endDelay);
    }

    double activeFrom() {
        return Math.max(0, Math.min(delay, end()));
    }

    double activeUntil() {
        return Math.max(0, Math.min(delay + activeDuration(), end()));
    }

    /** The time since the delay, held within the active interval. */
    double activeTime(double localTime) {
        return Math.max(0, Math.min(localTime - delay, activeDuration()));
    }

    Sample sample(double localTime, boolean backwards) {
        Phase phase = phaseAt(localTime, backwards);
        boolean shows =
                switch (phase) {
                    case IDLE -> false;
                    case BEFORE -> fill.equals("backwards") || fill.equals("both");
                    case ACTIVE -> true;
                    case AFTER -> fill.equals("forwards") || fill.equals("both");
                };
        if (!shows) {
            return new Sample(phase, Double.NaN, Double.NaN);
        }
        double activeTime = activeTime(localTime);
        boolean atEnd = phase != Phase.BEFORE && activeTime >= activeDuration() - TOLERANCE_MS;
        double overall = iterationStart + (atEnd ? iterations : duration() == 0 ? 0 : activeTime / duration());
        double simple = (Double.isInfinite(overall) ? iterationStart : overall) % 1;
        simple = simple == 0 && atEnd && iterations != 0 ? 1 : simple;
        double iteration = Math.floor(overall) - (simple == 1 ? 1 : 0);
        boolean forwards = runsForwards(iteration);
        double progress =
                easing.apply(forwards ? simple : 1 - simple, phase == (forwards ? Phase.BEFORE : Phase.AFTER));
        return new Sample(phase, progress, iteration);
    }

    /** As {@link #sample}, but an effect that is right at an end still shows it. */
    Sample sampleWithEnds(double localTime, boolean backwards) {
        boolean atAnEnd = Math.abs(localTime - (backwards ? activeFrom() : activeUntil())) <= TOLERANCE_MS;
        return (atAnEnd
                        ? new Timing(
                                delay, endDelay, "both", iterationStart, iterations, givenDuration, direction, easing)
                        : this)
                .sample(localTime, backwards);
    }

    private Phase phaseAt(double localTime, boolean backwards) {
        if (Double.isNaN(localTime)) {
            return Phase.IDLE;
        }
        double nudged = localTime + (backwards ? -TOLERANCE_MS : TOLERANCE_MS);
        return nudged < activeFrom() ? Phase.BEFORE : nudged > activeUntil() ? Phase.AFTER : Phase.ACTIVE;
    }

    private boolean runsForwards(double iteration) {
        if (!direction.startsWith("alternate")) {
            return direction.equals("normal");
        }
        return Double.isInfinite(iteration) || (iteration % 2 == 0) == direction.equals("alternate");
    }
}
