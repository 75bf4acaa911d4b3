package dev.loopscope.explore;

import dev.loopscope.loop.Chooser;
import dev.loopscope.loop.World;
import dev.loopscope.result.Departure;
import dev.loopscope.result.Result;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Run;
import dev.loopscope.simulation.Simulator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Executes the runs of one request in turn, and passes on a request to stop. */
final class Runner {

    private final Simulator simulator;
    private final int maxReplays;
    private final boolean prunes;
    private volatile @Nullable Run current;
    private volatile @Nullable String stopMessage;
    private boolean exhaustedMemory;
    private List<Departure> departures = List.of();

    Runner(Simulator simulator, int maxReplays, boolean prunes) {
        this.simulator = simulator;
        this.maxReplays = maxReplays;
        this.prunes = prunes;
    }

    /** False makes a search try every schedule, to check that pruning and merging lose no order. */
    boolean prunes() {
        return prunes;
    }

    /** For each search. */
    int maxReplays() {
        return maxReplays;
    }

    /** The watcher gets the run's world before anything happens in it. */
    Result run(Scenario scenario, Chooser chooser, Consumer<World> watcher) {
        Run run = simulator.prepare(scenario, chooser);
        run.watch(watcher);
        current = run;
        String message = stopMessage;
        if (message != null) {
            run.stop(message);
        }
        Result result = run.execute();
        departures = departures.isEmpty() ? result.outcome().departures() : departures;
        if (run.exhaustedMemory()) {
            exhaustedMemory = true;
            stopMessage = result.outcome().message();
        }
        return result;
    }

    /** Those of the first run that was not faithful. */
    List<Departure> departures() {
        return departures;
    }

    void stop(String message) {
        stopMessage = message;
        Run run = current;
        if (run != null) {
            run.stop(message);
        }
    }

    @Nullable
    String stopMessage() {
        return stopMessage;
    }

    boolean exhaustedMemory() {
        return exhaustedMemory;
    }
}
