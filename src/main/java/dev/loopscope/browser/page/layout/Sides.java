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

    public double sum(boolean across) {
        return across ? across() : down();
    }

    public double start(boolean across) {
        return across ? left : top;
    }

    public double end(boolean across) {
        return across ? right : bottom;
    }

    public Sides plus(Sides other) {
        if (other.top == 0 && other.right == 0 && other.bottom == 0 && other.left == 0) {
            return this;
        }
        return new Sides(top + other.top, right + other.right, bottom + other.bottom, left + other.left);
    }

    /** With other widths on one axis. */
    public Sides with(boolean across, double start, double end) {
        return across ? new Sides(top, end, bottom, start) : new Sides(start, right, end, left);
    }

    public Sides negated() {
        return new Sides(-top, -right, -bottom, -left);
    }

    public Sides mirroredIf(boolean mirrored) {
        return mirrored ? with(true, right, left) : this;
    }
}
