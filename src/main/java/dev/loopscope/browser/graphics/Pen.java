package dev.loopscope.browser.graphics;

import java.awt.BasicStroke;
import java.util.List;

/**
 * How an outline is stroked, in the words that a canvas and SVG share.
 *
 * @param dashes the lengths of dashes and gaps by turns; none for a solid line
 */
public record Pen(double width, String cap, String join, double miterLimit, List<Double> dashes, double dashOffset) {
    /** A line with more dashes counts as solid. */
    private static final double MOST_DASHES = 1e5;

    BasicStroke along(Outline outline) {
        float[] pattern = new float[2 * dashes.size()];
        double period = 0;
        for (int i = 0; i < pattern.length; i++) {
            pattern[i] = dashes.get(i % dashes.size()).floatValue();
            period += pattern[i];
        }
        boolean isDashed = period > 0
                && Double.isFinite(period)
                && new PathMeasure(outline).length() / period * dashes.size() < MOST_DASHES;
        return new BasicStroke(
                (float) width,
                Math.max(0, List.of("butt", "round", "square").indexOf(cap)),
                Math.max(0, List.of("miter", "round", "bevel").indexOf(join)),
                (float) Math.max(1, miterLimit),
                isDashed ? pattern : null,
                isDashed ? (float) ((dashOffset % period + period) % period) : 0);
    }
}
