package dev.loopscope.browser.page.scrolling;

import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.layout.sizing.Placed;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Meter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * <a href="https://drafts.csswg.org/css-scroll-anchoring/">Scroll anchoring</a>: the first box in sight before a layout,
 * which the scroll position follows if the layout moves it.
 *
 * @param box null if there is none, or if a change of style has turned anchoring off
 * @param couldScroll the scroller's content was taller than itself
 */
record Anchor(Element scroller, @Nullable Box box, double top, boolean couldScroll) {
    /** A change to one of these, on the anchor or around it, is taken to be meant. */
    private static final List<String> SUPPRESSORS =
            Names.words("top right bottom left margin-top margin-right margin-bottom"
                    + " margin-left padding-top padding-right padding-bottom padding-left width height min-width max-width"
                    + " min-height max-height position");

    /** Boxes have their new styles by now, and still their old places. */
    static Anchor in(Element scroller) {
        Box outer = Geometry.scrollerOf(scroller);
        Rect position = Geometry.scrollPosition(scroller);
        Rect view = Geometry.visibleArea(scroller)
                .inset(ScrollEdges.padding(scroller))
                .moved(position.x(), position.y());
        Box found = position.y() == 0 || optsOut(Box.of(scroller)) ? null : find(outer, view, scroller.meter());
        boolean couldScroll = Geometry.scrollRange(scroller).height() > 0;
        return found == null || isSuppressed(found, outer)
                ? new Anchor(scroller, null, 0, couldScroll)
                : new Anchor(scroller, found, topOf(found, scroller), couldScroll);
    }

    /** How far the layout since has moved it down. */
    double shift() {
        return box == null || !isOnPage(box) ? 0 : (double) (Math.round(topOf(box, scroller)) - Math.round(top));
    }

    private static double topOf(Box box, Element scroller) {
        return Geometry.rectIn(box, Geometry.scrollerOf(scroller), scroller.meter())
                .y();
    }

    /** The view is counted from the corner of the parent. */
    private static @Nullable Box find(Box parent, Rect view, Meter meter) {
        meter.charge(Cost.ELEMENT_SCANNED, parent.fragment().children().size());
        for (Placed child : parent.fragment().children()) {
            Box box = child.fragment().box();
            Rect own = box.reach().moved(child.x(), child.y());
            Rect seen = own.intersection(view);
            if (seen == null || seen.area() == 0 || isExcluded(box)) {
                continue;
            }
            boolean isElement = box.element() != null;
            Box inner = (isElement && seen.equals(own)) || box.isScrollContainer()
                    ? null
                    : find(box, view.moved(-child.x(), -child.y()), meter);
            if (inner != null || isElement) {
                return inner != null ? inner : box;
            }
        }
        return null;
    }

    private static boolean isExcluded(Box box) {
        BoxStyle.Position position = box.css().position;
        return position == BoxStyle.Position.FIXED
                || position == BoxStyle.Position.STICKY
                || (box.element() != null && (!isOnPage(box) || optsOut(box)));
    }

    private static boolean isOnPage(Box box) {
        Element element = box.element();
        return element != null && element.rendered() == box && Geometry.isLaidOut(element);
    }

    private static boolean optsOut(Box box) {
        return box.style().get("overflow-anchor").equals("none");
    }

    private static boolean isSuppressed(Box anchor, Box scroller) {
        for (Box box = anchor; box != null && box != scroller.parent(); box = box.parent()) {
            Style before = box.css().style;
            Style after = box.style();
            if (box.element() != null
                    && before != after
                    && SUPPRESSORS.stream().anyMatch(name -> !before.get(name).equals(after.get(name)))) {
                return true;
            }
        }
        return false;
    }
}
