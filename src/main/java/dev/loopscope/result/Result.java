package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Everything that one run did. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Result(
        @JsonPropertyDescription("The runtime that ran it.") RuntimeKind runtime,
        @JsonPropertyDescription("How and when it ended.") Outcome outcome,

        @JsonPropertyDescription("What it printed, in order.")
        List<ConsoleEntry> console,

        @JsonPropertyDescription("How many entries were left out of the middle of console.")
        long consoleOmitted,

        @JsonPropertyDescription("Uncaught exceptions and unhandled rejections.")
        List<UncaughtError> errors,

        @JsonPropertyDescription("What ran, in order.") Trace trace,

        @JsonPropertyDescription("The tasks and frames of pages, or of the Node program, that passed 50 ms.")
        List<LongTask> longTasks,

        @JsonPropertyDescription("The sum of their blocking parts.")
        double totalBlockingTimeMs,

        @JsonPropertyDescription("Each click and key press.")
        List<Interaction> interactions,

        @JsonPropertyDescription("Interaction to Next Paint; null without an interaction.")
        @JsonInclude(JsonInclude.Include.ALWAYS)
        @Nullable
        Inp inp,

        @JsonPropertyDescription("Scheduler telemetry: the tasks of every thread, by label and priority.")
        List<TaskStats> telemetry,

        @JsonPropertyDescription("What to fix.") List<Finding> findings,

        @JsonPropertyDescription("In Node, with request inputs: each request, in the order that they were sent.")
        @Nullable
        List<ServedRequest> requests,

        @JsonPropertyDescription("With requests: their percentiles, and the loop's delay.") @Nullable
        ServerStats server) {
    /** The name of the first page's thread, or of the Node program's. */
    public static final String MAIN = "main";

    /** The text of each console entry of the main thread. */
    public List<String> mainTexts() {
        return console.stream()
                .filter(entry -> entry.thread().equals(MAIN))
                .map(ConsoleEntry::text)
                .toList();
    }

    /** A run whose worker was lost, so that nothing of it is known. */
    public static Result lost(Scenario scenario, String message) {
        RuntimeKind runtime = Objects.requireNonNullElse(scenario.runtime(), RuntimeKind.BROWSER);
        return killed(runtime, new Outcome(Status.LIMIT_EXCEEDED, 0, message, null), List.of(), 0);
    }

    /** A run that the sandbox had to end, of which only the console is known. */
    public static Result killed(RuntimeKind runtime, Outcome outcome, List<ConsoleEntry> console, long consoleOmitted) {
        return new Result(
                runtime,
                outcome,
                console,
                consoleOmitted,
                List.of(),
                Trace.LOST,
                List.of(),
                0,
                List.of(),
                null,
                List.of(),
                List.of(),
                null,
                null);
    }
}
