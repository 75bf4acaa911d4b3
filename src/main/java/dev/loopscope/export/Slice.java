package dev.loopscope.export;

import dev.loopscope.result.Location;
import dev.loopscope.result.TracedJob;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of one thread's time: a job, a call or labelled work. Once settled, slices nest strictly and no two start
 * together, which trace viewers need to stack them and to tell which one an arrow belongs to.
 */
final class Slice {
    /** Ten nanoseconds: too short to see, and long enough to survive a viewer's rounding to nanoseconds. */
    static final double TICKS_PER_MS = 100_000;

    static final Comparator<Slice> BY_START =
            Comparator.<Slice>comparingLong(slice -> slice.start).thenComparingInt(slice -> slice.step);

    /** What a slice stands for. */
    enum Kind {
        JOB,
        CALL,
        WORK
    }

    final Kind kind;
    final String name;
    final @Nullable Location location;
    final @Nullable TracedJob job;
    final List<Slice> children = new ArrayList<>(0);
    long start;
    long end;
    int depth;

    /** Orders slices that start within the result's rounding of each other. */
    int step;

    Slice(Kind kind, String name, @Nullable Location location, @Nullable TracedJob job, double startMs, double endMs) {
        this.kind = kind;
        this.name = name;
        this.location = location;
        this.job = job;
        start = ticks(startMs);
        end = ticks(endMs);
    }

    static long ticks(double ms) {
        return Math.round(ms * TICKS_PER_MS);
    }

    void add(Slice child) {
        child.depth = depth + 1;
        children.add(child);
    }

    /** Nudges the slices so that each starts after the one before, and the first after this tick. Gives the last end. */
    static long settle(List<Slice> slices, long after) {
        slices.sort(BY_START);
        long last = after;
        for (Slice slice : slices) {
            slice.start = Math.max(slice.start, last + 1);
            slice.end = Math.max(slice.end, settle(slice.children, slice.start) + 1);
            last = slice.end;
        }
        return last;
    }
}
