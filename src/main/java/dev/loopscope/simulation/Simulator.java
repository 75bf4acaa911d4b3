package dev.loopscope.simulation;

import dev.loopscope.js.Engine;
import dev.loopscope.loop.Chooser;
import dev.loopscope.scenario.Scenario;

/** Runs scenarios in this JVM, one at a time. It is slow to make, so a worker keeps one for life. */
public final class Simulator {
    /** The stack that a thread needs to execute a run. */
    public static final long STACK_BYTES = Engine.STACK_BYTES;

    private final Engine engine = new Engine();

    public Run prepare(Scenario scenario) {
        return prepare(scenario, Chooser.following(scenario.schedule()));
    }

    public Run prepare(Scenario scenario, Chooser chooser) {
        return new Run(engine, scenario, chooser);
    }
}
