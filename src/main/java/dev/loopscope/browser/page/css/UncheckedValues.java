package dev.loopscope.browser.page.css;

import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.web.Approximated;
import dev.loopscope.web.GlobalScope;
import java.util.List;

/** Reports an answer that rests on a rare property's value, which is kept as it was written. */
public final class UncheckedValues {
    private UncheckedValues() {}

    public static void report(GlobalScope scope, String property, String value) {
        if (Properties.isUnchecked(property, value)) {
            Approximated.note(
                    scope,
                    "The program asks about a value of " + property + ", which is kept as it was written."
                            + " Chromium may refuse it, or write it in another form.",
                    "If the exact value matters, check it in a browser.");
        }
    }

    /** For each declaration in a condition of {@code CSS.supports}. */
    static void reportIn(GlobalScope scope, List<ComponentValue> condition) {
        if (condition.size() > 2 && condition.get(1).is(':')) {
            report(
                    scope,
                    Properties.canonical(condition.get(0).value()),
                    ComponentValue.textOf(condition.subList(2, condition.size())));
        } else {
            condition.stream().filter(part -> part.isBlock('(')).forEach(part -> reportIn(scope, part.children()));
        }
    }
}
