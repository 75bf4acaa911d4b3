package dev.loopscope.js.meter;

import java.util.Locale;

/** Virtual time is picoseconds in a {@code long}, because a turn of an empty loop takes a quarter of a nanosecond. */
public final class Time {
    public static final long US = 1_000_000L;
    public static final long MS = 1_000 * US;

    /** Later than anything that can happen, with room left to add a delay. */
    public static final long NEVER = Long.MAX_VALUE / 2;

    /** Where {@code Date} starts: 2025-01-01T00:00:00Z. */
    public static final long EPOCH_MS = 1_735_689_600_000L;

    private Time() {}

    public static long ofMs(double ms) {
        return Math.min(Math.round(ms * MS), NEVER);
    }

    /** Milliseconds to the microsecond, as results give them. */
    public static double toMs(long ps) {
        return Math.floorDiv(ps + US / 2, US) / 1000.0;
    }

    /** A duration as a message says it: "4.2 ms", "180 ms". */
    public static String describe(long ps) {
        double ms = toMs(ps);
        return (ms >= 10 || ms == Math.rint(ms)
                        ? Long.toString(Math.round(ms))
                        : String.format(Locale.ROOT, "%.1f", ms))
                + " ms";
    }
}
