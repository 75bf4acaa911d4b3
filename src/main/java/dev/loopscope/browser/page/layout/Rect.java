package dev.loopscope.browser.page.layout;

import dev.loopscope.browser.page.css.cascade.Lengths;
import org.jspecify.annotations.Nullable;

/** A rectangle in CSS pixels. */
public record Rect(double x, double y, double width, double height) {
    public static final Rect EMPTY = new Rect(0, 0, 0, 0);
    public static final Rect VIEWPORT = new Rect(0, 0, Lengths.VIEWPORT_WIDTH, Lengths.VIEWPORT_HEIGHT);

    public double right() {
        return x + width;
    }

    public double bottom() {
        return y + height;
    }

    public double area() {
        return width * height;
    }

    public Rect inset(Sides by) {
        return new Rect(x + by.left(), y + by.top(), Math.max(0, width - by.across()), Math.max(0, height - by.down()));
    }

    /** Null unless they overlap or touch. */
    public @Nullable Rect intersection(Rect other) {
        double left = Math.max(x, other.x);
        double top = Math.max(y, other.y);
        double across = Math.min(right(), other.right()) - left;
        double down = Math.min(bottom(), other.bottom()) - top;
        return across < 0 || down < 0 ? null : new Rect(left, top, across, down);
    }
}
