package dev.loopscope.browser.page.input;

import dev.loopscope.scenario.Input;

/** An input did nothing, because no user could have reached its target. */
public record MissedTarget(Input input, Reason reason) {
    public enum Reason {
        NO_SELECTOR,
        NO_MATCH,
        NOT_DISPLAYED,
        /** It was still waiting for the page when the run's time was up. */
        NO_TIME,
        /** Text was typed or pasted where no field took it and no listener waited for it. */
        NO_FIELD,
        /** Text was typed or pasted into a field that is disabled, read-only or inert. */
        LOCKED_FIELD
    }
}
