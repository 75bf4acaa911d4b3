package dev.loopscope.browser.page.css.shorthands;

import dev.loopscope.browser.page.css.Properties;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.dom.Names;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** {@code font}. It resets more longhands than it can set, and has no value while one of those is set. */
final class FontForm implements Form {
    private static final String WRITTEN =
            "font-style font-variant-caps font-weight font-stretch font-size line-height font-family";
    private static final String SYSTEM_FONTS = "caption icon menu message-box small-caption status-bar";

    private static final Map<String, String> STRETCHES = Map.of(
            "50%",
            "ultra-condensed",
            "62.5%",
            "extra-condensed",
            "75%",
            "condensed",
            "87.5%",
            "semi-condensed",
            "112.5%",
            "semi-expanded",
            "125%",
            "expanded",
            "150%",
            "extra-expanded",
            "200%",
            "ultra-expanded");

    /** A percentage is the size, so the value is first read as if it had no stretch. */
    private final PartsForm parts = PartsForm.of(
            """
            [<'font-style'> || <'font-variant-caps'> || <'font-weight'>]?
              <'font-size'> [/ <'line-height'>]? <'font-family#'>
            | [<'font-style'> || <'font-variant-caps'> || <'font-weight'> || <'font-stretch'>]
              <'font-size'> [/ <'line-height'>]? <'font-family#'>""", "font-style font-variant-caps font-weight font-stretch !font-size /line-height !font-family");

    @Override
    public @Nullable Map<String, String> split(List<ComponentValue> value) {
        boolean isSystemFont =
                value.size() == 1 && Names.hasWord(SYSTEM_FONTS, value.get(0).keyword());
        Map<String, String> given =
                parts.grammar().longhandsIn(isSystemFont ? ComponentValue.parse("16px Arial") : value);
        return given == null || given.getOrDefault("font-stretch", "").endsWith("%") ? null : given;
    }

    @Override
    public String join(UnaryOperator<String> valueOf, boolean computed) {
        boolean saysAll = Properties.longhandsOf("font").stream()
                .allMatch(name -> Names.hasWord(WRITTEN, name) || Form.isInitial(name, valueOf.apply(name)));
        return !saysAll
                ? ""
                : parts.join(
                        name -> name.equals("font-stretch")
                                ? STRETCHES.getOrDefault(valueOf.apply(name), valueOf.apply(name))
                                : valueOf.apply(name),
                        computed);
    }
}
