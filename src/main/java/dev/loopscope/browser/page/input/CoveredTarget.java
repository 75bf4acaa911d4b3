package dev.loopscope.browser.page.input;

import dev.loopscope.scenario.Input;

/**
 * A pointer that was aimed at an input's target met another element.
 *
 * @param met a selector for that element
 */
public record CoveredTarget(Input input, Reason reason, String met) {
    public enum Reason {
        COVERED,
        BEHIND_MODAL,
        /** It is inert, invisible, clipped away or has {@code pointer-events: none}. */
        UNREACHABLE,
        /** It left between the press and the release. */
        MOVED
    }
}
