package dev.loopscope;

import dev.loopscope.result.RunSummary;
import dev.loopscope.scenario.Scenario;

/** Hears of every run that was answered, from a worker or from the cache, on the thread that waited for it. */
@FunctionalInterface
public interface RunListener {
    /** The time is real time, and includes any wait for a worker. */
    void onRun(Scenario scenario, RunSummary summary, long elapsedNanos);
}
