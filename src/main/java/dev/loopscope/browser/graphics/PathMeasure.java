package dev.loopscope.browser.graphics;

import java.awt.geom.PathIterator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** An outline's length, the points along it, and the tight box around it. */
public final class PathMeasure implements Ruler {
    private static final int STEPS_IN_A_CURVE = 48;

    /** A line or a curve: the coordinates of its points, from its start to its end, and the length of all before it. */
    private static final class Piece {
        final double[] xs;
        final double[] ys;
        final double start;

        Piece(double[] xs, double[] ys, double start) {
            this.xs = xs;
            this.ys = ys;
            this.start = start;
        }

        int steps() {
            return xs.length == 2 ? 1 : STEPS_IN_A_CURVE;
        }

        double lengthOf(int step) {
            double from = (double) step / steps();
            double to = (double) (step + 1) / steps();
            double chord = distance(from, to);
            if (steps() == 1) {
                return chord;
            }
            // Halving a chord takes away three quarters of its error, so the rest can be foreseen.
            double halves = distance(from, (from + to) / 2) + distance((from + to) / 2, to);
            return halves + (halves - chord) / 3;
        }

        private double distance(double from, double to) {
            double across = at(xs, to) - at(xs, from);
            double down = at(ys, to) - at(ys, from);
            return Math.sqrt(across * across + down * down);
        }
    }

    private final List<Piece> pieces = new ArrayList<>();
    private Bounds bounds = Bounds.NONE;
    private double length;

    public PathMeasure(Outline outline) {
        double[] p = new double[6];
        double[] first = {0, 0};
        double[] last = first;
        for (PathIterator path = outline.pieces(); !path.isDone(); path.next()) {
            int kind = path.currentSegment(p);
            double[] points = kind == PathIterator.SEG_CLOSE ? first : Arrays.copyOf(p, 2 * Math.max(1, kind));
            first = kind == PathIterator.SEG_MOVETO ? points : first;
            if (kind != PathIterator.SEG_MOVETO || pieces.isEmpty()) {
                add(kind == PathIterator.SEG_MOVETO ? points : last, points);
            }
            last = Arrays.copyOfRange(points, points.length - 2, points.length);
        }
    }

    public Bounds bounds() {
        return bounds;
    }

    @Override
    public double length() {
        return length;
    }

    @Override
    public double[] pointAt(double distance) {
        int found = Collections.binarySearch(
                pieces,
                new Piece(new double[0], new double[0], distance),
                Comparator.comparingDouble(each -> each.start));
        Piece piece = pieces.get(found >= 0 ? found : Math.max(0, -found - 2));
        double left = Math.max(0, distance - piece.start);
        int step = 0;
        for (; step < piece.steps() - 1 && left > piece.lengthOf(step); step++) {
            left -= piece.lengthOf(step);
        }
        double t = (step + (left < piece.lengthOf(step) ? left / piece.lengthOf(step) : 1)) / piece.steps();
        return new double[] {at(piece.xs, t), at(piece.ys, t)};
    }

    private void add(double[] start, double[] rest) {
        Piece piece = new Piece(axis(start, rest, 0), axis(start, rest, 1), length);
        pieces.add(piece);
        for (int step = 0; step < piece.steps(); step++) {
            length += piece.lengthOf(step);
        }
        for (double[] times : List.of(new double[] {0, 1}, turningPoints(piece.xs), turningPoints(piece.ys))) {
            for (double t : times) {
                bounds = t >= 0 && t <= 1 ? bounds.with(at(piece.xs, t), at(piece.ys, t)) : bounds;
            }
        }
    }

    private static double[] axis(double[] start, double[] rest, int axis) {
        double[] values = new double[1 + rest.length / 2];
        Arrays.setAll(values, i -> i == 0 ? start[axis] : rest[2 * (i - 1) + axis]);
        return values;
    }

    private static double at(double[] v, double t) {
        double s = 1 - t;
        return switch (v.length) {
            case 2 -> s * v[0] + t * v[1];
            case 3 -> s * s * v[0] + 2 * s * t * v[1] + t * t * v[2];
            default -> s * s * s * v[0] + 3 * s * t * (s * v[1] + t * v[2]) + t * t * t * v[3];
        };
    }

    /** Where the derivative is zero. A root that does not exist is NaN or infinite. */
    private static double[] turningPoints(double[] v) {
        if (v.length == 2) {
            return new double[0];
        }
        double a = v.length == 3 ? 0 : v[3] - 3 * v[2] + 3 * v[1] - v[0];
        double b = (v.length == 3 ? 1 : 2) * (v[2] - 2 * v[1] + v[0]);
        double c = v[1] - v[0];
        double q = -(b + Math.copySign(Math.sqrt(b * b - 4 * a * c), b)) / 2;
        return new double[] {q / a, c / q};
    }
}
