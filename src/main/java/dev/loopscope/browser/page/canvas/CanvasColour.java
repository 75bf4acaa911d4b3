package dev.loopscope.browser.page.canvas;

import dev.loopscope.browser.graphics.NumberScanner;
import dev.loopscope.browser.page.css.colors.Colors;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A colour as a canvas keeps it.
 *
 * @param text what script reads back
 * @param pixel as a {@link Picture} has it, and unknown for a colour outside sRGB's own notations
 */
record CanvasColour(String text, long pixel) {
    static final CanvasColour BLACK = new CanvasColour("#000000", 0xFF);
    static final CanvasColour TRANSPARENT = new CanvasColour("rgba(0, 0, 0, 0)", 0);

    /** Null if the text is no colour. */
    static @Nullable CanvasColour parse(String given, Supplier<String> currentColour) {
        String computed = Colors.computed(given);
        if (computed != null && computed.contains("currentcolor")) {
            computed = Colors.computed(computed.replace("currentcolor", currentColour.get()));
        }
        if (computed == null || !computed.startsWith("rgb")) {
            return computed == null ? null : new CanvasColour(computed, Picture.UNKNOWN);
        }
        double[] channels = NumberScanner.numbersIn(computed.substring(computed.indexOf('(') + 1));
        int alpha = channels.length == 3 ? 255 : (int) Math.round(channels[3] * 255);
        long pixel = Picture.premultiplied((int) channels[0], (int) channels[1], (int) channels[2], alpha);
        return new CanvasColour(
                alpha == 255 ? "#" + Long.toHexString(1 << 24 | pixel >> 8).substring(1) : computed, pixel);
    }
}
