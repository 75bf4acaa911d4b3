package dev.loopscope.explore;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Chooser;
import dev.loopscope.loop.Job;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Grading;
import dev.loopscope.result.Inp;
import dev.loopscope.result.Result;
import dev.loopscope.result.Severity;
import dev.loopscope.result.Verdict;
import dev.loopscope.scenario.Budget;
import dev.loopscope.scenario.FindingRule;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.TraceLevel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Grades one run against a budget. A run that skips its work, by an error, a missed input or printing nothing, must not pass. */
final class BudgetGrader {

    private final Budget budget;
    private final List<Grading.Check> checks = new ArrayList<>();
    private @Nullable Job longest;

    BudgetGrader(Budget budget) {
        this.budget = budget;
    }

    Grading grade(Runner runner, Scenario scenario) {
        Result run = runner.run(
                scenario.toBuilder().trace(TraceLevel.NONE).build(),
                Chooser.following(scenario.schedule()),
                world -> world.recorder().onTaskEnd(this::measure));
        check("finishes", run.outcome().status().isHealthy(), run.outcome().message());
        checks.add(Grading.Check.faithful(run.outcome().departures()));
        check(
                "no-errors",
                run.errors().isEmpty(),
                run.errors().isEmpty()
                        ? "No error was left uncaught."
                        : "An error was left uncaught: " + run.errors().get(0).message());
        if (budget.inpMs() != null) {
            checkInp(run.inp(), budget.inpMs());
        }
        if (budget.longestTaskMs() != null) {
            checkLongestTask(budget.longestTaskMs());
        }
        budget.forbid().stream().distinct().forEach(rule -> checkNotFound(rule, run.findings()));
        if (!budget.console().isEmpty()) {
            checkConsole(run);
        }
        List<String> faults = checks.stream()
                .filter(check -> !check.passed())
                .map(Grading.Check::message)
                .toList();
        return new Grading(
                faults.isEmpty() ? Verdict.PASS : Verdict.FAIL,
                faults.isEmpty() ? "The run keeps to its budget." : String.join(" ", faults),
                null,
                null,
                null,
                null,
                List.copyOf(checks));
    }

    private void measure(Job task) {
        if (task.agent().isMainThread() && (longest == null || task.durationPs() > longest.durationPs())) {
            longest = task;
        }
    }

    private void checkInp(@Nullable Inp inp, double mostMs) {
        if (inp == null) {
            check("inpMs", false, "There was no interaction, so there is no INP. Add a click or a key to inputs.");
        } else if (Boolean.TRUE.equals(inp.unfinished())) {
            check("inpMs", false, "An interaction was never painted.");
        } else {
            check("inpMs", inp.valueMs() <= mostMs, "INP is " + against(Time.ofMs(inp.valueMs()), mostMs));
        }
    }

    private void checkLongestTask(double mostMs) {
        if (longest == null) {
            check("longestTaskMs", true, "No task ran.");
        } else {
            check(
                    "longestTaskMs",
                    Time.toMs(longest.durationPs()) <= mostMs,
                    "The longest task, " + longest.describe() + ", took " + against(longest.durationPs(), mostMs));
        }
    }

    private void checkNotFound(String rule, List<Finding> findings) {
        // To test for an API is not to use it.
        boolean infoCounts = !rule.equals(FindingRule.UNSUPPORTED_API.jsonName());
        Optional<Finding> found = findings.stream()
                .filter(finding -> finding.rule().equals(rule) && (infoCounts || finding.severity() != Severity.INFO))
                .findFirst();
        check(
                "forbid",
                found.isEmpty(),
                found.map(finding -> rule + " is forbidden: " + finding.message())
                        .orElse("There is no " + rule + " finding."));
    }

    private void checkConsole(Result run) {
        Map<String, Integer> printed = new HashMap<>();
        Typed.linesOf(run.mainTexts()).forEach(line -> printed.merge(Typed.key(line), 1, Integer::sum));
        for (String line : Typed.linesOf(budget.console())) {
            if (printed.merge(Typed.key(line), -1, Integer::sum) < 0) {
                String omitted = run.consoleOmitted() == 0 ? "" : " Some lines were past limits.consoleEntries.";
                check(
                        "console",
                        false,
                        "The line " + BrokenRule.quoted(line) + " is missing from the console." + omitted);
                return;
            }
        }
        check("console", true, "Every wanted line was printed.");
    }

    private static String against(long ps, double mostMs) {
        return Time.describe(ps) + "; the budget is " + Time.describe(Time.ofMs(mostMs)) + ".";
    }

    private void check(String name, boolean passed, String message) {
        checks.add(new Grading.Check(name, passed, message));
    }
}
