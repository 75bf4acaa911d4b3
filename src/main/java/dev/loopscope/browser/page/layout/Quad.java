package dev.loopscope.browser.page.layout;

import dev.loopscope.browser.graphics.Affine;

/** The corners of a rectangle on its way through transforms. Each step changes it in place. */
final class Quad {
    private final double[] points;

    private Quad(double... points) {
        this.points = points;
    }

    static Quad of(Rect rect) {
        return new Quad(
                rect.x(),
                rect.y(),
                0,
                rect.right(),
                rect.y(),
                0,
                rect.right(),
                rect.bottom(),
                0,
                rect.x(),
                rect.bottom(),
                0);
    }

    Quad through(Matrix transform) {
        for (int at = 0; at < points.length; at += 3) {
            transform.apply(points, at);
        }
        return this;
    }

    void move(double x, double y, boolean flattens) {
        for (int at = 0; at < points.length; at += 3) {
            points[at] += x;
            points[at + 1] += y;
            points[at + 2] = flattens ? 0 : points[at + 2];
        }
    }

    /** The transform that makes it of a unit square at the origin. */
    Affine ofUnitSquare() {
        return new Affine(
                points[3] - points[0],
                points[4] - points[1],
                points[9] - points[0],
                points[10] - points[1],
                points[0],
                points[1]);
    }

    /** In single precision, as Chromium's. */
    Rect bounds() {
        float left = extreme(0, -1);
        float top = extreme(1, -1);
        return new Rect(left + 0.0, top + 0.0, extreme(0, 1) - left, extreme(1, 1) - top);
    }

    /** True if the point is on the same side of all four edges. */
    boolean contains(double x, double y) {
        int sides = 0;
        for (int at = 0; at < points.length; at += 3) {
            int next = (at + 3) % points.length;
            double cross = (points[next] - points[at]) * (y - points[at + 1])
                    - (points[next + 1] - points[at + 1]) * (x - points[at]);
            sides |= cross > 0 ? 1 : cross < 0 ? 2 : 0;
        }
        Rect bounds = bounds();
        return (sides == 1 || sides == 2) && x < bounds.right() && y < bounds.bottom();
    }

    private float extreme(int axis, int sign) {
        double most = Double.NEGATIVE_INFINITY;
        for (int at = axis; at < points.length; at += 3) {
            most = Math.max(most, sign * points[at]);
        }
        return (float) (sign * most);
    }
}
