package dev.loopscope.browser.page.css.sheets;

import dev.loopscope.js.HostClass;

/** {@code @starting-style}: what an element's transitions start from when it is first shown. */
public final class StartingStyleRule extends GroupingRule {
    static final HostClass<StartingStyleRule> TYPE =
            HostClass.of("CSSStartingStyleRule", StartingStyleRule.class, GROUPING, members -> {});

    @Override
    public HostClass<?> hostClass() {
        return TYPE;
    }

    @Override
    String heading() {
        return "@starting-style";
    }
}
