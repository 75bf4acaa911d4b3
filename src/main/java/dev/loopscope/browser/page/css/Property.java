package dev.loopscope.browser.page.css;

import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.values.Grammar;
import dev.loopscope.browser.page.css.values.Units;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A longhand property.
 *
 * @param initial its initial value, computed
 */
public record Property(String name, boolean inherited, String initial, Grammar grammar) {
    /** The value in its canonical form; null if the property does not take it. */
    public @Nullable String specified(List<ComponentValue> values) {
        String text = grammar.write(values, null);
        return text == null || !isSound(text) ? null : shortest(text);
    }

    /** A specified value with its keywords, colours and units worked out. Null if the property does not take it. */
    public @Nullable String computed(String specified, Units units) {
        // A background's layer says "initial" for each part that it leaves out.
        String whole =
                name.startsWith("background-") ? specified.replaceAll("(?<=^|, )initial(?=,|$)", initial) : specified;
        String text = grammar.write(ComponentValue.parse(whole), units);
        return text == null ? null : ComputedForms.of(name, text);
    }

    /** The initial value as a shorthand writes it for a part that is left out. */
    public String specifiedInitial() {
        return switch (name) {
            case "font-weight", "font-stretch" -> "normal";
            case "animation-duration" -> "auto";
            default -> initial.equals("3px") ? "medium" : initial;
        };
    }

    /** False for a value that its grammar has written, and that is still bad. */
    public boolean isSound(String text) {
        return SpecifiedForms.isSound(name, text);
    }

    /** The canonical form of a value that its grammar has written. */
    public String shortest(String text) {
        return SpecifiedForms.of(name, text);
    }
}
