package dev.loopscope.worker;

import dev.loopscope.js.internals.TruffleRuntimes;
import dev.loopscope.protocol.Frame;
import dev.loopscope.protocol.Json;
import dev.loopscope.protocol.Trial;
import dev.loopscope.scenario.Fields;
import dev.loopscope.scenario.ScenarioReader;
import dev.loopscope.simulation.Simulator;
import dev.loopscope.simulation.TrialRun;
import tools.jackson.databind.JsonNode;

/** A worker JVM. Its one argument is the size of the largest answer, in megabytes. */
public final class WorkerMain {
    private WorkerMain() {}

    public static void main(String[] args) {
        int maxAnswerMb = Integer.parseInt(args[0]);
        Runnable work = () -> {
            SandboxPipe pipe = new SandboxPipe();
            String whyInterpreted = TruffleRuntimes.whyInterpreted();
            if (SandboxPipe.FOLDER != null && whyInterpreted != null) {
                pipe.send(Frame.failed(whyInterpreted).asLast());
            }
            Simulator simulator = new Simulator();
            new WorkerLoop(
                            pipe,
                            request -> begin(simulator, request),
                            TruffleRuntimes::cancelCompilations,
                            new Heap(simulator::renewEngine),
                            maxAnswerMb)
                    .serve(WarmUp.requests());
        };
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> WorkerLoop.crash(failure));
        new Thread(null, work, "work", Simulator.STACK_BYTES).start();
    }

    private static Work begin(Simulator simulator, Frame request) {
        JsonNode json = Json.MAPPER.readTree(request.json());
        return switch (request.kind()) {
            case RUN -> new RunWork(simulator.prepare(ScenarioReader.read(json, "")));
            case EXPLORE -> ExploreWork.exploring(simulator, ScenarioReader.read(json, ""));
            case RUN_AND_GRADE -> ExploreWork.runningAndGrading(simulator, ScenarioReader.read(json, ""));
            case TRIAL -> new TrialWork(new TrialRun(simulator, Json.MAPPER.treeToValue(json, Trial.class)));
            case GRADE ->
                ExploreWork.grading(
                        simulator,
                        ScenarioReader.readSubmission(
                                new Fields(json, ""), scenario -> ScenarioReader.read(scenario.node(), "")));
        };
    }
}
