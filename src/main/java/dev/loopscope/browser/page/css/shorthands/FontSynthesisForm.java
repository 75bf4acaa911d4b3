package dev.loopscope.browser.page.css.shorthands;

import dev.loopscope.browser.page.css.syntax.ComponentValue;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** {@code font-synthesis}: each word turns on the longhand of its name, and the others are turned off. */
final class FontSynthesisForm implements Form {
    private static final String PREFIX = "font-synthesis-";
    private static final List<String> KINDS = List.of("weight", "style", "small-caps");

    @Override
    public @Nullable Map<String, String> split(List<ComponentValue> value) {
        Map<String, String> given = new HashMap<>();
        for (String kind : KINDS) {
            given.put(PREFIX + kind, value.stream().anyMatch(word -> word.is(kind)) ? "auto" : "none");
        }
        long named = given.values().stream().filter("auto"::equals).count();
        boolean isSound = named == 0 ? value.size() == 1 && value.get(0).is("none") : named == value.size();
        return isSound ? given : null;
    }

    @Override
    public String join(UnaryOperator<String> valueOf, boolean computed) {
        StringJoiner text = new StringJoiner(" ").setEmptyValue("none");
        KINDS.stream()
                .filter(kind -> valueOf.apply(PREFIX + kind).equals("auto"))
                .forEach(text::add);
        return text.toString();
    }
}
