package dev.loopscope.browser.page.layout.sizing;

import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.layout.Sides;
import org.jspecify.annotations.Nullable;

/**
 * A fragment, with the corner of its border box from that of the fragment that holds it.
 *
 * @param area the grid area that it is in, if any
 * @param afterIgnored CSS that layout ignores in a box that was placed before it
 */
public record Placed(
        Fragment fragment,
        double x,
        double y,
        Sides margin,
        @Nullable Rect area,
        @Nullable String afterIgnored) {
    public Rect rect() {
        return new Rect(x, y, fragment.width(), fragment.height());
    }

    /** Its margin box or grid area, where it would be without a relative position. */
    public Rect flowRect() {
        return area != null
                ? area
                : rect().moved(-relativeShift(true), -relativeShift(false)).inset(margin.negated());
    }

    public double relativeShift(boolean across) {
        Box parent = fragment.box.parent();
        boolean mirrored = across && parent != null && parent.css().rightToLeft;
        double whole = across ? fragment.space.baseWidth() : fragment.space.baseHeight();
        return fragment.box.css().relativeShift(across, whole, mirrored);
    }

    Placed lowered(double by) {
        return new Placed(fragment, x, y + by, margin, area, afterIgnored);
    }
}
