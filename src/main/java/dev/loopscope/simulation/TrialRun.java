package dev.loopscope.simulation;

import dev.loopscope.analysis.SlowestInteraction;
import dev.loopscope.js.meter.Captions;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.Priority;
import dev.loopscope.loop.World;
import dev.loopscope.protocol.Suspect;
import dev.loopscope.protocol.Trial;
import dev.loopscope.result.Location;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.timing.Interactions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One run of a diagnosis or a sweep. It stops once its last input has been painted, since INP is then known. */
public final class TrialRun {
    /** Longer than any input takes by default to deliver all of its events. */
    private static final double GESTURE_MS = 300;

    private static final int LONGEST_ERROR = 300;

    private final Run run;
    private final long lastEventPs;
    private Interactions.@Nullable Slowest slowest;
    private long steps;

    public TrialRun(Simulator simulator, Trial trial) {
        run = simulator.prepare(trial.scenario());
        lastEventPs = trial.scenario().inputs().stream()
                .mapToLong(TrialRun::endOf)
                .max()
                .orElse(0);
        run.watch(world -> {
            Suspect free = trial.free();
            if (free != null) {
                world.waive(free);
            }
            world.recorder().onTaskStart(task -> stopIfKnown(world, task));
            world.atEnd(endPs -> {
                slowest = world.get(Interactions.OF_RUN).slowest();
                steps = world.agents().stream()
                        .mapToLong(agent -> agent.meter().steps())
                        .sum();
            });
        });
    }

    /** For stopping it from another thread. */
    public Run run() {
        return run;
    }

    public Trial.Answer execute() {
        Result result = run.execute();
        SlowestInteraction studied = slowest == null || run.exhaustedMemory() ? null : new SlowestInteraction(slowest);
        return new Trial.Answer(
                result.inp(),
                slowest == null ? null : slowest.interaction(),
                studied == null ? List.of() : studied.leads(),
                studied == null ? null : studied.blocker(),
                result.outcome().departures(),
                steps,
                result.runtime() == RuntimeKind.NODE,
                firstErrorOf(result));
    }

    private static @Nullable String firstErrorOf(Result result) {
        if (result.outcome().status() == Status.SYNTAX_ERROR) {
            return located(result.outcome().message(), result.outcome().location());
        }
        return result.errors().stream()
                .findFirst()
                .map(error -> located(error.message(), error.location()))
                .orElse(null);
    }

    private static String located(String message, @Nullable Location place) {
        return Captions.shortened(message, LONGEST_ERROR) + (place == null ? "" : " (" + place + ")");
    }

    private void stopIfKnown(World world, Job task) {
        if (task.startPs() > lastEventPs
                && task.priority() != Priority.INPUT
                && world.get(Interactions.OF_RUN).areAllPainted()) {
            world.finish();
        }
    }

    private static long endOf(Input input) {
        String text = input.text();
        return input.waits()
                ? Time.NEVER
                : Time.ofMs(Math.min(
                        input.atMs()
                                + GESTURE_MS
                                + 2 * input.holdMs()
                                + (text == null ? 0 : text.length() * input.intervalMs()),
                        Time.toMs(Time.NEVER)));
    }
}
