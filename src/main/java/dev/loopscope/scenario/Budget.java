package dev.loopscope.scenario;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a run must keep to, to pass a performance exercise. Any error, or a frozen run, fails it too. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Budget(
        @JsonPropertyDescription("The highest INP. A run with no interaction fails it.") @Nullable
        Double inpMs,

        @JsonPropertyDescription("The longest task or frame of a page, or of the Node program.") @Nullable
        Double longestTaskMs,

        @JsonPropertyDescription("Finding rules that must not fire, such as long-task.")
        List<String> forbid,

        @JsonPropertyDescription("Lines that the main thread must print, to show that the work was done.")
        List<String> console) {

    /** A misspelt rule would never fire, and so would pass every run. */
    public static final List<String> RULES = List.of(
            "microtask-starvation",
            "endless-loop",
            "long-task",
            "await-does-not-yield",
            "heavy-animation-frame",
            "timer-clamp",
            "yield-starves-tasks",
            "user-blocking-overuse",
            "priority-inversion",
            "stale-result",
            "worker-blocks-messages",
            "idle-callback-starved",
            "forced-layout",
            "never-painted",
            "never-settled",
            "undefined-name",
            "nothing-triggered",
            "unmocked-request",
            "unsupported-api",
            "input-target-missing",
            "node-warning");

    public Budget {
        forbid = List.copyOf(forbid);
        console = List.copyOf(console);
        for (String rule : forbid) {
            if (!RULES.contains(rule)) {
                throw new InvalidScenarioException(
                        "budget.forbid[" + forbid.indexOf(rule) + "]",
                        "is not a rule. " + Spelling.suggest(rule, RULES));
            }
        }
    }

    static Budget read(Fields budget) {
        budget.only(Fields.namesOf(Budget.class));
        return new Budget(
                limit(budget.get("inpMs")),
                limit(budget.get("longestTaskMs")),
                budget.get("forbid").list(Fields::text),
                budget.get("console").list(Fields::textOrJson));
    }

    private static @Nullable Double limit(Fields ms) {
        if (ms.numberOr(0) < 0) {
            throw ms.fault("must be at least 0.");
        }
        return ms.isPresent() ? ms.number() : null;
    }
}
