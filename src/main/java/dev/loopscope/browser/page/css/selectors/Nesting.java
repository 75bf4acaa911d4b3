package dev.loopscope.browser.page.css.selectors;

import org.jspecify.annotations.Nullable;

/**
 * What is around a rule's selectors.
 *
 * @param parent the selectors that {@code &} stands for; null if it stands for the scope
 * @param relative whether a selector with no {@code &} is taken to start with one
 */
public record Nesting(@Nullable SelectorList parent, boolean relative) {
    public static final Nesting NONE = new Nesting(null, false);
    public static final Nesting IN_SCOPE = new Nesting(null, true);
}
