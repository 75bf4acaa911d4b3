package dev.loopscope.simulation;

import dev.loopscope.js.Engine;
import dev.loopscope.js.engine.GraalEngine;
import dev.loopscope.loop.Chooser;
import dev.loopscope.scenario.Scenario;
import java.util.function.Supplier;

/** Runs scenarios in this JVM, one at a time. It is slow to make, so a worker keeps one for life. */
public final class Simulator {
    /** The stack that a thread needs to execute a run. */
    public static final long STACK_BYTES = Engine.STACK_BYTES;

    private final Supplier<Engine> engines;
    private Engine engine;

    public Simulator() {
        this(GraalEngine::start);
    }

    Simulator(Supplier<Engine> engines) {
        this.engines = engines;
        this.engine = engines.get();
    }

    public Run prepare(Scenario scenario) {
        return prepare(scenario, Chooser.following(scenario.schedule()));
    }

    /** Execute the run before preparing the next, since a run can leave the engine unfit for another. */
    public Run prepare(Scenario scenario, Chooser chooser) {
        if (!engine.isReusable()) {
            renewEngine();
        }
        return new Run(engine, scenario, chooser);
    }

    /** Lets go of all that the engine has kept of earlier runs. */
    public void renewEngine() {
        engine.discard();
        engine = engines.get();
    }
}
