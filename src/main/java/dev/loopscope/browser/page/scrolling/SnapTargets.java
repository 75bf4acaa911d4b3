package dev.loopscope.browser.page.scrolling;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What each scroller of a page is snapped to, and the events that tell of a change. */
final class SnapTargets {
    private record Targets(
            @Nullable Element block, @Nullable Element inline) {
        static final Targets NONE = new Targets(null, null);
    }

    private final Map<Element, Targets> current = new HashMap<>(0);
    private final Set<Element> changing = new LinkedHashSet<>(0);
    private final Set<Element> changed = new LinkedHashSet<>(0);

    /** Where a scroll to that position ends. With a start, only what lies in its direction counts. */
    Rect snap(Element scroller, Rect wanted, @Nullable Rect from) {
        if (!Box.of(scroller).css().has("scroll-snap-type")) {
            return wanted;
        }
        Targets before = current.getOrDefault(scroller, Targets.NONE);
        Rect end = settle(
                scroller,
                wanted,
                new SnapPoints(scroller, true).choose(wanted.x(), from == null ? Double.NaN : from.x()),
                new SnapPoints(scroller, false).choose(wanted.y(), from == null ? Double.NaN : from.y()));
        if (!before.equals(current.get(scroller))) {
            changing.add(scroller);
        }
        return end;
    }

    /** Where it belongs after a layout: with what it was snapped to, if that is still there. */
    Rect snapAgain(Element scroller) {
        Rect now = Geometry.scrollPosition(scroller);
        Targets before = current.getOrDefault(scroller, Targets.NONE);
        return settle(
                scroller,
                now,
                keptOrNearest(new SnapPoints(scroller, true), before.inline, now.x()),
                keptOrNearest(new SnapPoints(scroller, false), before.block, now.y()));
    }

    void fireChanging() {
        fire("scrollsnapchanging", changing, Set.of());
    }

    void fireChanged(Set<Element> stillMoving) {
        fire("scrollsnapchange", changed, stillMoving);
    }

    private static SnapPoints.@Nullable Point keptOrNearest(
            SnapPoints points, @Nullable Element target, double position) {
        SnapPoints.Point kept = points.of(target);
        return kept != null ? kept : points.choose(position, Double.NaN);
    }

    private Rect settle(Element scroller, Rect wanted, SnapPoints.@Nullable Point x, SnapPoints.@Nullable Point y) {
        Targets targets = new Targets(y == null ? null : y.element(), x == null ? null : x.element());
        if (!targets.equals(Objects.requireNonNullElse(current.put(scroller, targets), Targets.NONE))) {
            changed.add(scroller);
            scroller.scope().rendering().requestFrame();
        }
        return new Rect(
                x == null ? wanted.x() : x.nearestTo(wanted.x()),
                y == null ? wanted.y() : y.nearestTo(wanted.y()),
                0,
                0);
    }

    private void fire(String type, Set<Element> waiting, Set<Element> held) {
        for (Element scroller : List.copyOf(waiting)) {
            if (!held.contains(scroller)) {
                waiting.remove(scroller);
                Targets targets = current.getOrDefault(scroller, Targets.NONE);
                Scrolling.fire(
                        scroller, new SnapEvent(type, targets.block, targets.inline, Scrolling.flagsFor(scroller)));
            }
        }
    }
}
