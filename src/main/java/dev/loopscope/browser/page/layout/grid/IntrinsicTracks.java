package dev.loopscope.browser.page.layout.grid;

import dev.loopscope.browser.page.layout.values.LayoutUnit;
import dev.loopscope.browser.page.layout.values.Length;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** <a href="https://drafts.csswg.org/css-grid/#algo-content">Sizes the tracks</a> that depend on their items. */
final class IntrinsicTracks {
    /** One round of growing tracks to hold their items. */
    private enum Round {
        MINIMUMS(Track::hasIntrinsicMin, Contribution::minimum),
        CONTENT_MINIMUMS(track -> track.hasIntrinsicMin() && !track.hasAutoMin(), Contribution::minContent),
        MAX_CONTENT_MINIMUMS(
                track -> track.hasIntrinsicMin() && track.function.min().kind() == Length.Kind.MAX_CONTENT,
                Contribution::maxContent),
        MAXIMUMS(Track::hasIntrinsicMax, Contribution::minContent),
        MAX_CONTENT_MAXIMUMS(Track::hasMaxContentMax, Contribution::maxContent);

        @SuppressWarnings("ImmutableEnumChecker") // Neither has state.
        final Predicate<Track> affects;

        @SuppressWarnings("ImmutableEnumChecker")
        final ToDoubleFunction<Contribution> size;

        Round(Predicate<Track> affects, ToDoubleFunction<Contribution> size) {
            this.affects = affects;
            this.size = size;
        }

        boolean growsLimits() {
            return compareTo(MAXIMUMS) >= 0;
        }

        double sizeOf(Track track) {
            return growsLimits() && Double.isFinite(track.limit) ? track.limit : track.base;
        }

        double roomIn(Track track) {
            if (!growsLimits()) {
                return Math.max(0, track.limit - track.base);
            }
            boolean open = track.infinitelyGrowable || Double.isInfinite(track.limit);
            return open ? roomBeyondLimit(track) : 0;
        }

        double roomBeyondLimit(Track track) {
            return this == MAX_CONTENT_MAXIMUMS ? Math.max(0, track.cap - sizeOf(track)) : Double.POSITIVE_INFINITY;
        }

        boolean growsBeyondLimit(Track track) {
            return this == MAX_CONTENT_MINIMUMS ? track.hasMaxContentMax() : track.hasIntrinsicMax();
        }
    }

    private IntrinsicTracks() {}

    static void resolve(List<Track> tracks, List<Contribution> items) {
        Map<Integer, List<Contribution>> bySpan = new TreeMap<>();
        for (Contribution item : items) {
            if (item.tracks().size() == 1) {
                fitSingle(item.tracks().get(0), item);
                continue;
            }
            int order =
                    item.crossesFlexible() ? Integer.MAX_VALUE : item.tracks().size();
            bySpan.computeIfAbsent(order, unused -> new ArrayList<>()).add(item);
        }
        tracks.forEach(track -> track.limit = Math.max(track.limit, track.base));
        bySpan.forEach((order, group) -> {
            for (Round round : Round.values()) {
                group.forEach(item -> plan(item, round, order == Integer.MAX_VALUE));
                group.forEach(item -> item.tracks().forEach(track -> apply(track, round)));
            }
        });
        for (Track track : tracks) {
            track.limit = Double.isInfinite(track.limit) ? track.base : track.limit;
        }
    }

    private static void fitSingle(Track track, Contribution item) {
        if (track.hasIntrinsicMin()) {
            boolean wantsAll = track.function.min().kind() == Length.Kind.MAX_CONTENT;
            track.base = Math.max(
                    track.base, track.hasAutoMin() ? item.minimum() : wantsAll ? item.maxContent() : item.minContent());
        }
        if (track.hasIntrinsicMax()) {
            double wanted = track.hasMaxContentMax() ? Math.min(item.maxContent(), track.cap) : item.minContent();
            track.limit = Double.isInfinite(track.limit) ? wanted : Math.max(track.limit, wanted);
        }
    }

    private static void plan(Contribution item, Round round, boolean flexible) {
        List<Track> affected = new ArrayList<>(item.tracks().size());
        double space = round.size.applyAsDouble(item) - item.gaps();
        double factors = 0;
        for (Track track : item.tracks()) {
            space -= round.sizeOf(track);
            if (round.affects.test(track) && (!flexible || track.isFlexible())) {
                affected.add(track);
                factors += flexible ? track.function.flex() : 0;
            }
        }
        affected.sort(Comparator.comparingDouble(round::roomIn));
        double[] increases = new double[affected.size()];
        space = Math.max(0, space);
        for (int i = 0; i < increases.length; i++) {
            Track track = affected.get(i);
            double share = factors > 0 ? track.function.flex() / factors : 1.0 / (increases.length - i);
            increases[i] = Math.min(LayoutUnit.snap(space * share), round.roomIn(track));
            space -= increases[i];
            factors -= flexible ? track.function.flex() : 0;
        }
        if (space > 0) {
            growBeyondLimits(affected, increases, space, round);
        }
        for (int i = 0; i < increases.length; i++) {
            affected.get(i).planned = Math.max(LayoutUnit.or(affected.get(i).planned, 0), increases[i]);
        }
    }

    private static void growBeyondLimits(List<Track> affected, double[] increases, double extra, Round round) {
        boolean any = affected.stream().noneMatch(round::growsBeyondLimit);
        List<Integer> growing = new ArrayList<>();
        for (int i = 0; i < increases.length; i++) {
            if (any || round.growsBeyondLimit(affected.get(i))) {
                growing.add(i);
            }
        }
        growing.sort(Comparator.comparingDouble(i -> round.roomBeyondLimit(affected.get(i)) - increases[i]));
        double space = extra;
        int left = growing.size();
        for (int i : growing) {
            double more =
                    Math.min(LayoutUnit.snap(space / left--), round.roomBeyondLimit(affected.get(i)) - increases[i]);
            increases[i] += more;
            space -= more;
        }
    }

    private static void apply(Track track, Round round) {
        if (!Double.isNaN(track.planned)) {
            if (round.growsLimits()) {
                track.infinitelyGrowable = round == Round.MAXIMUMS && Double.isInfinite(track.limit);
                track.limit = round.sizeOf(track) + track.planned;
            } else {
                track.base += track.planned;
                track.limit = Math.max(track.limit, track.base);
            }
            track.planned = Double.NaN;
        }
    }
}
