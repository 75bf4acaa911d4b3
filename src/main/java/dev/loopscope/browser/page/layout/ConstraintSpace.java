package dev.loopscope.browser.page.layout;

/**
 * What a container offers one of its children.
 *
 * @param y NaN if the container's height depends on its content
 * @param share the height, with margins, that a flex container gives it; NaN for none
 */
record ConstraintSpace(double x, double y, Fit fit, double share) {
    static final ConstraintSpace NONE = new ConstraintSpace(-1, 0, Fit.FILL);

    /** What decides a box's width, where its style does not. A share of a flex row overrides its style too. */
    enum Fit {
        FILL,
        CONTENT,
        SHARE
    }

    ConstraintSpace(double x, double y, Fit fit) {
        this(x, y, fit, Double.NaN);
    }

    ConstraintSpace with(Fit other) {
        return other == fit ? this : new ConstraintSpace(x, y, other);
    }
}
