package dev.loopscope.browser.input;

import dev.loopscope.scenario.Input;

/** An input did nothing, because no user could have reached its target. */
public record MissedTarget(Input input, Reason reason) {
    public enum Reason {
        NO_SELECTOR,
        NO_MATCH,
        NOT_DISPLAYED
    }
}
