package dev.loopscope.browser.rendering.layout;

/**
 * What a container offers one of its children.
 *
 * @param y NaN if the container's height depends on its content
 * @param share the height, with margins, that a flex container gives it; NaN for none
 */
record Room(double x, double y, Fit fit, double share) {
    static final Room NONE = new Room(-1, 0, Fit.FILL);

    /** What decides a box's width, where its style does not. A share of a flex row overrides its style too. */
    enum Fit {
        FILL,
        CONTENT,
        SHARE
    }

    Room(double x, double y, Fit fit) {
        this(x, y, fit, Double.NaN);
    }

    Room with(Fit other) {
        return other == fit ? this : new Room(x, y, other);
    }
}
