package dev.loopscope.browser.page.css.sheets;

import dev.loopscope.js.HostClass;

/** {@code @supports}. */
public final class SupportsRule extends ConditionRule {
    static final HostClass<SupportsRule> TYPE =
            HostClass.of("CSSSupportsRule", SupportsRule.class, CONDITION, members -> {});

    private final String condition;

    SupportsRule(String condition) {
        this.condition = condition;
    }

    @Override
    public String condition() {
        return condition;
    }

    @Override
    public HostClass<?> hostClass() {
        return TYPE;
    }

    @Override
    String legacyType() {
        return "SUPPORTS";
    }

    @Override
    String heading() {
        return "@supports " + condition;
    }
}
