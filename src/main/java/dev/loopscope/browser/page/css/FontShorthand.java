package dev.loopscope.browser.page.css;

import dev.loopscope.browser.page.css.syntax.Cursor;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A value of {@code font} that script gives to a canvas or to {@code document.fonts}.
 *
 * @param size as it is specified, such as "2em"
 */
public record FontShorthand(boolean italic, boolean smallCaps, int weight, String size, String families) {
    /** DEPARTURE: where the family is {@code monospace} alone, Chromium has other sizes for the keywords. */
    private static final Map<String, Double> MONOSPACE_SIZES = Map.of(
            "xx-small",
            9.0,
            "x-small",
            10.0,
            "small",
            12.0,
            "medium",
            13.0,
            "large",
            16.0,
            "x-large",
            20.0,
            "xx-large",
            26.0,
            "xxx-large",
            39.0);

    /** Null if the text is no font, or needs an element to say what it means. */
    public static @Nullable FontShorthand parse(String text) {
        Declarations font = new Declarations();
        font.set("font", text, false);
        String size = font.get("font-size");
        if (size.isEmpty() || Properties.isGlobalKeyword(size)) {
            return null;
        }
        return new FontShorthand(
                !font.get("font-style").equals("normal"),
                font.get("font-variant-caps").equals("small-caps"),
                weightOf(font.get("font-weight")),
                size,
                font.get("font-family"));
    }

    /** In pixels. NaN unless the size is such a keyword as "large". */
    public static double monospaceSize(String size) {
        return MONOSPACE_SIZES.getOrDefault(size, Double.NaN);
    }

    /** Relative keywords count from a normal weight, which also stands for what is no weight. */
    public static int weightOf(String text) {
        double number = Cursor.over(text).next().number();
        return text.startsWith("bold") ? 700 : text.equals("lighter") ? 100 : number >= 1 ? (int) number : 400;
    }
}
