package dev.loopscope.result;

import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.Submission;
import java.util.List;
import java.util.Objects;

/** One run, and how it kept to its scenario's budget. */
public record GradedResult(Result result, Grading grading) {

    /** The answer for a run that the sandbox had to end. */
    public static GradedResult cutShort(Scenario scenario, String message) {
        RuntimeKind runtime = Objects.requireNonNullElse(scenario.runtime(), RuntimeKind.BROWSER);
        return new GradedResult(
                Result.killed(runtime, new Outcome(Status.LIMIT_EXCEEDED, 0, message, null), List.of(), 0),
                Grading.cutShort(new Submission(scenario, null, null), message));
    }
}
