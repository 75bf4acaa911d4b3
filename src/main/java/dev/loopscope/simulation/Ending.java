package dev.loopscope.simulation;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Freeze;
import dev.loopscope.loop.Recorder;
import dev.loopscope.loop.World;
import dev.loopscope.node.load.Traffic;
import dev.loopscope.result.Departure;
import dev.loopscope.result.Location;
import dev.loopscope.result.Outcome;
import dev.loopscope.result.Status;
import dev.loopscope.result.UncaughtError;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out how a run ended, from what its recorder heard. */
final class Ending {
    private final World world;
    private final SyntaxReport syntax;
    private Recorder.@Nullable Exit exit;
    private boolean served;

    Ending(World world) {
        this.world = world;
        world.recorder().on(Recorder.Exit.class, event -> exit = event);
        world.recorder().on(Traffic.class, traffic -> served = traffic.listened());
        syntax = new SyntaxReport(world);
    }

    List<UncaughtError> errors() {
        return syntax.framed(world.recorder().errors());
    }

    /** Call it once the rules have reported. */
    Outcome outcome() {
        return ending().after(Departure.among(world.recorder().findings()));
    }

    private Outcome ending() {
        double lastMs =
                Time.toMs(world.agents().stream().mapToLong(Agent::now).max().orElse(0));
        World.Excess excess = world.excess();
        if (excess != null) {
            return outcome(Status.LIMIT_EXCEEDED, lastMs, excess.message(), excess.location(), null);
        }
        for (Agent agent : world.agents()) {
            Freeze freeze = agent.freeze();
            if (freeze != null) {
                return outcome(
                        freeze.starved() ? Status.STARVED : Status.BLOCKED,
                        Time.toMs(freeze.atPs()),
                        describe(freeze),
                        freeze.location(),
                        freeze.proven());
            }
        }
        Outcome syntaxError = syntax.outcome();
        if (syntaxError != null) {
            return syntaxError;
        }
        if (exit != null && exit.crashed()) {
            return outcome(Status.CRASHED, lastMs, "The process exited with code " + exit.code() + ".", null, null);
        }
        if (world.reachedUntil()) {
            return outcome(
                    Status.UNTIL_REACHED,
                    Math.max(lastMs, Time.toMs(world.untilPs())),
                    "Stopped at untilMs, with more still to run.",
                    null,
                    null);
        }
        return outcome(
                Status.COMPLETED,
                lastMs,
                served && exit == null
                        ? "The requests were done, and the server had nothing left to do."
                        : "Nothing was left to run.",
                null,
                null);
    }

    /** The first uncaught error leads, since it is so often the cause of the rest. */
    private Outcome outcome(
            Status status, double atMs, String message, @Nullable Location location, @Nullable Boolean proven) {
        List<UncaughtError> errors = world.recorder().errors();
        Integer exitCode = exit == null ? null : exit.code();
        if (errors.isEmpty()) {
            return new Outcome(status, atMs, message, location, proven, exitCode, null);
        }
        UncaughtError first = errors.get(0);
        String lead = first.message() + (first.location() == null ? "" : " (" + first.location() + ")") + ". ";
        return new Outcome(
                status, atMs, lead + message, location != null ? location : first.location(), proven, exitCode, null);
    }

    private static String describe(Freeze freeze) {
        String subject = (freeze.starved() ? "The microtasks of " : "A callback of ")
                + freeze.agent().name();
        String place = freeze.location() == null ? "" : " (" + freeze.location() + ")";
        if (freeze.proven()) {
            return subject + place + (freeze.starved() ? " can never drain: " : " can never return: ") + freeze.cause()
                    + ".";
        }
        return subject + place + (freeze.starved() ? " had not drained when " : " had not returned when ")
                + freeze.cause() + "." + freeze.growth()
                + " It may be endless, or only long: if it does end, raise limits.work and limits.jobs.";
    }
}
