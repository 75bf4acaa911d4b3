package dev.loopscope.browser.page.scrolling;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.layout.sizing.Placed;
import dev.loopscope.browser.page.layout.values.LayoutUnit;
import dev.loopscope.js.meter.Cost;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The <a href="https://drafts.csswg.org/css-scroll-snap/">snap positions</a> of a scroller on one axis. */
final class SnapPoints {
    /**
     * Where one element snaps.
     *
     * @param coversFrom an element larger than the scroller also holds it at any position from here to {@code coversTo}
     */
    record Point(Element element, double position, double coversFrom, double coversTo) {
        double nearestTo(double wanted) {
            double covering = Math.rint(LayoutUnit.clamp(wanted, coversFrom, coversTo));
            return coversFrom < coversTo && Math.abs(covering - wanted) < Math.abs(position - wanted)
                    ? covering
                    : position;
        }
    }

    /** How near a position must be for {@code proximity}, as a part of the scroller's size. */
    private static final double NEAR = 1 / 3.0;

    private final List<Point> points = new ArrayList<>();
    private final Element scroller;
    private final boolean across;
    private final boolean mandatory;
    private final Rect port;

    SnapPoints(Element scroller, boolean across) {
        this.scroller = scroller;
        this.across = across;
        List<String> type = Names.words(Box.of(scroller).css().get("scroll-snap-type"));
        mandatory = type.contains("mandatory");
        port = Geometry.visibleArea(scroller).inset(ScrollEdges.padding(scroller));
        if (type.contains("both") || type.contains(across ? "x" : "y") || type.contains(across ? "inline" : "block")) {
            collect(Geometry.scrollerOf(scroller), 0);
        }
    }

    @Nullable
    Point of(@Nullable Element element) {
        return points.stream()
                .filter(point -> point.element == element)
                .findFirst()
                .orElse(null);
    }

    /**
     * The point that a scroll ends at; null if it ends where it was meant to.
     *
     * @param from NaN unless only points beyond there, in the direction of the scroll, count
     */
    @Nullable
    Point choose(double wanted, double from) {
        double direction = Double.isNaN(from) ? 0 : Math.signum(wanted - from);
        List<Point> ahead = points.stream()
                .filter(point -> direction == 0 || (point.nearestTo(wanted) - from) * direction > 0)
                .toList();
        Point stop = ahead.stream()
                .filter(point -> (wanted - point.position) * direction > 0 && mustStop(point))
                .min(Comparator.comparingDouble(point -> point.position * direction))
                .orElse(null);
        Point nearest = (ahead.isEmpty() && mandatory ? points : ahead)
                .stream()
                        .min(Comparator.comparingDouble(point -> Math.abs(point.nearestTo(wanted) - wanted)))
                        .filter(point ->
                                mandatory || Math.abs(point.nearestTo(wanted) - wanted) <= NEAR * port.size(across))
                        .orElse(null);
        return stop != null ? stop : nearest;
    }

    private static boolean mustStop(Point point) {
        return Box.of(point.element).css().get("scroll-snap-stop").equals("always");
    }

    private void collect(Box parent, double origin) {
        scroller.meter().charge(Cost.DOM_VISIT, parent.fragment().children().size());
        for (Placed child : parent.fragment().children()) {
            Box box = child.fragment().box();
            Element element = box.element();
            if (element != null && box.css().has("scroll-snap-align")) {
                Rect area = child.rect().inset(ScrollEdges.margin(box).negated());
                add(element, origin + area.start(across), origin + area.end(across));
            }
            if (!box.isScrollContainer()) {
                collect(box, origin + child.rect().start(across));
            }
        }
    }

    private void add(Element element, double start, double end) {
        List<String> words = Names.words(Box.of(element).css().get("scroll-snap-align"));
        double atStart = start - port.start(across);
        double atEnd = end - port.end(across);
        boolean mirrored = across && Box.of(scroller).css().rightToLeft;
        double position =
                switch (words.get(across ? words.size() - 1 : 0)) {
                    case "start" -> mirrored ? atEnd : atStart;
                    case "end" -> mirrored ? atStart : atEnd;
                    case "center" -> (atStart + atEnd) / 2;
                    default -> Double.NaN;
                };
        if (!Double.isNaN(position)) {
            points.add(new Point(element, Scrolling.within(scroller, across, position), atStart, atEnd));
        }
    }
}
