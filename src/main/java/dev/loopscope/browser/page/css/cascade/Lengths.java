package dev.loopscope.browser.page.css.cascade;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** CSS lengths, in pixels. */
public final class Lengths {
    public static final int VIEWPORT_WIDTH = 1280;
    public static final int VIEWPORT_HEIGHT = 720;
    static final double ROOT_FONT = 16;
    public static final String NUMBER = "[-+]?(?:\\d{1,20}(?:\\.\\d{1,30})?|\\.\\d{1,30})(?:e[-+]?\\d{1,3})?";

    /** The largest length that Chromium's layout can hold. */
    private static final double LARGEST = 33_554_428;

    private static final Pattern LENGTH = Pattern.compile("(" + NUMBER + ")([a-z%]{0,5})");

    private Lengths() {}

    /** NaN for {@code auto}, for what is no length, and for a percentage of NaN.  */
    public static double pixels(String value, double whole, double fontSize) {
        double pixels = value.endsWith(")")
                ? Calculation.of(value, term -> single(term, whole, fontSize))
                : single(value, whole, fontSize);
        return Math.max(-LARGEST, Math.min(pixels, LARGEST));
    }

    /** A CSS time in milliseconds; NaN if it is none. */
    public static double milliseconds(String value) {
        Matcher time = LENGTH.matcher(value);
        return time.matches() && time.group(2).matches("m?s")
                ? Double.parseDouble(time.group(1)) * (time.group(2).equals("s") ? 1000 : 1)
                : Double.NaN;
    }

    private static double single(String value, double whole, double fontSize) {
        Matcher length = LENGTH.matcher(value);
        if (!length.matches()) {
            return Double.NaN;
        }
        double unit =
                switch (length.group(2)) {
                    case "px", "" -> 1;
                    case "%" -> whole / 100;
                    case "em" -> fontSize;
                    case "rem" -> ROOT_FONT;
                    case "ch", "ex" -> fontSize / 2;
                    case "vw", "vmax", "dvw" -> VIEWPORT_WIDTH / 100.0;
                    case "vh", "vmin", "dvh", "svh", "lvh" -> VIEWPORT_HEIGHT / 100.0;
                    case "pt" -> 4 / 3.0;
                    case "in" -> 96;
                    case "cm" -> 96 / 2.54;
                    case "mm" -> 96 / 25.4;
                    default -> Double.NaN;
                };
        return Double.parseDouble(length.group(1)) * unit;
    }
}
