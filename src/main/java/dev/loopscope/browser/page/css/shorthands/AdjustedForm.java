package dev.loopscope.browser.page.css.shorthands;

import dev.loopscope.browser.page.css.syntax.ComponentValue;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A shorthand with words of its own for whole values, or defaults that are not its longhands' initial values.
 *
 * @param keywords what each such word stands for
 * @param writesKeywords whether a value is written as the word that stands for it
 * @param defaults by longhand
 */
record AdjustedForm(PartsForm parts, Map<String, String> keywords, boolean writesKeywords, Map<String, String> defaults)
        implements Form {
    @Override
    public @Nullable Map<String, String> split(List<ComponentValue> value) {
        String meaning = value.size() == 1 ? keywords.get(value.get(0).keyword()) : null;
        Map<String, String> given =
                parts.grammar().longhandsIn(meaning == null ? value : ComponentValue.parse(meaning));
        if (given != null) {
            defaults.forEach(given::putIfAbsent);
        }
        return given;
    }

    @Override
    public String join(UnaryOperator<String> valueOf, boolean computed) {
        String text = parts.join(valueOf, computed);
        return keywords.entrySet().stream()
                .filter(keyword -> writesKeywords && keyword.getValue().equals(text))
                .map(Map.Entry::getKey)
                .findAny()
                .orElse(text);
    }
}
