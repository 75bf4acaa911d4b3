package dev.loopscope.browser.page.scrolling;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Geometry;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.layout.Sides;
import dev.loopscope.browser.page.layout.values.BoxStyle;

/** What {@code scroll-margin} adds to a box and {@code scroll-padding} takes from a scroller. */
final class ScrollEdges {
    private ScrollEdges() {}

    static Sides margin(Box box) {
        return sides(box.css(), "scroll-margin-", Rect.EMPTY);
    }

    /** For the root it is the viewport's. */
    static Sides padding(Element scroller) {
        return sides(Box.of(scroller).css(), "scroll-padding-", Geometry.visibleArea(scroller));
    }

    private static Sides sides(BoxStyle css, String prefix, Rect whole) {
        return new Sides(
                css.length(prefix + "top").orZero(whole.height()),
                css.length(prefix + "right").orZero(whole.width()),
                css.length(prefix + "bottom").orZero(whole.height()),
                css.length(prefix + "left").orZero(whole.width()));
    }
}
