package dev.loopscope.analysis;

import dev.loopscope.browser.page.dom.html.InertScript;
import dev.loopscope.loop.World;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Severity;
import dev.loopscope.scenario.FindingRule;

/** A script element is written so that the browser passes over it in silence. */
final class ScriptNeverRuns implements Rule {
    ScriptNeverRuns(World world) {
        world.recorder().on(InertScript.class, script -> world.recorder().report(findingFor(script)));
    }

    private static Finding findingFor(InertScript script) {
        boolean isUnclosed = script.cause() == InertScript.Cause.NO_END_TAG;
        return new Finding(
                FindingRule.SCRIPT_NEVER_RUNS,
                Severity.WARNING,
                "The script" + Words.at(script.location()) + " never ran, because "
                        + (isUnclosed
                                ? "it has no </script>. All the rest of the page became its text."
                                : "its type is in typographic quotes, which HTML reads as part of the value."),
                isUnclosed
                        ? "End it with </script>. That is needed with src too: <script src=\"app.js\" /> closes nothing."
                        : "Retype the quotes as straight ones, as in type=\"module\".",
                script.location());
    }
}
