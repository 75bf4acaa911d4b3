package dev.loopscope.browser.page.css.conditions;

import dev.loopscope.browser.page.css.Declarations;
import dev.loopscope.browser.page.css.selectors.SelectorList;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.dom.Names;
import java.util.List;

/** The <a href="https://drafts.csswg.org/css-conditional-3/#at-supports">conditions</a> of {@code @supports} and {@code CSS.supports}. */
public final class Supports {
    private Supports() {}

    public static boolean isValid(String condition) {
        return Truth.of(ComponentValue.parse(condition), test -> Truth.FALSE) != Truth.INVALID;
    }

    /** The brackets around a lone declaration may be left out. */
    public static boolean holds(String condition) {
        List<ComponentValue> values = ComponentValue.parse(condition);
        Truth truth = Truth.of(values, Supports::test);
        return truth == Truth.INVALID ? isTaken(values) : truth == Truth.TRUE;
    }

    private static Truth test(ComponentValue test) {
        String inside = ComponentValue.textOf(test.children());
        return Truth.of(
                switch (test.name()) {
                    case "(" -> isTaken(test.children());
                    case "selector" -> test.arguments().size() == 1 && SelectorList.parse(inside) != null;
                    case "font-format" -> Names.hasWord("collection opentype truetype woff woff2", Names.lower(inside));
                    case "font-tech" ->
                        Names.hasWord(
                                "features-opentype features-aat color-colrv0 color-colrv1 color-sbix color-cbdt variations palettes",
                                Names.lower(inside));
                    default -> false;
                });
    }

    private static boolean isTaken(List<ComponentValue> values) {
        return values.stream().noneMatch(value -> value.is(';'))
                && !Declarations.parse(ComponentValue.textOf(values)).isEmpty();
    }
}
