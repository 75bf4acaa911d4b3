package dev.loopscope.analysis;

import dev.loopscope.browser.page.navigation.Opening;
import dev.loopscope.loop.World;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Severity;
import dev.loopscope.scenario.FindingRule;

/** A window opened that a pop-up blocker would have stopped. */
final class PopupWithoutGesture implements Rule {
    PopupWithoutGesture(World world) {
        world.recorder().on(Opening.Unprompted.class, opened -> world.recorder()
                .report(new Finding(
                        FindingRule.POPUP_WITHOUT_GESTURE,
                        Severity.INFO,
                        "A window opens" + Words.at(opened.location())
                                + " with no click or key press of its own in the last 5 s. Loopscope allows it, but Chromium blocks it unless the user allows pop-ups, and window.open then returns null.",
                        "Open one window for each click, before any slow await, and set its location later.",
                        opened.location())));
    }
}
