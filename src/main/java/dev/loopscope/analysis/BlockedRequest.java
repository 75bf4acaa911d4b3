package dev.loopscope.analysis;

import dev.loopscope.browser.page.rendering.Write;
import dev.loopscope.loop.World;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Severity;
import dev.loopscope.scenario.FindingRule;
import dev.loopscope.web.resources.Blocked;

/** The browser refused an answer, for a reason that it shows only in its developer tools. */
final class BlockedRequest implements Rule {
    private static final int LONGEST_TEXT = 200;

    BlockedRequest(World world) {
        world.recorder().on(Blocked.class, blocked -> world.recorder()
                .report(new Finding(
                        FindingRule.BLOCKED_REQUEST,
                        Severity.WARNING,
                        "The browser refused the answer from "
                                + clip(blocked.url().href()) + Words.at(blocked.location()) + ", because "
                                + clip(blocked.cause()) + ".",
                        clip(blocked.fix()),
                        blocked.location())));
    }

    private static String clip(String text) {
        return Write.clip(text, LONGEST_TEXT);
    }
}
