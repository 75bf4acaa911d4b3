package dev.loopscope.browser.page.canvas;

import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.layout.text.Font;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.DoubleSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The {@code font} of a context.
 *
 * @param text what script reads back
 */
record CanvasFont(String text, double size, String families, Font face) {
    private static final Pattern SHORTHAND = Pattern.compile(
            "((?:(?:[a-z-]++|\\d{1,4}+)\\s++){0,4}?)(?:(\\d*+\\.?\\d*+(?<=\\d)(?:e[-+]?\\d++)?)([a-z]++|%)"
                    + "|((?:x{1,3}-)?(?:small|large)(?:r|er)?|medium))(?:\\s*+/\\s*+[\\w.%]++)?\\s*+(?:(?<=\\s)|(?=[\"']))(\\S.*+)",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    private static final Pattern FAMILY =
            Pattern.compile("\\G\\s*+(?:\"([^\"]*+)\"|'([^']*+)'|(-?+[\\p{L}_][-\\p{L}\\w ]*+))\\s*+(?:,(?!\\s*+$)|$)");
    private static final Pattern IDENTIFIER = Pattern.compile("-?+[\\p{L}_][-\\p{L}\\w]*+");
    private static final Pattern STRETCH = Pattern.compile("(?:(?:ultra|extra|semi)-)?(?:condensed|expanded)");
    private static final Set<String> GENERIC =
            Set.of("serif", "sans-serif", "monospace", "cursive", "fantasy", "system-ui", "math");
    private static final Map<String, Double> KEYWORD_SIZES = Map.of(
            "xx-small",
            9.0,
            "x-small",
            10.0,
            "small",
            13.0,
            "medium",
            16.0,
            "large",
            18.0,
            "x-large",
            24.0,
            "xx-large",
            32.0,
            "xxx-large",
            48.0);

    private static final Pattern UNREAD = Pattern.compile(
            "(?i)(?:calc|min|max|clamp)\\(|\\dv(?:w|h|min|max)\\b|^\\s*+(?:caption|icon|menu|message-box|small-caption|status-bar)\\s*+$");

    /** True if Chromium may take a text that {@link #parse} does not. */
    static boolean isBeyondReading(String text) {
        return UNREAD.matcher(text).find();
    }

    static CanvasFont initial() {
        return new CanvasFont("10px sans-serif", 10, "sans-serif", Font.of("sans-serif", 10, false, false));
    }

    /** Null if the text is no font. Relative sizes ask for the size of the canvas's own text, and of the root's. */
    static @Nullable CanvasFont parse(String given, DoubleSupplier own, DoubleSupplier root) {
        Matcher parts = SHORTHAND.matcher(given.strip());
        if (!parts.matches()) {
            return null;
        }
        String families = families(parts.group(5));
        double size = parts.group(4) != null
                ? keywordSize(Names.lower(parts.group(4)), own)
                : pixels(Double.parseDouble(parts.group(2)), Names.lower(parts.group(3)), own, root);
        // DEPARTURE: Chromium's default size for monospace is 13px, and relative sizes follow it.
        boolean relative = parts.group(4) != null || Names.hasWord("em %", Names.lower(parts.group(3)));
        size *= relative && "monospace".equals(families) ? 13.0 / 16 : 1;
        return families == null || Double.isNaN(size)
                ? null
                : of(Names.words(Names.lower(parts.group(1))), Math.min(size, 10_000), families);
    }

    /** NaN for a unit that is not a length's. */
    static double pixels(double number, String unit, DoubleSupplier own, DoubleSupplier root) {
        return number
                * switch (unit) {
                    case "px" -> 1;
                    case "pt" -> 96 / 72.0;
                    case "pc" -> 16;
                    case "in" -> 96;
                    case "cm" -> 96 / 2.54;
                    case "mm" -> 96 / 25.4;
                    case "em" -> own.getAsDouble();
                    case "ex", "ch" -> own.getAsDouble() / 2;
                    case "%" -> own.getAsDouble() / 100;
                    case "rem" -> root.getAsDouble();
                    default -> Double.NaN;
                };
    }

    private static double keywordSize(String keyword, DoubleSupplier own) {
        return switch (keyword) {
            case "larger" -> own.getAsDouble() * 1.2;
            case "smaller" -> own.getAsDouble() / 1.2;
            default -> KEYWORD_SIZES.getOrDefault(keyword, Double.NaN);
        };
    }

    private static @Nullable CanvasFont of(List<String> words, double size, String families) {
        boolean italic = false;
        boolean smallCaps = false;
        int weight = 400;
        for (String word : words) {
            switch (word) {
                case "italic", "oblique" -> italic = true;
                case "small-caps" -> smallCaps = true;
                case "bold", "bolder" -> weight = 700;
                case "lighter" -> weight = 100;
                default -> {
                    if (Character.isDigit(word.charAt(0))) {
                        weight = Integer.parseInt(word);
                    } else if (!word.equals("normal") && !STRETCH.matcher(word).matches()) {
                        return null;
                    }
                }
            }
        }
        String text = (italic ? "italic " : "") + (weight == 400 ? "" : weight == 700 ? "bold " : weight + " ")
                + (smallCaps ? "small-caps " : "") + sixDigits(size) + "px " + families;
        return weight < 1 || weight > 1000
                ? null
                : new CanvasFont(text, size, families, Font.of(families, size, weight > 500, italic));
    }

    static String sixDigits(double number) {
        return new BigDecimal(number)
                .round(new MathContext(6))
                .stripTrailingZeros()
                .toPlainString();
    }

    private static @Nullable String families(String list) {
        StringJoiner written = new StringJoiner(", ");
        Matcher family = FAMILY.matcher(list);
        int end = 0;
        for (; family.find(); end = family.end()) {
            String bare = family.group(3);
            String name = bare != null
                    ? String.join(" ", Names.words(bare))
                    : Objects.requireNonNullElse(family.group(1), family.group(2));
            boolean generic = GENERIC.contains(Names.lower(name));
            boolean plain = generic ? bare != null : IDENTIFIER.matcher(name).matches();
            written.add(!plain ? '"' + name + '"' : generic ? Names.lower(name) : name);
        }
        return end == list.length() ? written.toString() : null;
    }
}
