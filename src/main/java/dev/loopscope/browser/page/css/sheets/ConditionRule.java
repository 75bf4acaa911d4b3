package dev.loopscope.browser.page.css.sheets;

import dev.loopscope.js.HostClass;

/** A rule whose contents apply only if its condition holds. */
public abstract class ConditionRule extends GroupingRule {
    static final HostClass<ConditionRule> CONDITION = HostClass.of(
            "CSSConditionRule",
            ConditionRule.class,
            GROUPING,
            members -> members.getter("conditionText", ConditionRule::condition));

    public abstract String condition();
}
