package dev.loopscope.browser.page.layout.values;

/** Chromium lays out in 64ths of a pixel. */
public final class LayoutUnit {
    public static final double SMALLEST = 1 / 64.0;

    /** The largest length that its layout can hold. */
    private static final double LARGEST = 33_554_432;

    private LayoutUnit() {}

    /** Towards zero. NaN stays NaN. */
    public static double snap(double length) {
        return Double.isNaN(length) ? length : (long) (Math.max(-LARGEST, Math.min(length, LARGEST)) * 64) / 64.0;
    }

    public static double snapUp(double length) {
        return Math.ceil(length * 64) / 64;
    }

    public static double round(double length) {
        return Math.round(length * 64) / 64.0;
    }

    /** Layout writes NaN for a size that is not known. */
    public static double or(double size, double otherwise) {
        return Double.isNaN(size) ? otherwise : size;
    }

    /** The lower bound wins. A bound of NaN is none. */
    public static double clamp(double size, double least, double most) {
        double capped = size > most ? most : size;
        return capped < least ? least : capped;
    }
}
