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
        String cause =
                switch (script.cause()) {
                    case NO_END_TAG ->
                        "never ran, because it has no </script>. All the rest of the page became its text.";
                    case INSIDE_ANOTHER ->
                        "has no </script> of its own, so the next script became its text and never ran.";
                    case TYPOGRAPHIC_QUOTES ->
                        "never ran, because its type is in typographic quotes, which HTML reads as part of the value.";
                    case MISTYPED_TYPE -> "never ran, because its type is not one that a browser runs.";
                };
        String fix =
                switch (script.cause()) {
                    case NO_END_TAG, INSIDE_ANOTHER ->
                        "End it with </script>. That is needed with src too: <script src=\"app.js\" /> closes nothing.";
                    case TYPOGRAPHIC_QUOTES -> "Retype the quotes as straight ones, as in type=\"module\".";
                    case MISTYPED_TYPE -> "Leave the type out, or write type=\"module\".";
                };
        return new Finding(
                FindingRule.SCRIPT_NEVER_RUNS,
                Severity.WARNING,
                "The script" + Words.at(script.location()) + " " + cause,
                fix,
                script.location());
    }
}
