package dev.loopscope.browser.page.canvas;

import dev.loopscope.browser.page.css.FontShorthand;
import dev.loopscope.browser.page.css.Properties;
import dev.loopscope.browser.page.css.Values;
import dev.loopscope.browser.page.css.cascade.Lengths;
import dev.loopscope.browser.page.css.values.Units;
import dev.loopscope.browser.page.layout.text.Font;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * The {@code font} of a context.
 *
 * @param text what script reads back
 */
record CanvasFont(String text, double size, boolean smallCaps, String families, Font face) {
    private static final double LARGEST = 10_000;

    static CanvasFont initial() {
        return new CanvasFont("10px sans-serif", 10, false, "sans-serif", Font.of("sans-serif", 10, false, false));
    }

    /** Only a relative size asks for the units, which may force style. */
    static CanvasFont of(FontShorthand given, Supplier<Units> units) {
        double size = Math.min(sizeOf(given, units), LARGEST);
        int weight = given.weight();
        String text = (given.italic() ? "italic " : "") + (weight == 400 ? "" : weight == 700 ? "bold " : weight + " ")
                + (given.smallCaps() ? "small-caps " : "") + Values.format(size) + "px " + given.families();
        return new CanvasFont(
                text,
                size,
                given.smallCaps(),
                given.families(),
                Font.of(given.families(), size, weight > 500, given.italic()));
    }

    private static double sizeOf(FontShorthand given, Supplier<Units> relative) {
        String size = given.size();
        boolean isMonospace = given.families().equals("monospace");
        if (size.endsWith("px") || size.endsWith("pt")) {
            return Lengths.pixels(size, 0, 0);
        }
        if (isMonospace && !Double.isNaN(FontShorthand.monospaceSize(size))) {
            return FontShorthand.monospaceSize(size);
        }
        Units units = relative.get();
        String computed =
                Objects.requireNonNullElse(Properties.keptWhole("font-size").computed(size, units), "100%");
        // DEPARTURE: Chromium's default size for monospace is 13px, and relative sizes follow it.
        boolean followsDefault = computed.endsWith("%") || (size.endsWith("em") && !size.endsWith("rem"));
        return Lengths.pixels(computed, units.font(), units.font()) * (isMonospace && followsDefault ? 13.0 / 16 : 1);
    }
}
