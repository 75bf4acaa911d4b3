package dev.loopscope.browser.graphics;

import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;

/**
 * Measures along an ellipse or a rounded rectangle.
 *
 * <p>DEPARTURE: Chromium adds up chords that stay within half a pixel of each corner, so a circle is shorter than 2πr.
 */
public final class ChordRuler implements Ruler {
    private static final double TOLERANCE = 0.5;
    private static final double SHORTEST_SPAN = 1.0 / 1024;

    /** The way from each corner to the next, clockwise from the top left, as x and y. */
    private static final List<List<Integer>> WAYS =
            List.of(List.of(1, 0), List.of(0, 1), List.of(-1, 0), List.of(0, -1));

    /** A part of a curve that counts as straight, and the length of all before it. */
    private record Chord(DoubleFunction<Point2D> curve, double from, double to, double start, double length) {}

    private final List<Chord> chords = new ArrayList<>();
    private double length;

    /** An ellipse starts at its right end, and a rectangle on its top side. */
    public ChordRuler(Bounds box, double radiusX, double radiusY, boolean isEllipse) {
        double rx = radiusY == 0 ? 0 : Math.min(radiusX, box.width() / 2);
        double ry = radiusX == 0 ? 0 : Math.min(radiusY, box.height() / 2);
        for (int turn = 0; turn < 4; turn++) {
            int side = (turn + (isEllipse ? 1 : 0)) % 4;
            Point2D corner = corner(box, side + 1);
            Point2D start = moved(corner(box, side), side, rx, ry);
            Point2D bend = moved(corner, side + 2, rx, ry);
            Point2D end = moved(corner, side + 1, rx, ry);
            add(t -> blend(start, start, bend, 1 - t, 0, t), 0, 1);
            add(t -> blend(bend, corner, end, (1 - t) * (1 - t), Math.sqrt(2) * t * (1 - t), t * t), 0, 1);
        }
    }

    @Override
    public double length() {
        return length;
    }

    @Override
    public double[] pointAt(double distance) {
        Chord chord = chords.stream()
                .filter(each -> distance <= each.start + each.length)
                .findFirst()
                .orElse(chords.get(chords.size() - 1));
        double share = chord.length == 0 ? 0 : Math.max(0, Math.min(1, (distance - chord.start) / chord.length));
        Point2D point = chord.curve.apply(chord.from + share * (chord.to - chord.from));
        return new double[] {point.getX(), point.getY()};
    }

    private void add(DoubleFunction<Point2D> curve, double from, double to) {
        Point2D first = curve.apply(from);
        Point2D middle = curve.apply((from + to) / 2);
        Point2D last = curve.apply(to);
        double bulge = Math.max(
                Math.abs(middle.getX() - (first.getX() + last.getX()) / 2),
                Math.abs(middle.getY() - (first.getY() + last.getY()) / 2));
        if (bulge > TOLERANCE && to - from > SHORTEST_SPAN) {
            add(curve, from, (from + to) / 2);
            add(curve, (from + to) / 2, to);
        } else {
            chords.add(new Chord(curve, from, to, length, first.distance(last)));
            length += first.distance(last);
        }
    }

    private static Point2D corner(Bounds box, int index) {
        return new Point2D.Double(
                index % 4 == 1 || index % 4 == 2 ? box.right() : box.left(), index % 4 >= 2 ? box.bottom() : box.top());
    }

    private static Point2D moved(Point2D point, int way, double rx, double ry) {
        return new Point2D.Double(
                point.getX() + rx * WAYS.get(way % 4).get(0),
                point.getY() + ry * WAYS.get(way % 4).get(1));
    }

    /** The mean of three points, by those weights. */
    private static Point2D blend(Point2D a, Point2D b, Point2D c, double ofA, double ofB, double ofC) {
        double sum = ofA + ofB + ofC;
        return new Point2D.Double(
                (ofA * a.getX() + ofB * b.getX() + ofC * c.getX()) / sum,
                (ofA * a.getY() + ofB * b.getY() + ofC * c.getY()) / sum);
    }
}
