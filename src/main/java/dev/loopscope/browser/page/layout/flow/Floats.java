package dev.loopscope.browser.page.layout.flow;

import dev.loopscope.browser.page.layout.Sides;
import dev.loopscope.browser.page.layout.sizing.Exclusion;
import dev.loopscope.browser.page.layout.sizing.Fragment;
import dev.loopscope.browser.page.layout.sizing.FragmentBuilder;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import java.util.ArrayList;
import java.util.List;

/** The floats that matter to one block, from the corner of its content box. */
final class Floats {
    /**
     * The room that floats leave across, at some height.
     *
     * @param closed floats from the two sides overlap there
     */
    record Band(double left, double right, boolean closed) {
        double width() {
            return right - left;
        }
    }

    private final FragmentBuilder builder;
    private final List<Exclusion> all = new ArrayList<>(0);

    /** No float goes higher than one before it. */
    private double lastTop = Double.NEGATIVE_INFINITY;

    Floats(FragmentBuilder builder) {
        this.builder = builder;
        addAll(builder.space.floats(), -builder.edges.left(), -builder.edges.top());
    }

    boolean isEmpty() {
        return all.isEmpty();
    }

    void addAll(List<Exclusion> others, double x, double y) {
        for (Exclusion other : others) {
            all.add(other.moved(x, y));
            lastTop = Math.max(lastTop, other.top() + y);
        }
    }

    void replaceAll(List<Exclusion> others, double x, double y) {
        all.clear();
        addAll(others, x, y);
    }

    /** Those that reach below that height, from that point. */
    List<Exclusion> seenFrom(double x, double y, double below) {
        builder.formatter.costs().scanned(all.size());
        return all.isEmpty()
                ? List.of()
                : all.stream()
                        .filter(each -> each.bottom() > below)
                        .map(each -> each.moved(-x, -y))
                        .toList();
    }

    /** True if a float takes any room from that band. */
    boolean narrow(Band band) {
        return band.left() > 0 || band.right() < builder.innerWidth;
    }

    Band at(double y, double height) {
        double left = 0;
        double right = builder.innerWidth;
        if (!all.isEmpty()) {
            builder.formatter.costs().scanned(all.size());
        }
        for (Exclusion each : all) {
            if (each.bottom() > y && (each.top() <= y || each.top() < y + height)) {
                left = each.atStart() ? Math.max(left, each.edge()) : left;
                right = each.atStart() ? right : Math.min(right, each.edge());
            }
        }
        return new Band(left, Math.max(left, right), left > 0 && right < Math.min(left, builder.innerWidth));
    }

    /** The next height below that one at which a float ends; NaN if there is none. */
    double nextEnd(double y) {
        return all.stream()
                .mapToDouble(Exclusion::bottom)
                .filter(bottom -> bottom > y)
                .min()
                .orElse(Double.NaN);
    }

    /** The lowest edge of any float. */
    double bottom() {
        return below(true, true);
    }

    /** The height that a box's {@code clear} sends it below. */
    double clearance(BoxStyle css) {
        if (all.isEmpty() || !css.clears) {
            return Double.NEGATIVE_INFINITY;
        }
        boolean both = css.get("clear").equals("both");
        return below(both || isStart(css.get("clear")), both || !isStart(css.get("clear")));
    }

    /** Places a float as high as it fits, from that height on. */
    void place(Fragment fragment, Sides margin, double from) {
        double width = fragment.width() + margin.across();
        double height = Math.max(0, fragment.height() + margin.down());
        double y = Math.max(Math.max(from, lastTop), clearance(fragment.box().css()));
        Band band = at(y, height);
        while (band.width() < width && narrow(band) && !Double.isNaN(nextEnd(y))) {
            y = nextEnd(y);
            band = at(y, height);
        }
        boolean atStart = isStart(fragment.box().css().get("float"));
        double x = atStart ? band.left() : band.right() - width;
        builder.place(fragment, x + margin.left(), y + margin.top(), margin);
        Exclusion added = new Exclusion(atStart, atStart ? x + width : x, y, y + height);
        dropHiddenBy(added, from);
        all.add(added);
        lastTop = y;
    }

    /** Keeps the list short in a gallery, whose rows above the last can only matter to lines that are yet to come. */
    private void dropHiddenBy(Exclusion added, double from) {
        all.removeIf(each -> each.bottom() <= from
                || (each.atStart() == added.atStart()
                        && each.top() == added.top()
                        && each.bottom() <= added.bottom()
                        && (added.atStart() ? each.edge() <= added.edge() : each.edge() >= added.edge())));
    }

    private double below(boolean start, boolean end) {
        double lowest = Double.NEGATIVE_INFINITY;
        for (Exclusion each : all) {
            lowest = (each.atStart() ? start : end) ? Math.max(lowest, each.bottom()) : lowest;
        }
        return lowest;
    }

    private boolean isStart(String side) {
        return side.equals("inline-start") || side.equals(builder.css.rightToLeft ? "right" : "left");
    }
}
