package dev.loopscope.browser.page.css;

import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.values.Grammar;
import dev.loopscope.browser.page.css.values.GrammarParser;
import dev.loopscope.browser.page.css.values.Units;
import org.jspecify.annotations.Nullable;

/**
 * A custom property that {@code @property} or {@code CSS.registerProperty} has given a type.
 *
 * @param grammar null if it takes anything
 * @param initial null if it has none
 */
public record RegisteredProperty(
        String name,
        String syntax,
        @Nullable Grammar grammar,
        boolean inherits,
        @Nullable String initial) {
    /** Null if the syntax is bad. */
    public static @Nullable RegisteredProperty of(
            String name, String syntax, boolean inherits, @Nullable String initial) {
        boolean takesAnything = syntax.strip().equals("*");
        Grammar grammar = takesAnything
                ? null
                : GrammarParser.ofSyntax(syntax, type -> switch (type) {
                    case "transform-function" -> Properties.type("transform");
                    case "transform-list" -> Properties.keptWhole("transform").grammar();
                    case "image" -> Properties.type("image");
                    default -> null;
                });
        return takesAnything || grammar != null
                ? new RegisteredProperty(name, syntax, grammar, inherits, initial)
                : null;
    }

    /** One with a type needs an initial value of that type. */
    public boolean hasValidInitial() {
        return grammar == null || (initial != null && computed(initial, Units.UNKNOWN) != null);
    }

    /** Null if the value is not of its type. */
    public @Nullable String computed(String value, Units units) {
        return grammar == null ? value : grammar.write(ComponentValue.parse(value), units);
    }
}
