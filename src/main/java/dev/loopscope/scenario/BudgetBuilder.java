package dev.loopscope.scenario;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds a {@link Budget}. What is not set is not checked. */
public final class BudgetBuilder {
    private final List<String> forbid = new ArrayList<>();
    private @Nullable Double inpMs;
    private @Nullable Double longestTaskMs;
    private List<String> console = List.of();

    BudgetBuilder() {}

    /** The highest INP. A run with no interaction fails it. */
    public BudgetBuilder inpMs(double inpMs) {
        this.inpMs = inpMs;
        return this;
    }

    /** The longest task or frame of a page, or of the Node program. */
    public BudgetBuilder longestTaskMs(double longestTaskMs) {
        this.longestTaskMs = longestTaskMs;
        return this;
    }

    /** Adds finding rules that must not fire. */
    public BudgetBuilder forbid(FindingRule... rules) {
        for (FindingRule rule : rules) {
            forbid.add(rule.jsonName());
        }
        return this;
    }

    /** Lines that the main thread must print, to show that the work was done. */
    public BudgetBuilder console(List<String> lines) {
        this.console = lines;
        return this;
    }

    /** Throws an {@link InvalidScenarioException} that names any faulty field. */
    public Budget build() {
        return new Budget(inpMs, longestTaskMs, forbid, console);
    }
}
