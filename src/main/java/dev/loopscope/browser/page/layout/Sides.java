package dev.loopscope.browser.page.layout;

/** The four widths of a margin, border or padding. */
public record Sides(double top, double right, double bottom, double left) {
    public static final Sides NONE = new Sides(0, 0, 0, 0);

    public double across() {
        return left + right;
    }

    public double down() {
        return top + bottom;
    }

    Sides plus(Sides other) {
        return new Sides(top + other.top, right + other.right, bottom + other.bottom, left + other.left);
    }
}
