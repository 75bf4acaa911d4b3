package dev.loopscope.browser.page.layout;

import dev.loopscope.browser.page.layout.sizing.Fragment;
import dev.loopscope.browser.page.layout.values.BoxStyle;
import dev.loopscope.browser.page.layout.values.Display;
import dev.loopscope.browser.page.layout.values.LayoutUnit;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How far <a href="https://drafts.csswg.org/css-position/#stickypos-insets">sticky positioning</a> moves a box now. */
final class Sticky {
    private Sticky() {}

    static double offset(Box box, boolean across) {
        return box.css().position == BoxStyle.Position.STICKY
                ? offset(box, across, originOf(box.container, across))
                : 0;
    }

    /** Where a box is in its scroller's content; zero for the scroller itself. */
    private static double originOf(@Nullable Box box, boolean across) {
        if (box == null || isScroller(box)) {
            return 0;
        }
        double outer = originOf(box.container, across);
        boolean sticks = box.css().position == BoxStyle.Position.STICKY;
        return outer + box.placed().rect().start(across) + (sticks ? offset(box, across, outer) : 0);
    }

    private static double offset(Box box, boolean across, double containerOrigin) {
        Box scroller = box;
        boolean fixed;
        do {
            fixed = scroller.css().position == BoxStyle.Position.FIXED;
            scroller = Objects.requireNonNull(scroller.container);
        } while (!isScroller(scroller));
        Rect port = scroller.fragment().contentBox();
        double scrolled = fixed && scroller.isViewport() ? 0 : across ? scroller.scrollX : scroller.scrollY;
        double portStart = port.start(across) + scrolled - containerOrigin;
        Rect own = box.placed().rect();
        Rect limits =
                limitsOf(box).inset(box.css().margin.of(box.fragment().space().baseWidth()));
        double start = portStart + box.css().inset.start(across).of(port.size(across)) - own.start(across);
        double end =
                portStart + port.size(across) - box.css().inset.end(across).of(port.size(across)) - own.end(across);
        if (start > 0) {
            return Math.min(start, Math.max(0, limits.end(across) - own.end(across)));
        }
        return end < 0
                ? Math.max(LayoutUnit.clamp(end, start, 0), Math.min(0, limits.start(across) - own.start(across)))
                : 0;
    }

    /**
     * Its containing block, from the corner of its container. For a part of a table that is the whole table.
     *
     * <p>DEPARTURE: for a grid item it is the whole grid, where the standard has the item's area.
     */
    private static Rect limitsOf(Box box) {
        Box holder = Objects.requireNonNull(box.container);
        double x = 0;
        double y = 0;
        while (holder.container != null && isPassedThrough(holder)) {
            x -= holder.placed().x();
            y -= holder.placed().y();
            holder = holder.container;
        }
        Fragment outer = holder.fragment();
        return (holder.isScrollContainer() ? Overflow.of(holder).inset(outer.padding()) : outer.contentBox())
                .moved(x, y);
    }

    private static boolean isPassedThrough(Box box) {
        Display display = box.css().display;
        return display == Display.ROW
                || display == Display.ROW_GROUP
                || (display == Display.FLOW && box.css().isAnonymous());
    }

    private static boolean isScroller(Box box) {
        return box.isViewport() || box.isScrollContainer();
    }
}
