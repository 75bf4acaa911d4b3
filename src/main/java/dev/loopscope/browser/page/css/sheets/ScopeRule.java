package dev.loopscope.browser.page.css.sheets;

import dev.loopscope.browser.page.css.selectors.Nesting;
import dev.loopscope.browser.page.css.selectors.SelectorList;
import dev.loopscope.browser.page.css.selectors.SelectorText;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.js.HostClass;
import org.jspecify.annotations.Nullable;

/** <a href="https://drafts.csswg.org/css-cascade-6/#scoped-styles">{@code @scope}</a>. */
public final class ScopeRule extends GroupingRule {
    static final HostClass<ScopeRule> TYPE = HostClass.of(
            "CSSScopeRule", ScopeRule.class, GROUPING, members -> members.getter("start", rule -> written(rule.start))
                    .getter("end", rule -> written(rule.end)));

    private final @Nullable String start;
    private final @Nullable String end;

    private ScopeRule(@Nullable String start, @Nullable String end) {
        this.start = start;
        this.end = end;
    }

    static @Nullable ScopeRule parse(String prelude, Nesting around) {
        Cursor in = Cursor.over(prelude);
        String start = in.peek().isBlock('(') ? ComponentValue.textOf(in.next().children()) : null;
        String end = in.peek(1).isBlock('(') && in.take("to")
                ? ComponentValue.textOf(in.next().children())
                : null;
        boolean isValid = in.atEnd()
                && (start == null || SelectorList.parse(start, around) != null)
                && (end == null || SelectorList.parse(end, Nesting.IN_SCOPE) != null);
        return isValid ? new ScopeRule(start, end) : null;
    }

    /** What its roots match. Null if its one root is the parent of its sheet's element. */
    public @Nullable SelectorList roots() {
        return start == null ? null : SelectorList.parse(start, nestingAround());
    }

    /** What ends it below a root; null if nothing does. */
    public @Nullable SelectorList limits() {
        return end == null ? null : SelectorList.parse(end, Nesting.IN_SCOPE);
    }

    public @Nullable Element owner() {
        StyleSheet sheet = sheet();
        return sheet == null ? null : sheet.element();
    }

    @Override
    public HostClass<?> hostClass() {
        return TYPE;
    }

    @Override
    Nesting nestingInside() {
        return Nesting.IN_SCOPE;
    }

    @Override
    String heading() {
        return "@scope" + (start == null ? "" : " (" + written(start) + ")")
                + (end == null ? "" : " to (" + written(end) + ")");
    }

    private static @Nullable String written(@Nullable String selectors) {
        return selectors == null ? null : SelectorText.of(selectors, Nesting.NONE);
    }
}
