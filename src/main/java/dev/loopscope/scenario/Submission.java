package dev.loopscope.scenario;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A scenario to grade, with either a prediction or a budget. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Submission(
        @JsonPropertyDescription("The program, or {id} for a saved one.")
        Scenario scenario,

        @JsonPropertyDescription(
                "The lines that the console is expected to show: those of the main thread, or of all threads, with or"
                        + " without uncaught errors. One text will do, with a line for each or with commas between them.")
        @Nullable
        List<String> prediction,

        @JsonPropertyDescription(
                "Grades a performance exercise instead. With neither, the scenario's own budget is used.")
        @Nullable
        Budget budget) {

    public Submission {
        budget = prediction == null && budget == null ? scenario.budget() : budget;
        if (prediction == null && budget == null) {
            throw new InvalidScenarioException("prediction", "or budget is needed.");
        }
        if (prediction != null && budget != null) {
            throw new InvalidScenarioException("budget", "cannot be graded with a prediction. Send one of the two.");
        }
        prediction = prediction == null ? null : List.copyOf(prediction);
    }
}
