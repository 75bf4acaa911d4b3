package dev.loopscope.browser.page.layout.grid;

import dev.loopscope.browser.page.layout.LayoutCosts;
import dev.loopscope.browser.page.layout.values.Alignment;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import dev.loopscope.browser.page.layout.values.LayoutUnit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** The rows or the columns of a grid, and the <a href="https://drafts.csswg.org/css-grid/#algo-track-sizing">track sizing</a> of them. */
final class Axis {
    final List<Track> tracks = new ArrayList<>();
    private final BoxStyle css;
    private final boolean across;
    private final LayoutCosts costs;
    private double gap;

    /** The first track is that many ahead of the explicit ones. */
    Axis(BoxStyle css, boolean across, Template template, int leading, List<GridItem> items, LayoutCosts costs) {
        this.css = css;
        this.across = across;
        this.costs = costs;
        BitSet used = new BitSet();
        items.forEach(
                item -> used.set(item.span(across).start, item.span(across).end()));
        int count = Math.max(used.length(), leading + template.size());
        costs.scanned(64L * count);
        for (int i = 0; i < count; i++) {
            Track track = new Track(template.function(i - leading));
            track.collapsed = template.collapsesIfEmpty(i - leading) && !used.get(i);
            tracks.add(track);
        }
    }

    /** Must come before each sizing. The size is NaN if the tracks are to decide it. */
    void reset(double available) {
        gap = css.gap(across, available);
        tracks.forEach(track -> track.reset(available));
    }

    List<Track> tracksOf(GridItem item) {
        Span span = item.span(across);
        return span.count == 1 ? List.of(tracks.get(span.start)) : tracks.subList(span.start, span.end());
    }

    double gapsIn(List<Track> some) {
        int count = 0;
        for (Track track : some) {
            count += track.collapsed ? 0 : 1;
        }
        return gap * Math.max(0, count - 1);
    }

    /** True if sizing them again, once their total is known, may give another result. */
    boolean dependsOnTotal() {
        return css.length(across ? "column-gap" : "row-gap").isRelative()
                || tracks.stream()
                        .anyMatch(track -> track.isFlexible()
                                || track.function.min().isRelative()
                                || track.function.max().isRelative());
    }

    /** Gives the tracks the least that their items need. */
    void fit(List<Contribution> items) {
        items.forEach(item -> costs.scanned(32L * (item.tracks().size() - 1)));
        IntrinsicTracks.resolve(tracks, items);
    }

    /** Then gives them all that their items want. */
    void growFreely(List<Contribution> items) {
        tracks.forEach(track -> track.base = track.limit);
        double fraction = 0;
        for (Track track : tracks) {
            fraction =
                    track.isFlexible() ? Math.max(fraction, track.base / Math.max(1, track.function.flex())) : fraction;
        }
        for (Contribution item : items) {
            if (item.crossesFlexible()) {
                fraction = Math.max(fraction, fractionIn(item.tracks(), item.maxContent()));
            }
        }
        flex(fraction);
    }

    /** Or shares out that much among them. */
    void growWithin(double available) {
        List<Track> growing = new ArrayList<>(tracks);
        growing.sort(Comparator.comparingDouble(track -> track.limit - track.base));
        double free = Math.max(0, available - total());
        int left = growing.size();
        for (Track track : growing) {
            double more = Math.min(LayoutUnit.snap(free / left--), track.limit - track.base);
            track.base += more;
            free -= more;
        }
        flex(fractionIn(tracks, available));
    }

    double total() {
        double total = gapsIn(tracks);
        for (Track track : tracks) {
            total += track.base;
        }
        return total;
    }

    /** Stretches the automatic tracks, or aligns all, in a content box of that size. */
    void place(double size) {
        Alignment alignment =
                css.alignment(across ? "justify-content" : "align-content").along(across, css.rightToLeft);
        List<Track> automatic = tracks.stream().filter(Track::hasAutoMax).toList();
        double free = size - total();
        for (int i = 0; i < automatic.size() && free > 0 && alignment.stretches(); i++) {
            double more = LayoutUnit.snap(free / (automatic.size() - i));
            automatic.get(i).base += more;
            free -= more;
        }
        int count = (int) tracks.stream().filter(track -> !track.collapsed).count();
        double position = alignment.before(free, count, false);
        for (Track track : tracks) {
            track.position = position;
            position += track.collapsed ? 0 : track.base + gap + LayoutUnit.snap(alignment.between(free, count));
        }
    }

    List<Double> sizes() {
        return tracks.stream().map(track -> track.base).toList();
    }

    double startOf(GridItem item) {
        return tracks.get(item.span(across).start).position;
    }

    double sizeOf(GridItem item) {
        return tracks.get(item.span(across).end() - 1).end() - startOf(item);
    }

    /** The size of {@code 1fr} at which those tracks fill that space. */
    private double fractionIn(List<Track> some, double space) {
        List<Track> flexible = new ArrayList<>();
        double leftover = space - gapsIn(some);
        double factors = 0;
        for (Track track : some) {
            if (track.isFlexible() && track.function.flex() > 0) {
                flexible.add(track);
                factors += track.function.flex();
            } else {
                leftover -= track.base;
            }
        }
        flexible.sort(Comparator.comparingDouble(track -> -track.base / track.function.flex()));
        for (Track track : flexible) {
            if (leftover / Math.max(1, factors) * track.function.flex() >= track.base) {
                return leftover / Math.max(1, factors);
            }
            leftover -= track.base;
            factors -= track.function.flex();
        }
        return 0;
    }

    /** What rounding takes from one track goes to the next. */
    private void flex(double fraction) {
        double carried = 0;
        for (Track track : tracks) {
            double wanted = fraction * track.function.flex() + carried;
            if (track.isFlexible() && wanted > track.base) {
                track.base = LayoutUnit.snap(wanted + 1e-9);
                carried = Math.max(0, wanted - track.base);
            }
        }
    }
}
