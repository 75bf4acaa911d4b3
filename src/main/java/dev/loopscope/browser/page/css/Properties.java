package dev.loopscope.browser.page.css;

import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.js.Bundled;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The CSS properties that exist, and which values the common ones take. The rest take any value. */
public final class Properties {
    /** A property takes its keywords, and values of its one type. */
    private enum Type {
        KEYWORD,
        LENGTH,
        SIZE,
        NUMBER,
        FRACTION,
        INTEGER,
        NUMBER_OR_LENGTH,
        COLOR,
        LENGTHS,
        TEXT
    }

    private record Grammar(Type type, Set<String> keywords) {}

    private static final String SIZES = "min-content max-content fit-content stretch -webkit-fill-available";
    private static final Set<String> GLOBAL = Set.of("inherit", "initial", "unset", "revert", "revert-layer");
    private static final Pattern BAD_NUMBER =
            Pattern.compile("(?:^|[ ,(])-?(?:NaN|undefined|Infinity)(?:px|%|deg|r?em|m?s)(?:$|[ ,)])");
    private static final Map<String, Grammar> ALL = table();

    private Properties() {}

    /** True for a dashed name that is a property, or a custom one. */
    public static boolean exists(String name) {
        return name.startsWith("--") ? name.length() > 2 : ALL.containsKey(name);
    }

    /** True if setting the first property sets the second. */
    public static boolean includes(String name, String longhand) {
        return Shorthand.longhandsOf(name).contains(longhand) || longhand.startsWith(name + "-");
    }

    /** Names ignore case, but for custom ones. Most prefixed ones are only aliases. */
    static String canonical(String name) {
        String lower = name.startsWith("--") ? name : Names.lower(name);
        return lower.startsWith("-webkit-") && ALL.containsKey(lower.substring(8)) ? lower.substring(8) : lower;
    }

    static boolean isGlobalKeyword(String value) {
        return GLOBAL.contains(value);
    }

    /** The value in its canonical form; null if the property does not take it. */
    static @Nullable String value(String name, String text) {
        Grammar grammar = ALL.get(name);
        if (grammar == null || text.contains("var(")) {
            return exists(name) ? text : null;
        }
        String lower = Names.lower(text);
        if (GLOBAL.contains(lower) || grammar.keywords.contains(lower)) {
            return lower;
        }
        return switch (grammar.type) {
            case KEYWORD -> null;
            case LENGTH -> Values.length(lower);
            case SIZE -> lower.startsWith("-") ? null : Values.length(lower);
            case NUMBER -> Values.number(lower);
            case FRACTION -> Values.fraction(lower);
            case INTEGER -> lower.contains(".") ? null : Values.number(lower);
            case NUMBER_OR_LENGTH -> Optional.ofNullable(Values.number(lower)).orElse(Values.length(lower));
            case COLOR -> Colors.canonical(lower);
            // Arithmetic that went wrong in script is the common way to get a bad value.
            case LENGTHS, TEXT ->
                BAD_NUMBER.matcher(text).find() ? null : Values.tidy(text, grammar.type == Type.LENGTHS);
        };
    }

    private static Map<String, Grammar> table() {
        Map<String, Grammar> all = new HashMap<>();
        String listed = CssText.withoutComments(Bundled.text(Properties.class, "properties.txt"));
        add(
                all,
                Type.TEXT,
                "",
                listed + " -webkit-box-orient -webkit-font-smoothing -webkit-line-clamp -webkit-tap-highlight-color"
                        + " -webkit-text-fill-color -webkit-text-stroke");
        add(
                all,
                Type.SIZE,
                "auto content " + SIZES,
                "width height min-width min-height flex-basis inline-size block-size");
        add(all, Type.SIZE, "none " + SIZES, "max-width max-height");
        add(all, Type.LENGTH, "auto", "top right bottom left margin-top margin-right margin-bottom margin-left");
        add(all, Type.SIZE, "", "padding-top padding-right padding-bottom padding-left");
        add(all, Type.LENGTH, "normal", "row-gap column-gap letter-spacing word-spacing text-indent outline-offset");
        add(
                all,
                Type.SIZE,
                "thin medium thick",
                "border-top-width border-right-width border-bottom-width border-left-width outline-width");
        add(
                all,
                Type.SIZE,
                "xx-small x-small small medium large x-large xx-large xxx-large smaller larger",
                "font-size");
        add(all, Type.NUMBER_OR_LENGTH, "normal", "line-height stroke-width stroke-dashoffset zoom tab-size");
        add(all, Type.NUMBER, "", "flex-grow flex-shrink");
        add(all, Type.FRACTION, "", "opacity fill-opacity stroke-opacity");
        add(all, Type.NUMBER, "normal bold bolder lighter", "font-weight");
        add(all, Type.INTEGER, "auto", "z-index order column-count orphans widows");
        add(
                all,
                Type.COLOR,
                "",
                "color background-color border-top-color border-right-color border-bottom-color border-left-color"
                        + " outline-color text-decoration-color stop-color");
        add(
                all,
                Type.KEYWORD,
                "none hidden dotted dashed solid double groove ridge inset outset",
                "border-top-style border-right-style border-bottom-style border-left-style");
        add(
                all,
                Type.KEYWORD,
                "none block inline inline-block flex inline-flex grid inline-grid contents flow-root list-item table inline-table"
                        + " table-row table-cell table-caption table-column table-column-group table-row-group table-header-group table-footer-group"
                        + " ruby -webkit-box",
                "display");
        add(all, Type.KEYWORD, "static relative absolute fixed sticky", "position");
        add(all, Type.KEYWORD, "visible hidden collapse", "visibility");
        add(all, Type.KEYWORD, "visible hidden clip scroll auto overlay", "overflow-x overflow-y");
        add(all, Type.KEYWORD, "content-box border-box", "box-sizing");
        add(all, Type.KEYWORD, "none left right inline-start inline-end", "float");
        add(
                all,
                Type.LENGTHS,
                "",
                "border-radius border-top-left-radius border-top-right-radius border-bottom-left-radius border-bottom-right-radius"
                        + " box-shadow text-shadow background-position background-size border-spacing transform-origin translate perspective outline"
                        + " margin-inline margin-block padding-inline padding-block margin-inline-start margin-inline-end padding-inline-start"
                        + " padding-inline-end vertical-align object-position contain-intrinsic-size column-width scroll-margin scroll-padding");
        add(
                all,
                Type.KEYWORD,
                "start end left right center justify match-parent -webkit-left -webkit-right -webkit-center",
                "text-align");
        add(all, Type.KEYWORD, "row row-reverse column column-reverse", "flex-direction");
        add(all, Type.KEYWORD, "none capitalize uppercase lowercase math-auto", "text-transform");
        return Map.copyOf(all);
    }

    private static void add(Map<String, Grammar> all, Type type, String keywords, String names) {
        Grammar grammar = new Grammar(type, Set.copyOf(Names.words(keywords)));
        Names.words(names).forEach(name -> all.put(name, grammar));
    }
}
