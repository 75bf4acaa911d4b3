package dev.loopscope.browser.page.layout.flex;

import dev.loopscope.browser.page.layout.LayoutCosts;
import dev.loopscope.browser.page.layout.values.LayoutUnit;
import java.util.ArrayList;
import java.util.List;

/** One line of a flex container. */
final class FlexLine {
    final List<FlexItem> items = new ArrayList<>();

    /** Its size across. */
    double cross;

    /** The furthest that an item on the baseline reaches above it, and below it. */
    double baseline = Double.NEGATIVE_INFINITY;

    double below = Double.NEGATIVE_INFINITY;

    private final double gap;
    private double hypothetical;

    private FlexLine(double gap) {
        this.gap = gap;
        this.hypothetical = -gap;
    }

    static List<FlexLine> collect(List<FlexItem> items, double limit, double gap) {
        List<FlexLine> lines = new ArrayList<>(1);
        FlexLine line = null;
        for (FlexItem item : items) {
            double needed = gap + item.outer(item.hypothetical());
            if (line == null || line.hypothetical + needed > limit) {
                line = new FlexLine(gap);
                lines.add(line);
            }
            line.items.add(item);
            line.hypothetical += needed;
        }
        return lines;
    }

    /** How long it is before any item flexes. */
    double hypothetical() {
        return hypothetical;
    }

    double freeSpace(double length) {
        double free = length - gap * (items.size() - 1);
        for (FlexItem item : items) {
            free -= item.outer(item.frozen ? item.main : item.base);
        }
        return free;
    }

    /** <a href="https://drafts.csswg.org/css-flexbox/#resolve-flexible-lengths">Resolves the flexible lengths</a>. */
    void flex(double length, LayoutCosts costs) {
        boolean grows = hypothetical < length;
        List<FlexItem> open = new ArrayList<>();
        for (FlexItem item : items) {
            item.main = item.hypothetical();
            item.frozen = grows ? item.grow == 0 || item.base > item.main : item.shrink == 0 || item.base < item.main;
            if (!item.frozen) {
                open.add(item);
            }
        }
        double initialFree = freeSpace(length);
        while (!open.isEmpty()) {
            costs.scanned(items.size());
            double[] wanted = share(open, grows, freeSpace(length), initialFree);
            double violation = 0;
            for (int i = 0; i < wanted.length; i++) {
                open.get(i).main = open.get(i).clamp(wanted[i]);
                violation += open.get(i).main - wanted[i];
            }
            for (int i = 0; i < wanted.length; i++) {
                double own = open.get(i).main - wanted[i];
                open.get(i).frozen = !(violation > 0 && own <= 0) && !(violation < 0 && own >= 0);
            }
            open.removeIf(item -> item.frozen);
        }
    }

    /** Finds its size across from its items'. */
    void measureCross() {
        for (FlexItem item : items) {
            if (item.isOnBaseline()) {
                baseline = Math.max(baseline, item.baseline());
                below = Math.max(below, item.outerCross() - item.baseline());
            }
            cross = Math.max(cross, Math.max(item.outerCross(), baseline + below));
        }
    }

    /** As in Chromium, the last item takes its share first, so that what rounding leaves goes to the others. */
    private static double[] share(List<FlexItem> open, boolean grows, double space, double initialFree) {
        double factors = 0;
        double weights = 0;
        for (FlexItem item : open) {
            factors += grows ? item.grow : item.shrink;
            weights += weightOf(item, grows);
        }
        double scaled = LayoutUnit.snap(initialFree * factors);
        double free = factors < 1 && Math.abs(scaled) < Math.abs(space) ? scaled : space;
        free = grows ? Math.max(0, free) : Math.min(0, free);
        double[] sizes = new double[open.size()];
        for (int i = open.size() - 1; i >= 0; i--) {
            double weight = weightOf(open.get(i), grows);
            double extra = weights > 0 ? LayoutUnit.round(free * Math.min(1, weight / weights)) : 0;
            sizes[i] = open.get(i).base + extra;
            free -= extra;
            weights -= weight;
        }
        return sizes;
    }

    private static double weightOf(FlexItem item, boolean grows) {
        return grows ? item.grow : item.shrink * (item.base - item.sizing.edges.sum(item.row));
    }
}
