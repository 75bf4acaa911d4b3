package dev.loopscope.browser.page.layout;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A rectangle in CSS pixels. */
public record Rect(double x, double y, double width, double height) {
    public static final Rect EMPTY = new Rect(0, 0, 0, 0);

    public double right() {
        return x + width;
    }

    public double bottom() {
        return y + height;
    }

    public double start(boolean across) {
        return across ? x : y;
    }

    public double end(boolean across) {
        return across ? right() : bottom();
    }

    public double size(boolean across) {
        return across ? width : height;
    }

    public Rect moved(double across, double down) {
        return new Rect(x + across, y + down, width, height);
    }

    public Rect union(Rect other) {
        double left = Math.min(x, other.x);
        double top = Math.min(y, other.y);
        return new Rect(left, top, Math.max(right(), other.right()) - left, Math.max(bottom(), other.bottom()) - top);
    }

    /** Those with no area do not count. If all are so, it is the last. */
    public static Rect boundsOf(List<Rect> rects) {
        Rect bounds = EMPTY;
        for (Rect rect : rects) {
            bounds = bounds.area() == 0 ? rect : rect.area() == 0 ? bounds : bounds.union(rect);
        }
        return bounds;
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
