package dev.loopscope.browser.page.layout.sizing;

/**
 * The room that a float takes from lines.
 *
 * @param edge the side of its margin box that faces the lines
 */
public record Exclusion(boolean atStart, double edge, double top, double bottom) {
    public Exclusion moved(double x, double y) {
        return new Exclusion(atStart, edge + x, top + y, bottom + y);
    }
}
