package dev.loopscope.browser.page.layout.text;

import dev.loopscope.browser.graphics.Bounds;
import dev.loopscope.browser.graphics.NumberScanner;
import dev.loopscope.js.Bundled;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** The box around each printable ASCII glyph, as {@code tools/glyph-outlines.html} measures it. */
public final class GlyphOutlines {
    private static final double UNITS_PER_EM = 250;
    private static final Map<String, double[]> BY_FACE = Bundled.text(GlyphOutlines.class, "outlines.txt")
            .lines()
            .collect(Collectors.toUnmodifiableMap(
                    line -> line.substring(0, line.indexOf(' ')),
                    line -> NumberScanner.numbersIn(line.substring(line.indexOf(' ')))));

    private GlyphOutlines() {}

    /** False if {@link #around} takes an "H" for some of it. */
    public static boolean knows(String text) {
        return text.chars().allMatch(unit -> unit >= ' ' && unit <= '~');
    }

    /** From the start of the baseline. Each glyph covers whole pixels: rounded outwards across, and to the nearest down. */
    public static Bounds around(Font font, String text, double letterSpacing) {
        double[] boxes = Objects.requireNonNull(BY_FACE.get(font.uprightFace()));
        double scale = font.emSize() / UNITS_PER_EM;
        Bounds ink = Bounds.NONE;
        double pen = 0;
        for (int i = 0; i < text.length(); i++) {
            char unit = text.charAt(i);
            int at = 4 * ((unit > ' ' && unit <= '~' ? unit : 'H') - '!');
            if (unit != ' ') {
                ink = ink.union(new Bounds(
                        pen + Math.floor(boxes[at] * scale),
                        Math.rint(boxes[at + 1] * scale),
                        pen + Math.ceil(boxes[at + 2] * scale),
                        Math.rint(boxes[at + 3] * scale)));
            }
            pen += font.advance(text, i) + letterSpacing;
        }
        return ink;
    }
}
