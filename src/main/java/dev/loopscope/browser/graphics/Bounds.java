package dev.loopscope.browser.graphics;

/** An upright box. One around a point or a straight line has no area, and {@link #NONE} holds nothing at all. */
public record Bounds(double left, double top, double right, double bottom) {
    private static final double FAR = Double.POSITIVE_INFINITY;

    public static final Bounds NONE = new Bounds(FAR, FAR, -FAR, -FAR);
    public static final Bounds EVERYWHERE = new Bounds(-FAR, -FAR, FAR, FAR);

    /** A negative size reaches the other way. */
    public static Bounds of(double x, double y, double width, double height) {
        return NONE.with(x, y).with(x + width, y + height);
    }

    public boolean isNone() {
        return left > right || top > bottom;
    }

    public boolean hasArea() {
        return left < right && top < bottom;
    }

    public double width() {
        return Math.max(0, right - left);
    }

    public double height() {
        return Math.max(0, bottom - top);
    }

    public Bounds with(double x, double y) {
        return union(new Bounds(x, y, x, y));
    }

    public Bounds union(Bounds other) {
        return new Bounds(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    public Bounds intersection(Bounds other) {
        return new Bounds(
                Math.max(left, other.left),
                Math.max(top, other.top),
                Math.min(right, other.right),
                Math.min(bottom, other.bottom));
    }

    public boolean covers(Bounds other) {
        return left <= other.left && top <= other.top && right >= other.right && bottom >= other.bottom;
    }

    public Bounds grown(double margin) {
        return isNone() ? this : new Bounds(left - margin, top - margin, right + margin, bottom + margin);
    }

    /** The least box of whole pixels around it. */
    public Bounds inWholePixels() {
        return new Bounds(Math.floor(left), Math.floor(top), Math.ceil(right), Math.ceil(bottom));
    }
}
