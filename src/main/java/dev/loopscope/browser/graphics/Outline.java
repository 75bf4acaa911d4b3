package dev.loopscope.browser.graphics;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import org.jspecify.annotations.Nullable;

/**
 * A path of lines and curves, under a canvas's paths and SVG's shapes alike. Points pass through the pen's transform as
 * they are added. It uses only the arithmetic of {@code java.awt}, which needs no display.
 */
public final class Outline {
    /** How near an edge counts as on it. */
    private static final double HAIR = 1e-6;

    private final Path2D.Double path = new Path2D.Double();
    private Affine pen = Affine.IDENTITY;
    private Bounds hull = Bounds.NONE;
    private int segments;

    /** The angle that one curve stands for, at most. */
    private double longestArc = Math.PI / 4;

    /** One whose arcs are as coarse as those that Chromium measures the length of path data by. */
    public static Outline withQuarterArcs() {
        Outline outline = new Outline();
        outline.longestArc = Math.PI / 2 + 0.001;
        return outline;
    }

    public void setPen(Affine transform) {
        pen = transform;
    }

    public int segments() {
        return segments;
    }

    /** A box around all its points, control points included. */
    public Bounds hull() {
        return hull;
    }

    /** Where the pen is, in its own coordinates. Null if it has yet to start. */
    public double @Nullable [] position() {
        Point2D at = path.getCurrentPoint();
        Affine back = pen.inverse();
        return at == null || back == null
                ? null
                : new double[] {back.x(at.getX(), at.getY()), back.y(at.getX(), at.getY())};
    }

    public void moveTo(double x, double y) {
        double[] p = placed(x, y);
        path.moveTo(p[0], p[1]);
    }

    /** Like every segment, it starts the path at its own first point if nothing has. */
    public void lineTo(double x, double y) {
        if (segments == 0) {
            moveTo(x, y);
        } else {
            double[] p = placed(x, y);
            path.lineTo(p[0], p[1]);
        }
    }

    /** Takes the coordinates of two points for a quadratic curve, or of three for a cubic one. */
    public void curveTo(double... points) {
        if (segments == 0) {
            moveTo(points[0], points[1]);
        }
        double[] p = placed(points.clone());
        if (p.length == 4) {
            path.quadTo(p[0], p[1], p[2], p[3]);
        } else {
            path.curveTo(p[0], p[1], p[2], p[3], p[4], p[5]);
        }
    }

    public void close() {
        if (segments > 0) {
            path.closePath();
        }
    }

    /** Adds a line to an arc's start, and the arc. The ellipse is what the transform makes of the unit circle. */
    public void arc(Affine ellipse, double start, double sweep) {
        Affine first = ellipse.times(Affine.rotation(start));
        lineTo(first.x(1, 0), first.y(1, 0));
        int pieces = (int) Math.ceil(Math.min(Math.abs(sweep), 2 * Math.PI) / longestArc);
        double handle = pieces == 0 ? 0 : 4.0 / 3 * StrictMath.tan(sweep / pieces / 4);
        Affine from = first;
        for (int i = 1; i <= pieces; i++) {
            Affine to = ellipse.times(Affine.rotation(start + sweep * i / pieces));
            curveTo(from.x(1, handle), from.y(1, handle), to.x(1, -handle), to.y(1, -handle), to.x(1, 0), to.y(1, 0));
            from = to;
        }
    }

    /** Each corner has a horizontal and a vertical radius, clockwise from the first. Signs are the sizes' own. */
    public void roundRect(double x, double y, double width, double height, double... radii) {
        double xSign = Math.copySign(1, width);
        double ySign = Math.copySign(1, height);
        moveTo(x + xSign * radii[0], y);
        for (int turn = 1; turn <= 4; turn++) {
            int corner = turn % 4;
            double rx = xSign * radii[2 * corner];
            double ry = ySign * radii[2 * corner + 1];
            double centreX = corner == 1 || corner == 2 ? x + width - rx : x + rx;
            double centreY = corner >= 2 ? y + height - ry : y + ry;
            arc(new Affine(rx, 0, 0, ry, centreX, centreY), (turn - 2) * Math.PI / 2, rx * ry == 0 ? 0 : Math.PI / 2);
        }
        close();
    }

    public void append(Outline other, Affine transform) {
        path.append(transformed(other.path, transform), false);
        hull = hull.union(transform.map(other.hull));
        segments = (int) Math.min((long) segments + other.segments, Integer.MAX_VALUE);
    }

    /** A point on an edge is inside. */
    public boolean fills(double x, double y, boolean evenOdd) {
        path.setWindingRule(evenOdd ? Path2D.WIND_EVEN_ODD : Path2D.WIND_NON_ZERO);
        return touches(path, x, y);
    }

    public boolean strokes(double x, double y, Pen stroke) {
        return touches(stroke.along(this).createStrokedShape(path), x, y);
    }

    PathIterator pieces() {
        return path.getPathIterator(null);
    }

    private static boolean touches(Shape shape, double x, double y) {
        return shape.contains(x - HAIR, y - HAIR)
                || shape.contains(x + HAIR, y - HAIR)
                || shape.contains(x - HAIR, y + HAIR)
                || shape.contains(x + HAIR, y + HAIR);
    }

    private static Shape transformed(Path2D shape, Affine transform) {
        return shape.createTransformedShape(new AffineTransform(transform.cells()));
    }

    private double[] placed(double... points) {
        for (int i = 0; i < points.length; i += 2) {
            double x = pen.x(points[i], points[i + 1]);
            points[i + 1] = pen.y(points[i], points[i + 1]);
            points[i] = x;
            hull = hull.with(x, points[i + 1]);
        }
        segments++;
        return points;
    }
}
