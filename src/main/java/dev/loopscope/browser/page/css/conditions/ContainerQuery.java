package dev.loopscope.browser.page.css.conditions;

import dev.loopscope.browser.page.css.Properties;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.css.syntax.Escapes;
import dev.loopscope.browser.page.css.syntax.Kind;
import dev.loopscope.browser.page.css.values.Units;
import dev.loopscope.browser.page.dom.Names;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One query of a <a href="https://drafts.csswg.org/css-conditional-5/#container-rule">container rule</a>.
 *
 * @param name that of the container; empty for the nearest that can answer
 */
public record ContainerQuery(String name, List<ComponentValue> condition) {
    /** Null if it is bad. */
    public static @Nullable ContainerQuery parse(List<ComponentValue> prelude) {
        Cursor in = new Cursor(prelude);
        String name = in.peek().kind() == Kind.IDENT && !in.peek().is("not")
                ? in.next().value()
                : "";
        List<ComponentValue> condition = in.rest();
        boolean isValid =
                condition.isEmpty() ? !name.isEmpty() : Truth.of(condition, test -> Truth.UNKNOWN) != Truth.INVALID;
        return isValid ? new ContainerQuery(name, condition) : null;
    }

    public String conditionText() {
        return MediaQuery.write(condition);
    }

    public String text() {
        return (Escapes.identifier(name) + " " + conditionText()).strip();
    }

    public boolean needsWidth() {
        return asksFor("width inline-size aspect-ratio orientation");
    }

    public boolean needsHeight() {
        return asksFor("height block-size aspect-ratio orientation");
    }

    public boolean asksForScrollState() {
        return ComponentValue.anyIn(condition, value -> value.isFunction("scroll-state"));
    }

    /** The units have the container's size and font, and the function gives its custom properties. */
    public boolean holds(Units units, UnaryOperator<String> custom) {
        double width = units.containerWidth();
        double height = units.containerHeight();
        Features features = new Features(
                Map.of(
                        "width",
                        width,
                        "inline-size",
                        width,
                        "height",
                        height,
                        "block-size",
                        height,
                        "aspect-ratio",
                        width / height),
                Map.of("orientation", width > height ? "landscape" : "portrait"),
                units);
        return condition.isEmpty()
                || Truth.of(condition, test -> test.isFunction("style") ? style(test, custom) : features.test(test))
                        == Truth.TRUE;
    }

    private static Truth style(ComponentValue test, UnaryOperator<String> custom) {
        Cursor in = new Cursor(test.children());
        if (!Properties.isCustom(in.peek().value())) {
            Truth nested = Truth.of(test.children(), inner -> style(inner, custom));
            return nested == Truth.INVALID ? Truth.UNKNOWN : nested;
        }
        String actual = custom.apply(in.next().value());
        return Truth.of(in.take(':') ? actual.equals(ComponentValue.textOf(in.rest())) : !actual.isEmpty());
    }

    private boolean asksFor(String features) {
        return ComponentValue.anyIn(
                condition,
                value -> value.kind() == Kind.IDENT
                        && Names.hasWord(features, value.name().replaceFirst("^m(in|ax)-", "")));
    }
}
