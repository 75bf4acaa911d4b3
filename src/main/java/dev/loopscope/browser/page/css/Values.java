package dev.loopscope.browser.page.css;

import dev.loopscope.browser.page.dom.Names;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes numbers, lengths and lists of them as Chromium does. Null means that the text is not of that type. */
public final class Values {
    private static final String NUMBER = "[-+]?+(?:\\d*+\\.\\d++|\\d++)(?:e[-+]?\\d{1,2})?+";
    private static final Pattern DIMENSION = Pattern.compile("(" + NUMBER + ")(%|[a-z]*+)");
    private static final Pattern MATH = Pattern.compile("(?:calc|min|max|clamp|env|round)\\(");
    private static final Pattern TOKEN = Pattern.compile(
            "\"[^\"]*+\"|'([^'\"]*+)'|url\\(\\s*+([^'\"()\\s]++)\\s*+\\)|(#\\w++|(?:rgb|hsl)a?\\([^()]*+\\))|(" + NUMBER
                    + ")(%|[a-zA-Z]*+)|[\\w-]++|(\\s*+[,/]\\s*+|\\s++)");
    private static final Set<String> UNITS = Set.copyOf(Names.words(
            "px % em rem ex ch lh rlh vw vh vmin vmax dvw dvh svw svh lvw lvh cqw cqh cqi cm mm in pt pc q"));
    private static final MathContext SHOWN = new MathContext(6);

    private Values() {}

    static @Nullable String number(String text) {
        Matcher parts = DIMENSION.matcher(text);
        return parts.matches() && parts.group(2).isEmpty() ? format(Double.parseDouble(text)) : math(text);
    }

    /** A number, or a percentage of one. */
    static @Nullable String fraction(String text) {
        Matcher parts = DIMENSION.matcher(text);
        return parts.matches() && parts.group(2).equals("%")
                ? format(Double.parseDouble(parts.group(1)) / 100)
                : number(text);
    }

    static @Nullable String length(String text) {
        Matcher parts = DIMENSION.matcher(text);
        if (!parts.matches()) {
            return math(text);
        }
        String amount = format(Double.parseDouble(parts.group(1)));
        String unit = parts.group(2).isEmpty() && amount.equals("0") ? "px" : parts.group(2);
        return UNITS.contains(unit) ? amount + unit : null;
    }

    /** Tidies the spaces, numbers, colours and quotes of any value. Where zeros are lengths, they get a unit. */
    static String tidy(String text, boolean zerosAreLengths) {
        return TOKEN.matcher(text).replaceAll(token -> {
            String tidied = token.group();
            if (token.group(1) != null) {
                tidied = '"' + token.group(1) + '"';
            } else if (token.group(2) != null) {
                tidied = "url(\"" + token.group(2) + "\")";
            } else if (token.group(3) != null) {
                tidied = Objects.requireNonNullElse(Colors.canonical(Names.lower(tidied)), tidied);
            } else if (token.group(4) != null) {
                tidied = format(Double.parseDouble(token.group(4))) + Names.lower(token.group(5));
                tidied = tidied.equals("0") && (zerosAreLengths || isInTranslation(text, token.start()))
                        ? "0px"
                        : tidied;
            } else if (token.group(6) != null) {
                tidied = tidied.contains(",") ? ", " : tidied.contains("/") ? " / " : " ";
            }
            return Matcher.quoteReplacement(tidied);
        });
    }

    /** To six significant digits. */
    public static String format(double number) {
        double finite = Math.max(-Float.MAX_VALUE, Math.min(Float.MAX_VALUE, number));
        return finite == (int) finite
                ? Integer.toString((int) finite)
                : new BigDecimal(finite, SHOWN).stripTrailingZeros().toPlainString();
    }

    private static boolean isInTranslation(String text, int at) {
        String before = text.substring(Math.max(0, at - 80), at);
        return before.lastIndexOf("translate") > before.lastIndexOf(')');
    }

    private static @Nullable String math(String text) {
        return MATH.matcher(text).lookingAt() && text.endsWith(")") ? tidy(text, false) : null;
    }
}
