package dev.loopscope.explore;

import dev.loopscope.result.Exploration;
import dev.loopscope.result.GradedResult;
import dev.loopscope.result.Grading;
import dev.loopscope.scenario.Budget;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.Submission;
import dev.loopscope.scenario.TraceLevel;
import dev.loopscope.simulation.Simulator;
import java.util.Objects;

/** Answers one request that takes many runs. The calling thread needs a stack of {@link Simulator#STACK_BYTES}. */
public final class Explorer {

    private static final int MAX_REPLAYS = 10_000;

    private final Runner runner;

    public Explorer(Simulator simulator) {
        this(simulator, MAX_REPLAYS);
    }

    Explorer(Simulator simulator, int maxReplays) {
        this(simulator, maxReplays, true);
    }

    Explorer(Simulator simulator, int maxReplays, boolean prunes) {
        this.runner = new Runner(simulator, maxReplays, prunes);
    }

    public Exploration explore(Scenario scenario) {
        Search search = new Search(runner, scenario);
        Orders orders = new Orders();
        search.pursue(orders);
        return orders.toExploration(search, runner.departures());
    }

    public Grading grade(Submission submission) {
        Budget budget = submission.budget();
        Grading grading = budget != null
                ? new BudgetGrader(budget)
                        .grade(
                                runner,
                                submission.scenario().toBuilder()
                                        .trace(TraceLevel.NONE)
                                        .build())
                        .grading()
                : new PredictionGrader(runner, submission.scenario())
                        .grade(Objects.requireNonNull(submission.prediction()));
        return grading.despite(runner.departures());
    }

    /** Unlike a grading, it keeps the scenario's trace. */
    public GradedResult runAndGrade(Scenario scenario) {
        GradedResult run = new BudgetGrader(Objects.requireNonNull(scenario.budget())).grade(runner, scenario);
        return new GradedResult(run.result(), run.grading().despite(runner.departures()));
    }

    /** Has the request answered soon, from what is known by then. Any thread may call this. */
    public void stop(String message) {
        runner.stop(message);
    }

    public boolean exhaustedMemory() {
        return runner.exhaustedMemory();
    }
}
