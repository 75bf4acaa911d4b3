package dev.loopscope.browser.page.css.cascade;

import dev.loopscope.browser.page.css.CssText;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Media queries, answered for a desktop screen with a mouse. Nothing about it ever changes. */
public final class MediaQuery {
    private static final Map<String, String> KEYWORDS = Map.of(
            "orientation", "landscape",
            "hover", "hover",
            "any-hover", "hover",
            "pointer", "fine",
            "any-pointer", "fine",
            "display-mode", "browser",
            "forced-colors", "none",
            "prefers-color-scheme", "light",
            "prefers-contrast", "no-preference",
            "prefers-reduced-motion", "no-preference");
    private static final Map<String, Double> SIZES = Map.of(
            "width",
            (double) Lengths.VIEWPORT_WIDTH,
            "height",
            (double) Lengths.VIEWPORT_HEIGHT,
            "aspect-ratio",
            (double) Lengths.VIEWPORT_WIDTH / Lengths.VIEWPORT_HEIGHT,
            "resolution",
            1.0,
            "pixel-ratio",
            1.0,
            "color",
            8.0);
    private static final int DEEPEST = 16;
    private static final Pattern COMPARISON = Pattern.compile("[<>]=?|=");

    private MediaQuery() {}

    public static boolean matches(String list) {
        return list.isBlank()
                || CssText.split(list.toLowerCase(Locale.ROOT), ",").stream().anyMatch(query -> query(query, 0));
    }

    private static boolean query(String query, int depth) {
        List<String> words = CssText.split(query, " \t\n");
        List<Boolean> terms = words.stream()
                .filter(word -> !word.matches("only|not|and|or"))
                .map(word -> (word.startsWith("(") && word.endsWith(")"))
                        ? inBrackets(word.substring(1, word.length() - 1).strip(), depth)
                        : word.matches("all|screen"))
                .toList();
        return words.indexOf("not") == 0 != (words.contains("or") ? terms.contains(true) : !terms.contains(false));
    }

    private static boolean inBrackets(String test, int depth) {
        boolean nested = test.startsWith("(") || test.startsWith("not ");
        return nested ? depth < DEEPEST && query(test, depth + 1) : feature(test);
    }

    private static boolean feature(String test) {
        int colon = test.indexOf(':');
        if (colon < 0) {
            return COMPARISON.matcher(test).find()
                    ? range(test)
                    : SIZES.containsKey(test)
                            || !KEYWORDS.getOrDefault(test, "none").matches("none|no-preference");
        }
        String name = test.substring(0, colon).strip().replaceAll("-webkit-|device-", "");
        String value = test.substring(colon + 1).strip();
        if (KEYWORDS.containsKey(name)) {
            return value.equals(KEYWORDS.get(name));
        }
        String comparison = name.startsWith("min-") ? ">=" : name.startsWith("max-") ? "<=" : "=";
        return range(name.replaceFirst("^(min|max)-", "") + comparison + value);
    }

    /** {@code 400px <= width < 700px} and the like. */
    private static boolean range(String test) {
        String[] sides = COMPARISON.split(test, -1);
        Matcher comparison = COMPARISON.matcher(test);
        for (int i = 0; comparison.find(); i++) {
            double difference = size(sides[i].strip()) - size(sides[i + 1].strip());
            if (Double.isNaN(difference)
                    || !comparison.group().contains(difference < 0 ? "<" : difference > 0 ? ">" : "=")) {
                return false;
            }
        }
        return true;
    }

    private static double size(String side) {
        return SIZES.containsKey(side)
                ? SIZES.get(side)
                : Lengths.pixels(
                        "calc(" + side.replaceFirst("(dppx|(?<=\\d)x)$", "") + ")", Double.NaN, Lengths.ROOT_FONT);
    }
}
