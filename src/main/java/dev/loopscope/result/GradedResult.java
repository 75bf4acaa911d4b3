package dev.loopscope.result;

import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.Submission;

/** One run, and how it kept to its scenario's budget. */
public record GradedResult(Result result, Grading grading) {

    /** The answer for a run that the sandbox had to end. */
    public static GradedResult cutShort(Scenario scenario, String message) {
        return new GradedResult(
                Result.lost(scenario, message), Grading.cutShort(new Submission(scenario, null, null), message));
    }
}
