package dev.loopscope.browser.graphics;

/** Measures along an outline. */
public interface Ruler {
    double length();

    /** Its x and y. A distance off either end gives that end. The outline is not empty. */
    double[] pointAt(double distance);
}
