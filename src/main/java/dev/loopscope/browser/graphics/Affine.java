package dev.loopscope.browser.graphics;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A transform of the plane, with the cells named as in {@code matrix(a, b, c, d, e, f)}. */
public record Affine(double a, double b, double c, double d, double e, double f) {
    public static final Affine IDENTITY = new Affine(1, 0, 0, 1, 0, 0);

    public static Affine of(double... cells) {
        return new Affine(cells[0], cells[1], cells[2], cells[3], cells[4], cells[5]);
    }

    public static Affine translation(double x, double y) {
        return new Affine(1, 0, 0, 1, x, y);
    }

    public static Affine scaling(double x, double y) {
        return new Affine(x, 0, 0, y, 0, 0);
    }

    public static Affine rotation(double radians) {
        double sin = StrictMath.sin(radians);
        double cos = StrictMath.cos(radians);
        return new Affine(cos, sin, -sin, cos, 0, 0);
    }

    /** Quarter turns are exact. */
    public static Affine rotationInDegrees(double degrees) {
        Affine turn = rotation(Math.toRadians(degrees % 360));
        return degrees % 90 == 0
                ? of(Arrays.stream(turn.cells())
                        .map(cell -> Math.rint(cell) + 0.0)
                        .toArray())
                : turn;
    }

    public static Affine skew(double xDegrees, double yDegrees) {
        return new Affine(
                1, StrictMath.tan(Math.toRadians(yDegrees)), StrictMath.tan(Math.toRadians(xDegrees)), 1, 0, 0);
    }

    /** The transform that applies the other first, and then this. */
    public Affine times(Affine other) {
        return new Affine(
                a * other.a + c * other.b,
                b * other.a + d * other.b,
                a * other.c + c * other.d,
                b * other.c + d * other.d,
                x(other.e, other.f),
                y(other.e, other.f));
    }

    public double x(double x, double y) {
        return a * x + c * y + e;
    }

    public double y(double x, double y) {
        return b * x + d * y + f;
    }

    /** Null if it flattens the plane. */
    public @Nullable Affine inverse() {
        double det = a * d - b * c;
        return det == 0 || !Double.isFinite(det)
                ? null
                : new Affine(d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det);
    }

    /** The upright box around what becomes of that one. */
    public Bounds map(Bounds box) {
        return box.isNone()
                ? box
                : Bounds.NONE
                        .with(x(box.left(), box.top()), y(box.left(), box.top()))
                        .with(x(box.right(), box.top()), y(box.right(), box.top()))
                        .with(x(box.left(), box.bottom()), y(box.left(), box.bottom()))
                        .with(x(box.right(), box.bottom()), y(box.right(), box.bottom()));
    }

    public boolean isUpright() {
        return b == 0 && c == 0;
    }

    public double[] cells() {
        return new double[] {a, b, c, d, e, f};
    }
}
