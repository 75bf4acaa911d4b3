package dev.loopscope.scenario;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.List;
import java.util.stream.Stream;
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

    /** A misspelt rule would never fire, and so would pass every run. Nor would one about a bare request body. */
    public static final List<String> RULES = Stream.of(FindingRule.values())
            .filter(rule -> rule != FindingRule.NEWLINES_STRIPPED)
            .map(FindingRule::jsonName)
            .toList();

    public Budget {
        checkLimit("inpMs", inpMs);
        checkLimit("longestTaskMs", longestTaskMs);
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

    public static BudgetBuilder builder() {
        return new BudgetBuilder();
    }

    private static void checkLimit(String field, @Nullable Double ms) {
        if (ms != null && !(ms >= 0 && Double.isFinite(ms))) {
            throw new InvalidScenarioException("budget." + field, ms < 0 ? "must be at least 0." : "must be finite.");
        }
    }
}
