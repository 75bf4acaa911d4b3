package dev.loopscope.worker;

import dev.loopscope.protocol.Trial;
import dev.loopscope.simulation.TrialRun;

/** One run of a diagnosis or a sweep. It has no summary, so the meters do not count it as a run. */
final class TrialWork implements Work {
    private final TrialRun trial;

    TrialWork(TrialRun trial) {
        this.trial = trial;
    }

    @Override
    public Trial.Answer perform() {
        return trial.execute();
    }

    @Override
    public void stop(String message) {
        trial.run().stop(message);
    }

    @Override
    public Trial.Answer answerSoFar(String message) {
        return Trial.Answer.cutShort(message);
    }

    @Override
    public boolean exhaustedMemory() {
        return trial.run().exhaustedMemory();
    }
}
