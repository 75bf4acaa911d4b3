package dev.loopscope.browser.page.css.shorthands;

import dev.loopscope.browser.page.css.syntax.ComponentValue;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A width, a style and a colour in any order, for one side or for several alike. */
record BorderForm(List<String> sides, PartsForm first) implements Form {
    private static final List<String> PARTS = List.of("-width", "-style", "-color");

    /** A side is such as "border-top". */
    static BorderForm of(List<String> sides) {
        return new BorderForm(
                sides,
                PartsForm.of(
                        PARTS.stream().map(part -> sides.get(0) + part).toList(), PartsForm.Trait.COMPUTED_IN_FULL));
    }

    @Override
    public @Nullable Map<String, String> split(List<ComponentValue> value) {
        Map<String, String> given = first.split(value);
        if (given != null) {
            sides.forEach(side -> PARTS.forEach(part -> given.put(side + part, given.get(sides.get(0) + part))));
        }
        return given;
    }

    @Override
    public String join(UnaryOperator<String> valueOf, boolean computed) {
        boolean alike = PARTS.stream()
                .allMatch(part -> sides.stream()
                                .map(side -> valueOf.apply(side + part))
                                .distinct()
                                .count()
                        == 1);
        String text = alike ? first.join(valueOf, computed) : "";
        // DEPARTURE: Chromium has no short form for a border whose parts are all initial.
        return text.equals("medium") ? "" : text;
    }
}
