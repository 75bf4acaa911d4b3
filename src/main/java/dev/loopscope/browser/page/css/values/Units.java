package dev.loopscope.browser.page.css.values;

import dev.loopscope.browser.page.Viewport;
import org.jspecify.annotations.Nullable;

/**
 * What relative <a href="https://drafts.csswg.org/css-values-4/#lengths">units</a> are measured against, in pixels. A
 * NaN leaves its units as they are.
 *
 * @param whole what a percentage is of
 * @param digit the width of the font's "0"
 */
public record Units(
        double whole,
        double font,
        double digit,
        double line,
        double rootFont,
        double viewportWidth,
        double viewportHeight,
        double containerWidth,
        double containerHeight) {
    public static final double DEFAULT_FONT = 16;

    public static final Units UNKNOWN = new Units(
            Double.NaN, Double.NaN, Double.NaN, Double.NaN, Double.NaN, Double.NaN, Double.NaN, Double.NaN, Double.NaN);

    /** The default font's digits, its "x" and its capitals, in ems. */
    private static final double DIGIT = 1303 / 2048.0;

    private static final double X_HEIGHT = 1120 / 2048.0;
    private static final double CAP_HEIGHT = 1493 / 2048.0;

    /** How far round letters reach above the x-height, in ems. */
    private static final double OVERSHOOT = 28 / 2048.0;

    private static final double LARGEST_HINTED_PX = 35;
    private static final Units ONES = new Units(1, 1, 1, 1, 1, 1, 1, 1, 1);

    /** For what belongs to no element, such as a media query. */
    public static Units of(Viewport viewport) {
        double width = viewport.width();
        double height = viewport.height();
        return new Units(Double.NaN, DEFAULT_FONT, Double.NaN, Double.NaN, DEFAULT_FONT, width, height, width, height)
                .withFont(DEFAULT_FONT, DEFAULT_FONT);
    }

    public Units withFont(double size, double rootSize) {
        return new Units(
                whole,
                size,
                DIGIT * size,
                normalLine(size),
                rootSize,
                viewportWidth,
                viewportHeight,
                containerWidth,
                containerHeight);
    }

    /** The height of a line of the default font, whose ascent and descent are rounded apart. */
    private static double normalLine(double size) {
        return Math.rint(size * 1901 / 2048) + Math.rint(size * 483 / 2048);
    }

    public Units withDigit(double width) {
        return new Units(
                whole, font, width, line, rootFont, viewportWidth, viewportHeight, containerWidth, containerHeight);
    }

    public Units withLine(double height) {
        return new Units(
                whole, font, digit, height, rootFont, viewportWidth, viewportHeight, containerWidth, containerHeight);
    }

    public Units withWhole(double pixels) {
        return new Units(
                pixels, font, digit, line, rootFont, viewportWidth, viewportHeight, containerWidth, containerHeight);
    }

    public Units withContainer(double width, double height) {
        return new Units(whole, font, digit, line, rootFont, viewportWidth, viewportHeight, width, height);
    }

    /** The unit that all of its kind convert to: "px", "s", "deg", "dppx", "fr", "%", or "" for a number. Null if it is no unit. */
    public static @Nullable String canonical(String unit) {
        return switch (unit) {
            case "", "%", "fr" -> unit;
            case "s", "ms" -> "s";
            case "deg", "grad", "rad", "turn" -> "deg";
            case "dppx", "x", "dpi", "dpcm" -> "dppx";
            default -> Double.isNaN(ONES.sizeOf(unit)) ? null : "px";
        };
    }

    /** One of that unit in its {@link #canonical} unit, or one percent in pixels. NaN if that is not known. */
    public double sizeOf(String unit) {
        return switch (unit) {
            case "px", "", "s", "deg", "dppx", "x", "fr" -> 1;
            case "%" -> whole / 100;
            case "em", "ic" -> font;
            case "rem", "ric" -> rootFont;
            case "ch" -> digit;
            case "ex" -> hinted(X_HEIGHT, font);
            case "rch" -> DIGIT * rootFont;
            case "rex" -> hinted(X_HEIGHT, rootFont);
            case "cap" -> hinted(CAP_HEIGHT, font);
            case "lh" -> line;
            case "rlh" -> normalLine(rootFont);
            case "vw", "dvw", "svw", "lvw", "vi", "dvi", "svi", "lvi" -> viewportWidth / 100;
            case "vh", "dvh", "svh", "lvh", "vb", "dvb", "svb", "lvb" -> viewportHeight / 100;
            case "vmin", "dvmin", "svmin", "lvmin" -> Math.min(viewportWidth, viewportHeight) / 100;
            case "vmax", "dvmax", "svmax", "lvmax" -> Math.max(viewportWidth, viewportHeight) / 100;
            case "cqw", "cqi" -> containerWidth / 100;
            case "cqh", "cqb" -> containerHeight / 100;
            case "cqmin" -> Math.min(containerWidth, containerHeight) / 100;
            case "cqmax" -> Math.max(containerWidth, containerHeight) / 100;
            case "pt" -> 96 / 72.0;
            case "pc" -> 16;
            case "in" -> 96;
            case "cm" -> 96 / 2.54;
            case "mm" -> 96 / 25.4;
            case "q" -> 96 / 101.6;
            case "ms" -> 0.001;
            case "grad" -> 0.9;
            case "rad" -> 180 / Math.PI;
            case "turn" -> 360;
            case "dpi" -> 1 / 96.0;
            case "dpcm" -> 2.54 / 96;
            default -> Double.NaN;
        };
    }

    /** An x-height, given in ems, in whole pixels. At text sizes, hinting rounds up from three eighths of a pixel. */
    public static double hinted(double xHeight, double fontSize) {
        return fontSize > LARGEST_HINTED_PX
                ? Math.rint(xHeight * fontSize)
                : Math.floor((xHeight + OVERSHOOT) * fontSize + 0.625);
    }
}
