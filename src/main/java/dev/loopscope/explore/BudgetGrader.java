package dev.loopscope.explore;

import dev.loopscope.js.ReplacedWork;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.Recorder;
import dev.loopscope.result.Certainty;
import dev.loopscope.result.Finding;
import dev.loopscope.result.GradedResult;
import dev.loopscope.result.Grading;
import dev.loopscope.result.Inp;
import dev.loopscope.result.Outcome;
import dev.loopscope.result.Result;
import dev.loopscope.result.ServedRequest;
import dev.loopscope.result.Severity;
import dev.loopscope.result.Status;
import dev.loopscope.result.Verdict;
import dev.loopscope.scenario.Budget;
import dev.loopscope.scenario.FindingRule;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.timing.ModelError;
import dev.loopscope.web.ModelledWork;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Grades one run against a budget. A run that skips its work, by an error, a missed input or printing nothing, must not pass. */
final class BudgetGrader {

    /** Three thirds of a job are the whole job. */
    private static final double ROUNDING_MS = 0.001;

    private final Budget budget;
    private final List<Grading.Check> checks = new ArrayList<>();
    private @Nullable Job longest;

    /** In a real run another task may be the longest, so these are the largest bounds of any. */
    private double longestLowMs;

    private double longestHighMs;
    private @Nullable ReplacedWork replaced;
    private double declaredMs;
    private boolean isCloseCall;

    BudgetGrader(Budget budget) {
        this.budget = budget;
    }

    GradedResult grade(Runner runner, Scenario scenario) {
        GradedRun graded = new GradedRun(runner, scenario, budget.page().keySet(), this::listenTo);
        Result run = graded.result();
        check("finishes", run.outcome().status().isHealthy(), run.outcome().message());
        checks.add(Grading.Check.faithful(run.outcome().departures()));
        check(
                "no-errors",
                run.errors().isEmpty(),
                run.errors().isEmpty()
                        ? "No error was left uncaught."
                        : "An error was left uncaught: " + run.errors().get(0).message());
        checkTimes(graded);
        checkDeclaredWork();
        budget.forbid().stream().distinct().forEach(rule -> checkNotFound(rule, run.findings()));
        checks.addAll(new OutputChecks(graded).against(budget, runner));
        List<String> faults = checks.stream()
                .filter(check -> !check.passed())
                .map(Grading.Check::message)
                .toList();
        return new GradedResult(
                run,
                new Grading(
                        faults.isEmpty() ? Verdict.PASS : Verdict.FAIL,
                        faults.isEmpty() ? passed() : String.join(" ", faults),
                        null,
                        null,
                        null,
                        null,
                        List.copyOf(checks)));
    }

    private String passed() {
        return isCloseCall
                ? "The run keeps to its budget, but by less than the cost model's error."
                : "The run keeps to its budget.";
    }

    private void listenTo(Recorder recorder) {
        recorder.onTaskEnd(this::measure);
        recorder.on(ModelledWork.Declared.class, work -> declaredMs += Time.toMs(work.ps()));
        recorder.on(ReplacedWork.class, read -> replaced = replaced == null ? read : replaced);
    }

    private void checkTimes(GradedRun graded) {
        Result run = graded.result();
        if (budget.inpMs() != null) {
            checkInp(graded, budget.inpMs());
        }
        if (budget.longestTaskMs() != null) {
            checkLongestTask(budget.longestTaskMs());
        }
        if (budget.finishMs() != null) {
            checkFinish(run.outcome(), budget.finishMs());
        }
        if (budget.requestMs() != null) {
            checkRequests(Objects.requireNonNullElse(run.requests(), List.of()), budget.requestMs());
        }
    }

