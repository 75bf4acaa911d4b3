package dev.loopscope.browser.page.layout.sizing;

/** The min-content and max-content widths of something. */
public record MinMax(double min, double max) {
    public static final MinMax ZERO = new MinMax(0, 0);

    public MinMax plus(double both) {
        return both == 0 ? this : new MinMax(min + both, max + both);
    }

    MinMax atLeast(MinMax other) {
        return new MinMax(Math.max(min, other.min), Math.max(max, other.max));
    }

    /** Its fit-content width. */
    public double within(double available) {
        return Math.max(min, Math.min(max, available));
    }
}
