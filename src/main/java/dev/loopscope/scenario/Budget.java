package dev.loopscope.scenario;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What a run must keep to, to pass a performance exercise. Any error, or a frozen run, fails it too. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Budget(
        @JsonPropertyDescription("The highest INP. A run with no interaction fails it.") @Nullable
        Double inpMs,

        @JsonPropertyDescription("The longest task or frame of a page, or of the Node program.") @Nullable
        Double longestTaskMs,

        @JsonPropertyDescription("The latest time at which the run may end.") @Nullable
        Double finishMs,

        @JsonPropertyDescription("The least work that the run must declare with loopscope.work, added up over all"
                + " threads. It fails a solution that deletes the work.")
        @Nullable
        Double workMs,

        @JsonPropertyDescription("Finding rules that must not fire, such as long-task.")
        List<String> forbid,

        @JsonPropertyDescription("Lines that the main thread must print, to show that the work was done.")
        List<String> console,

        @JsonPropertyDescription("All the lines that the run must print, on any thread, in order. An empty list means"
                + " that it must print nothing.")
        @Nullable
        List<String> exactConsole,

        @JsonPropertyDescription("CSS selector to the text that its first match must have when the run ends. For a"
                + " form control, that is its value.")
        @JsonInclude(JsonInclude.Include.NON_EMPTY)
        Map<String, String> page,

        @JsonPropertyDescription("A reference solution. The run must print the same lines and end with the same page.")
        @Nullable
        Scenario sameAs,

        @JsonPropertyDescription(
                "The longest durationMs of a request input. A request with no answer fails it, as does a run with no request.")
        @Nullable
        Double requestMs) {

    /** The rules that can be forbidden. Any other name is refused, since it would never fire, and so pass every run. */
    public static final List<String> RULES = Stream.of(FindingRule.values())
            .filter(rule -> rule != FindingRule.NEWLINES_STRIPPED)
            .map(FindingRule::jsonName)
            .toList();

    public Budget {
        checkLimit("inpMs", inpMs);
        checkLimit("longestTaskMs", longestTaskMs);
        checkLimit("finishMs", finishMs);
        checkLimit("workMs", workMs);
        checkLimit("requestMs", requestMs);
        forbid = List.copyOf(forbid);
        console = List.copyOf(console);
        exactConsole = exactConsole == null ? null : List.copyOf(exactConsole);
        page = Collections.unmodifiableMap(new LinkedHashMap<>(page));
        if (sameAs != null && sameAs.budget() != null) {
            sameAs = sameAs.toBuilder().budget(null).build();
        }
        for (String rule : forbid) {
            if (!RULES.contains(rule)) {
                throw new InvalidScenarioException(
                        "budget.forbid[" + forbid.indexOf(rule) + "]",
                        "is not a rule. " + Spelling.suggest(rule, RULES));
            }
        }
    }

    public static BudgetBuilder builder() {
        return new BudgetBuilder();
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Budget fromTree(JsonNode json) {
        return BudgetReader.read(new Fields(json, "budget"));
    }

    public BudgetBuilder toBuilder() {
        return new BudgetBuilder(this);
    }

    private static void checkLimit(String field, @Nullable Double ms) {
        if (ms != null && !(ms >= 0 && Double.isFinite(ms))) {
            throw new InvalidScenarioException("budget." + field, ms < 0 ? "must be at least 0." : "must be finite.");
        }
    }
}
