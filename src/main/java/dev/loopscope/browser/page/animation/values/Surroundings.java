package dev.loopscope.browser.page.animation.values;

/** What interpolation needs to know of the element whose values it combines. */
public interface Surroundings {
    String currentColor();

    /** True if {@code interpolate-size} lets a size such as {@code auto} be interpolated. */
    boolean interpolatesSizeKeywords();

    /** Of its border box, which a transform's percentages refer to. */
    double width();

    double height();

    /** The 16 numbers of a transform of a box of that size, in the order of {@code matrix3d()}. */
    double[] matrixOf(String transform, double width, double height);

    /** A size such as {@code auto} was combined, which is right only at the two ends. */
    void approximatedSize();
}
