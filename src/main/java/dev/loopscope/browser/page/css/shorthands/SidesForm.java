package dev.loopscope.browser.page.css.shorthands;

import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.values.Grammar;
import dev.loopscope.browser.page.css.values.Repeats;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One to four values, clockwise from the top; or one or two, for two axes or ends. One that is left out copies its opposite. */
record SidesForm(List<String> longhands, Grammar grammar) implements Form {
    static SidesForm of(List<String> longhands) {
        String notation = longhands.stream().map(name -> "<'" + name + "'>").collect(Collectors.joining("? "));
        return new SidesForm(longhands, Form.grammar(notation + "?"));
    }

    @Override
    public @Nullable Map<String, String> split(List<ComponentValue> value) {
        Map<String, String> given = grammar.longhandsIn(value);
        if (given == null || !given.containsKey(longhands.get(0))) {
            return null;
        }
        for (int i = 1; i < longhands.size(); i++) {
            given.putIfAbsent(longhands.get(i), given.get(longhands.get(Math.max(0, i - 2))));
        }
        return given;
    }

    @Override
    public String join(UnaryOperator<String> valueOf, boolean computed) {
        return Repeats.shortest(longhands.stream().map(valueOf).toList());
    }
}