    private void checkRequests(List<ServedRequest> requests, double mostMs) {
        ServedRequest worst = requests.stream()
                .max(Comparator.comparingDouble(
                        request -> request.status() == null ? Double.MAX_VALUE : request.durationMs()))
                .orElse(null);
        if (worst == null) {
            check("requestMs", false, "There was no request. Add an input of type request.");
        } else if (worst.status() == null) {
            check("requestMs", false, worst.route() + " got no answer.");
        } else {
            check(
                    "requestMs",
                    worst.durationMs() <= mostMs,
                    "The slowest request, " + worst.route() + ", took "
                            + against(Time.ofMs(worst.durationMs()), mostMs));
        }
    }

    private void checkFinish(Outcome outcome, double mostMs) {
        boolean ended = outcome.status() == Status.COMPLETED;
        check(
                "finishMs",
                ended && outcome.atMs() <= mostMs,
                (ended ? "The run ended after " : "The run had not completed after ")
                        + against(Time.ofMs(outcome.atMs()), mostMs));
    }

    private void checkDeclaredWork() {
        if (replaced != null) {
            String place = replaced.location() == null ? "" : " at " + replaced.location();
            check(
                    "work-replaced",
                    false,
                    "loopscope." + replaced.name() + place + " is not Loopscope's own function, so the work that it"
                            + " declares is not counted. Do not replace or shadow it.");
        }
        if (budget.workMs() != null) {
            check(
                    "workMs",
                    declaredMs >= budget.workMs() - ROUNDING_MS,
                    "The run declared " + Time.describe(Time.ofMs(declaredMs)) + " of work; it must do at least "
                            + Time.describe(Time.ofMs(budget.workMs())) + ".");
        }
    }

    private void measure(Job task) {
        if (task.agent().isMainThread()) {
            longest = longest == null || task.durationPs() > longest.durationPs() ? task : longest;
            Certainty certainty = certaintyOf(task);
            longestLowMs = Math.max(longestLowMs, certainty.lowMs());
            longestHighMs = Math.max(longestHighMs, certainty.highMs());
        }
    }

    private static Certainty certaintyOf(Job task) {
        return ModelError.of(task.durationPs(), task.spent());
    }

    private void checkInp(GradedRun graded, double mostMs) {
        Inp inp = graded.result().inp();
        boolean isCutShort = graded.result().outcome().status() == Status.UNTIL_REACHED;
        if (isCutShort && graded.leastInpMs() > Math.max(mostMs, inp == null ? 0 : inp.valueMs())) {
            check(
                    "inpMs",
                    false,
                    "The run reached untilMs before an interaction was painted. INP is at least "
                            + against(Time.ofMs(graded.leastInpMs()), mostMs));
        } else if (inp == null) {
            check("inpMs", false, "There was no interaction, so there is no INP. Add a click or a key to inputs.");
        } else if (Boolean.TRUE.equals(inp.unfinished())) {
            check("inpMs", false, "An interaction was never painted.");
        } else {
            check(
                    "inpMs",
                    inp.valueMs() <= mostMs,
                    "INP is " + against(Time.ofMs(inp.valueMs()), mostMs) + doubt(inp.certainty(), mostMs));
        }
    }

    private void checkLongestTask(double mostMs) {
        if (longest == null) {
            check("longestTaskMs", true, "No task ran.");
        } else {
            check(
                    "longestTaskMs",
                    Time.toMs(longest.durationPs()) <= mostMs,
                    "The longest task, " + longest.describe() + ", took " + against(longest.durationPs(), mostMs)
                            + doubt(ModelError.withRange(certaintyOf(longest), longestLowMs, longestHighMs), mostMs));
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

    private String doubt(@Nullable Certainty certainty, double mostMs) {
        if (certainty == null || mostMs < certainty.lowMs() || mostMs >= certainty.highMs()) {
            return "";
        }
        isCloseCall = true;
        return " That is too close to be sure: " + certainty.describe() + ".";
    }

    private static String against(long ps, double mostMs) {
        return Time.describe(ps) + "; the budget is " + Time.describe(Time.ofMs(mostMs)) + ".";
    }

    private void check(String name, boolean passed, String message) {
        checks.add(new Grading.Check(name, passed, message));
    }
}
