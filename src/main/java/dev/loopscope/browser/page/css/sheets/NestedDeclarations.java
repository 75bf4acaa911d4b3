package dev.loopscope.browser.page.css.sheets;

import dev.loopscope.browser.page.css.selectors.SelectorList;
import dev.loopscope.js.HostClass;
import java.util.Objects;

/** <a href="https://drafts.csswg.org/css-nesting-1/#nested-declarations-rule">Declarations that come after a nested rule</a>, or straight inside a nested at-rule. */
public final class NestedDeclarations extends CssRule {
    static final HostClass<NestedDeclarations> TYPE = HostClass.of(
            "CSSNestedDeclarations",
            NestedDeclarations.class,
            CssRule.CLASS,
            RuleStyle.declare(NestedDeclarations::style));

    private final RuleStyle style;

    NestedDeclarations(RuleStyle style) {
        this.style = style.ownedBy(this);
    }

    /** Those of the rule around it, or else the root of its scope. */
    public SelectorList selectors() {
        SelectorList around = nestingAround().parent();
        return around != null ? around : Objects.requireNonNull(SelectorList.parse("&"));
    }

    public RuleStyle style() {
        return style;
    }

    @Override
    public HostClass<?> hostClass() {
        return TYPE;
    }

    @Override
    String text() {
        return style.read().text();
    }
}
