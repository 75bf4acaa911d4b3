package dev.loopscope.worker;

import dev.loopscope.explore.Explorer;
import dev.loopscope.result.Exploration;
import dev.loopscope.result.GradedResult;
import dev.loopscope.result.Grading;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.Submission;
import dev.loopscope.simulation.Simulator;
import java.util.function.Function;

/** An exploration or a grading. Its replays have no summary, so the meters do not count them as runs. */
final class ExploreWork implements Work {

    private final Explorer explorer;
    private final Function<Explorer, Object> request;
    private final Function<String, Object> cutShort;

    private ExploreWork(Simulator simulator, Function<Explorer, Object> request, Function<String, Object> cutShort) {
        this.explorer = new Explorer(simulator);
        this.request = request;
        this.cutShort = cutShort;
    }

    static Work exploring(Simulator simulator, Scenario scenario) {
        return new ExploreWork(simulator, explorer -> explorer.explore(scenario), Exploration::cutShort);
    }

    static Work grading(Simulator simulator, Submission submission) {
        return new ExploreWork(
                simulator, explorer -> explorer.grade(submission), message -> Grading.cutShort(submission, message));
    }

    static Work runningAndGrading(Simulator simulator, Scenario scenario) {
        return new ExploreWork(
                simulator,
                explorer -> explorer.runAndGrade(scenario),
                message -> GradedResult.cutShort(scenario, message));
    }

    @Override
    public Object perform() {
        return request.apply(explorer);
    }

    @Override
    public void stop(String message) {
        explorer.stop(message);
    }

    @Override
    public Object answerSoFar(String message) {
        return cutShort.apply(message);
    }

    @Override
    public boolean exhaustedMemory() {
        return explorer.exhaustedMemory();
    }
}
