package dev.loopscope.browser.page.css;

import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.css.syntax.Kind;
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
        return text == null ? null : shortest(text);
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

    /** Leaves out the words that say nothing, and adds those that Chromium always writes. */
    public String shortest(String text) {
        if (name.equals("display")) {
            return display(text);
        } else if (name.equals("aspect-ratio")) {
            return text.equals("auto") || text.contains("/") ? text : text + " / 1";
        } else if (name.equals("background-size")) {
            return ComputedForms.eachOf(
                    text,
                    ",",
                    size -> CssText.split(size, " ").size() == 1
                                    && Cursor.over(size).next().kind() != Kind.IDENT
                            ? size + " auto"
                            : size);
        } else if (name.equals("clip-path")) {
            return CssText.rewrite(text, part -> part.kind() == Kind.NUMBER && part.number() == 0 ? "0px" : null);
        } else if (text.indexOf(' ') < 0) {
            return text;
        }
        return switch (name) {
            case "stroke-dasharray" -> String.join(", ", CssText.split(text, ", "));
            case "grid-auto-flow" -> text.replace("row dense", "dense");
            case "translate" -> text.replaceFirst("( 0px){1,2}$", "");
            case "scale" -> text.replaceFirst("^(\\S+ \\S+) 1$", "$1").replaceFirst("^(\\S+) \\1$", "$1");
            case "scroll-snap-type" -> text.replace(" proximity", "");
            case "transition-timing-function", "animation-timing-function" -> text.replaceAll(", (jump-)?end\\)", ")");
            default -> name.startsWith("align-") || name.startsWith("justify-") ? text.replace("first ", "") : text;
        };
    }

    private static String display(String text) {
        return switch (text) {
            case "flow", "block flow" -> "block";
            case "inline flow" -> "inline";
            case "inline flow-root" -> "inline-block";
            case "inline flex", "inline grid", "inline table" -> text.replace(' ', '-');
            case "-webkit-flex", "-webkit-inline-flex" -> text.substring("-webkit-".length());
            default -> text.replace("block ", "").replace("flow ", "");
        };
    }
}
