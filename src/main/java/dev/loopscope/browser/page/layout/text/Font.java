package dev.loopscope.browser.page.layout.text;

import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.css.values.Units;
import java.util.Locale;

/**
 * Measures text. The simulated machine has one serif, one sans-serif and one monospace typeface, those of DejaVu, so a
 * list of families comes down to its first generic one, and to sans-serif if it has none.
 */
public final class Font {
    /** Chromium draws no larger text. */
    private static final double LARGEST = 10_000;

    private static final int LIGHTEST_BOLD = 501;

    private final Face face;
    private final String uprightFace;
    private final double pixelsPerUnit;

    private Font(String generic, double size, boolean bold, boolean italic) {
        this.face = Face.of(generic, bold, italic);
        this.uprightFace = bold ? generic + "-bold" : generic;
        // Chromium keeps hundredths of a pixel, and its rasterizer 64ths.
        double hundredths = Math.floor((float) Math.min(size, LARGEST) * 100f) / 100;
        this.pixelsPerUnit = Math.floor(hundredths * 64) / 64 / Face.UNITS_PER_EM;
    }

    /** The families are as {@code font-family} lists them. */
    public static Font of(String families, double size, boolean bold, boolean italic) {
        return new Font(genericOf(families, "sans-serif"), size, bold, italic);
    }

    public static Font of(Style style) {
        return of(style, 1);
    }

    /** That many times as large as the style says. */
    public static Font of(Style style, double scale) {
        boolean bold = style.get("font-weight").startsWith("bold") || style.pixels("font-weight", 0) >= LIGHTEST_BOLD;
        return of(
                style.get("font-family"),
                style.fontSize() * scale,
                bold,
                !style.get("font-style").equals("normal"));
    }

    /** In pixels, on one line, with kerning. The caller charges the meter. */
    public double width(CharSequence text) {
        double width = 0;
        for (int i = 0; i < text.length(); i++) {
            width += advance(text, i);
        }
        return width;
    }

    /** What the character at that index adds to a line. The second half of a surrogate pair adds nothing. */
    public double advance(CharSequence text, int index) {
        char unit = text.charAt(index);
        if (Character.isLowSurrogate(unit)) {
            return 0;
        }
        int kerning = index + 1 < text.length() ? face.kerning(unit, text.charAt(index + 1)) : 0;
        return (face.width(Character.codePointAt(text, index)) + kerning) * pixelsPerUnit;
    }

    String uprightFace() {
        return uprightFace;
    }

    double emSize() {
        return pixelsPerUnit * Face.UNITS_PER_EM;
    }

    /** Above the baseline, in whole pixels. */
    public double ascent() {
        return (double) Math.round(face.ascent() * pixelsPerUnit);
    }

    /** Below the baseline, in whole pixels. */
    public double descent() {
        return (double) Math.round(face.descent() * pixelsPerUnit);
    }

    /** The height of a line whose {@code line-height} is {@code normal}. */
    public double height() {
        return ascent() + descent();
    }

    public double xHeight() {
        return Units.hinted(face.xHeight() / Face.UNITS_PER_EM, emSize());
    }

    /** What a text field allows for each character. */
    public double averageWidth() {
        double average = face.averageWidth() * pixelsPerUnit;
        return Math.max(average, (double) Math.round(average));
    }

    public double widest() {
        return (double) Math.round(face.widest() * pixelsPerUnit);
    }

    /** The first family of a list, in lower case and without quotes. */
    public static String firstOf(String families) {
        return families.split(",", 2)[0]
                .replace('"', ' ')
                .replace('\'', ' ')
                .strip()
                .toLowerCase(Locale.ROOT);
    }

    /** True if the list starts with one of the machine's typefaces, or with a generic name for one. */
    public static boolean isInstalled(String families) {
        return !genericOf(firstOf(families), "").isEmpty();
    }

    private static String genericOf(String families, String otherwise) {
        for (String family : families.split(",", -1)) {
            String generic =
                    switch (firstOf(family)) {
                        case "serif", "dejavu serif" -> "serif";
                        case "monospace", "dejavu sans mono" -> "monospace";
                        case "sans-serif", "system-ui", "dejavu sans" -> "sans-serif";
                        default -> "";
                    };
            if (!generic.isEmpty()) {
                return generic;
            }
        }
        return otherwise;
    }
}
