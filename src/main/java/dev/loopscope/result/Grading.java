package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import dev.loopscope.scenario.Submission;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The grade of a predicted order, or of a performance exercise. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Grading(
        @JsonPropertyDescription("correct: the only allowed order. possible: allowed, and not shown to be the only one."
                + " wrong: not allowed. undecided: the search could not tell. With a budget: pass or fail.")
        Verdict verdict,

        @JsonPropertyDescription("The reason for the verdict.")
        String explanation,

        @JsonPropertyDescription("For an allowed order: whether it is the usual one.") @Nullable
        Boolean isDefault,

        @JsonPropertyDescription("For a wrong prediction: its first line that no allowed order prints there.")
        @JsonInclude(JsonInclude.Include.ALWAYS)
        @Nullable
        Mismatch firstMismatch,

        @JsonPropertyDescription("The prediction as it was read, line by line.") @Nullable
        List<String> prediction,

        @JsonPropertyDescription("Replays the predicted order, or the allowed one that follows it furthest.") @Nullable
        List<Integer> schedule,

        @JsonPropertyDescription("With a budget: each thing that was checked.") @Nullable
        List<Check> checks,

        @JsonPropertyDescription("False if a run that it rests on is not what the real engine would have done.")
        boolean faithful,

        @JsonPropertyDescription("Why that run is not faithful. Empty if all are.")
        List<Departure> departures) {

    /** A grade that rests on faithful runs. */
    public Grading(
            Verdict verdict,
            String explanation,
            @Nullable Boolean isDefault,
            @Nullable Mismatch firstMismatch,
            @Nullable List<String> prediction,
            @Nullable List<Integer> schedule,
            @Nullable List<Check> checks) {
        this(verdict, explanation, isDefault, firstMismatch, prediction, schedule, checks, true, List.of());
    }

    /**
     * This grade, given that a run departed from the real engine in those ways. Where an API was missing, a real engine
     * may print what no run here does, so a prediction cannot be called wrong.
     */
    public Grading despite(List<Departure> found) {
        if (found.isEmpty()) {
            return this;
        }
        String caveat = notFaithful(found);
        if (verdict == Verdict.WRONG && found.stream().anyMatch(one -> one.kind() == Departure.Kind.UNSUPPORTED_API)) {
            return undecided("No run gave this order, but a real engine might.").despite(found);
        }
        String explained = explanation.contains(caveat) ? explanation : explanation + " " + caveat;
        return new Grading(verdict, explained, isDefault, firstMismatch, prediction, schedule, checks, false, found);
    }

    private static String notFaithful(List<Departure> found) {
        return "The run is not faithful. " + found.get(0).message()
                + (found.size() == 1 ? "" : " See departures for " + (found.size() - 1) + " more.");
    }

    /** Where a prediction goes wrong. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Mismatch(
            @JsonPropertyDescription("Its place in prediction, from 0.")
            int index,

            @JsonPropertyDescription("Its place in prediction, from 1.")
            int line,

            @JsonPropertyDescription("What was predicted there. Absent if the prediction ended too soon.") @Nullable
            String predicted,

            @JsonPropertyDescription("What schedule prints there. Absent if it prints no more.") @Nullable
            String expected,

            @JsonPropertyDescription("The rule that the prediction breaks, such as microtasks-first.")
            String rule,

            @JsonPropertyDescription("The place of expected in the console of a run with schedule, from 0.") @Nullable
            Integer entry,

            @JsonPropertyDescription("The id of the job that prints expected, in a run with schedule.") @Nullable
            Integer job,

            @JsonPropertyDescription("The code that prints expected.") @Nullable
            Location location) {}

    /** One demand of a budget. */
    public record Check(
            @JsonPropertyDescription(
                    "finishes, faithful, no-errors, work-replaced, or the name of a field of the budget.")
            String name,

            @JsonPropertyDescription("Whether the run met it.")
            boolean passed,

            @JsonPropertyDescription("The run's own figures.")
            String message) {

        /** A run that skipped a part of its work must not pass for a quick one. */
        public static Check faithful(List<Departure> found) {
            return new Check(
                    "faithful",
                    found.isEmpty(),
                    found.isEmpty() ? "The run met nothing that Loopscope or the scenario lacks." : notFaithful(found));
        }
    }

    /** The answer for a grading that the sandbox had to end. A run that never ends keeps to no budget. */
    public static Grading cutShort(Submission submission, String message) {
        List<Departure> limit = List.of(Departure.limit(null));
        List<Check> checks = List.of(new Check("finishes", false, message), Check.faithful(limit));
        Grading grading = submission.budget() == null
                ? undecided(message)
                : new Grading(Verdict.FAIL, message, null, null, null, null, checks);
        return grading.despite(limit);
    }

    public static Grading undecided(String explanation) {
        return new Grading(Verdict.UNDECIDED, explanation, null, null, null, null, null);
    }
}
