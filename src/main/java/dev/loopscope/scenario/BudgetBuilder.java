package dev.loopscope.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds a {@link Budget}. What is not set is not checked. */
public final class BudgetBuilder {
    private final List<String> forbid = new ArrayList<>();
    private @Nullable Double inpMs;
    private @Nullable Double longestTaskMs;
    private @Nullable Double finishMs;
    private @Nullable Double requestMs;
    private @Nullable Double workMs;
    private List<String> console = List.of();
    private @Nullable List<String> exactConsole;
    private Map<String, String> page = Map.of();
    private @Nullable Scenario sameAs;

    BudgetBuilder() {}

    BudgetBuilder(Budget from) {
        inpMs = from.inpMs();
        longestTaskMs = from.longestTaskMs();
        finishMs = from.finishMs();
        requestMs = from.requestMs();
        workMs = from.workMs();
        forbid.addAll(from.forbid());
        console = from.console();
        exactConsole = from.exactConsole();
        page = from.page();
        sameAs = from.sameAs();
    }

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

    /** The latest time at which the run may end. */
    public BudgetBuilder finishMs(double finishMs) {
        this.finishMs = finishMs;
        return this;
    }

    /** The least work that the run must declare with {@code loopscope.work}, added up over all threads. */
    public BudgetBuilder workMs(double workMs) {
        this.workMs = workMs;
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

    /** All the lines that the run must print, on any thread, in order. */
    public BudgetBuilder exactConsole(List<String> lines) {
        this.exactConsole = lines;
        return this;
    }

    /** CSS selector to the text that its first match must have when the run ends. */
    public BudgetBuilder page(Map<String, String> texts) {
        this.page = texts;
        return this;
    }

    /** A reference solution. The run must print the same lines and end with the same page. */
    public BudgetBuilder sameAs(Scenario reference) {
        this.sameAs = reference;
        return this;
    }

    /** The longest that a request input may take. A request with no answer fails it. */
    public BudgetBuilder requestMs(double requestMs) {
        this.requestMs = requestMs;
        return this;
    }

    /** Throws an {@link InvalidScenarioException} that names any faulty field. */
    public Budget build() {
        return new Budget(
                inpMs, longestTaskMs, finishMs, workMs, forbid, console, exactConsole, page, sameAs, requestMs);
    }
}
