package dev.loopscope.browser.page.css.shorthands;

import dev.loopscope.browser.page.css.Properties;
import dev.loopscope.browser.page.css.Property;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.values.Grammar;
import dev.loopscope.browser.page.css.values.GrammarParser;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** How one kind of shorthand is written. Values are by longhand, and never a keyword such as {@code inherit}. */
interface Form {
    /** What the value says. Longhands that it leaves out are reset. Null if it is bad. */
    @Nullable
    Map<String, String> split(List<ComponentValue> value);

    /** Empty if it cannot say what those values say. */
    String join(UnaryOperator<String> valueOf, boolean computed);

    static Property longhand(String name) {
        return Objects.requireNonNull(Properties.longhand(name), name);
    }

    /** In the notation, {@code <'name'>} is one item of that longhand, and {@code <'name#'>} its whole list. */
    static Grammar grammar(String notation) {
        return GrammarParser.parse(notation, name -> {
            Property property = Properties.longhand(name.replace("#", ""));
            return property == null
                    ? Properties.type(name)
                    : (name.endsWith("#")
                                    ? property.grammar()
                                    : property.grammar().item())
                            .asLonghand(property.name());
        });
    }

    static boolean isInitial(String longhand, String value) {
        Property property = longhand(longhand);
        return value.equals("initial")
                || (value.equals("0ms") && longhand.startsWith("transition"))
                || value.equals(property.initial())
                || value.equals(property.specifiedInitial());
    }
}
