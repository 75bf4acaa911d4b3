package dev.loopscope.scenario;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns JSON into a budget, as strictly as {@link ScenarioReader} reads a scenario. */
final class BudgetReader {
    private static final List<String> BUDGET = Fields.namesOf(Budget.class);

    private BudgetReader() {}

    /** Reads a budget whose reference solution, if it has one, is written out in it. */
    static Budget read(Fields budget) {
        return read(budget, reference -> ScenarioReader.read(reference.node(), reference.path()));
    }

    static Budget read(Fields budget, Function<Fields, Scenario> scenarios) {
        Fields exactConsole = budget.only(BUDGET).get("exactConsole");
        Fields sameAs = budget.get("sameAs");
        return new Budget(
                limit(budget.get("inpMs")),
                limit(budget.get("longestTaskMs")),
                limit(budget.get("finishMs")),
                limit(budget.get("workMs")),
                budget.get("forbid").list(Fields::text),
                budget.get("console").list(Fields::textOrJson),
                exactConsole.isPresent() ? exactConsole.list(Fields::textOrJson) : null,
                budget.get("page").map(Fields::textOrJson),
                sameAs.isPresent() && !sameAs.isEmpty() ? scenarios.apply(sameAs) : null,
                limit(budget.get("requestMs")));
    }

    private static @Nullable Double limit(Fields ms) {
        return ms.isPresent() ? ms.number() : null;
    }
}
