package dev.loopscope.browser.page.layout.flow;

import dev.loopscope.browser.page.layout.Sides;
import dev.loopscope.browser.page.layout.values.BoxStyle;

/** The floats that would be side by side if there were no limit to the width. */
final class FloatRow {
    private double left;
    private double right;

    double width() {
        return left + right;
    }

    /** What they add to the width of a block beside them, whose margins may lie under them. */
    double widthBeyond(Sides margin) {
        return Math.max(0, left - Math.max(0, margin.left())) + Math.max(0, right - Math.max(0, margin.right()));
    }

    void add(BoxStyle floated, double width) {
        if (isLeft(floated.get("float"))) {
            left += Math.max(0, width);
        } else {
            right += Math.max(0, width);
        }
    }

    /** Forgets those that the box goes below. */
    void clear(BoxStyle box) {
        if (box.clears) {
            boolean both = box.get("clear").equals("both");
            left = both || isLeft(box.get("clear")) ? 0 : left;
            right = both || !isLeft(box.get("clear")) ? 0 : right;
        }
    }

    void clear() {
        left = 0;
        right = 0;
    }

    private static boolean isLeft(String side) {
        return side.equals("left") || side.equals("inline-start");
    }
}
