package dev.loopscope.browser.page.animation.values;

/** How much of each of two values a combination takes. */
record Weights(double first, double second) {
    static final Weights SUM = new Weights(1, 1);

    static Weights at(double progress) {
        return new Weights(1 - progress, progress);
    }

    double of(double one, double other) {
        return first * one + second * other;
    }

    /** Counts both from the value that has no effect, so that two scales of 2 add up to 3. */
    double around(double neutral, double one, double other) {
        return neutral + of(one - neutral, other - neutral);
    }
}
