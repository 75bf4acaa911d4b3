package dev.loopscope.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Maps time to pixels. On a true scale most lessons would be hairlines between wide gaps, so idle time is cut short,
 * and where jobs are few each gets room for its name.
 */
final class TimeAxis {
    private static final double MAX_IDLE_PX = 28;
    private static final double NAMED_JOB_PX = 170;
    private static final double VISIBLE_JOB_PX = 5;
    private static final double SHARE_FOR_NAMES = 0.85;
    private static final double SHORT_JOB_MS = 10;
    private static final int MAX_WIDENED_JOBS = 30;
    private static final int BISECTIONS = 40;

    /** Every time at which a bar starts or ends. The pieces of the axis lie between them. */
    private final long[] edges;

    private final double[] leastPx;
    private final boolean[] idle;
    private final double[] offsets;
    private boolean isToScale = true;

    TimeAxis(List<Bar> bars, double widthPx) {
        edges = LongStream.concat(
                        LongStream.of(0), bars.stream().flatMapToLong(bar -> LongStream.of(bar.start(), bar.end())))
                .sorted()
                .distinct()
                .toArray();
        leastPx = new double[edges.length];
        idle = new boolean[edges.length];
        offsets = new double[edges.length];
        markIdle(bars);
        List<Bar> jobs = bars.stream().filter(bar -> bar.tone().isJob()).toList();
        if (jobs.size() <= MAX_WIDENED_JOBS) {
            // Where a job takes real time, proportions matter more than names.
            boolean allShort = jobs.stream().allMatch(job -> job.end() - job.start() < Slice.ticks(SHORT_JOB_MS));
            double jobPx = allShort ? Math.min(NAMED_JOB_PX, SHARE_FOR_NAMES * widthPx / jobs.size()) : VISIBLE_JOB_PX;
            jobs.forEach(job -> leastPx[indexOf(job.start())] = jobPx);
        }
        fit(widthPx);
    }

    /** Pixels from the axis's start. The time must be one end of a bar. */
    double x(long tick) {
        return offsets[indexOf(tick)];
    }

    boolean isToScale() {
        return isToScale;
    }

    /** Times worth a label, at least this far apart: where something starts, and the very end. */
    List<Long> marks(double apartPx) {
        List<Long> marks = new ArrayList<>();
        double endPx = offsets[edges.length - 1];
        double lastPx = -apartPx;
        for (int i = 0; i < edges.length - 1; i++) {
            if (!idle[i] && offsets[i] - lastPx >= apartPx && endPx - offsets[i] >= apartPx) {
                marks.add(edges[i]);
                lastPx = offsets[i];
            }
        }
        marks.add(edges[edges.length - 1]);
        return marks;
    }

    private int indexOf(long tick) {
        return Arrays.binarySearch(edges, tick);
    }

    private void markIdle(List<Bar> bars) {
        int[] opened = new int[edges.length];
        for (Bar bar : bars) {
            opened[indexOf(bar.start())]++;
            opened[indexOf(bar.end())]--;
        }
        int open = 0;
        for (int i = 0; i < edges.length; i++) {
            open += opened[i];
            idle[i] = open == 0;
        }
    }

    /** Finds the scale at which the pieces fill the width. It may lie anywhere in many powers of ten. */
    private void fit(double widthPx) {
        double low = 1e-15;
        double high = widthPx;
        for (int i = 0; i < BISECTIONS; i++) {
            double middle = Math.sqrt(low * high);
            if (layOut(middle) > widthPx) {
                high = middle;
            } else {
                low = middle;
            }
        }
        layOut(low);
    }

    private double layOut(double pxPerTick) {
        isToScale = true;
        for (int i = 0; i < edges.length - 1; i++) {
            double truePx = (edges[i + 1] - edges[i]) * pxPerTick;
            double px = idle[i] ? Math.min(truePx, MAX_IDLE_PX) : Math.max(truePx, leastPx[i]);
            isToScale &= Math.abs(px - truePx) < 1;
            offsets[i + 1] = offsets[i] + px;
        }
        return offsets[edges.length - 1];
    }
}
