package dev.loopscope.timing;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Freeze;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.World;
import dev.loopscope.result.Inp;
import dev.loopscope.result.Interaction;
import dev.loopscope.result.JobQueue;
import dev.loopscope.result.Rating;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Every press of a run, and the INP that they add up to. */
public final class Interactions {
    public static final World.Shared<Interactions> OF_RUN = new World.Shared<>(Interactions::new);

    private static final double GOOD_MS = 200;
    private static final double POOR_MS = 500;

    /** web-vitals forgives one slow interaction in each 50, and keeps the ten slowest. */
    private static final int FORGIVEN_EVERY = 50;

    private static final int SLOWEST_KEPT = 10;

    private final World world;
    private final List<Press> presses = new ArrayList<>(0);

    private Interactions(World world) {
        this.world = world;
    }

    void add(Press press) {
        presses.add(press);
    }

    /** In order of time. A press that the run ended too soon to paint is left out, unless its page was frozen. */
    public List<Interaction> all() {
        return all(TimedEvent::ownPhases);
    }

    /** With the phases that web-vitals gives it. Null without an interaction. */
    public @Nullable Inp inp() {
        return inpOf(all(TimedEvent::phasesOfFrame));
    }

    private List<Interaction> all(Function<TimedEvent, TimedEvent.Phases> split) {
        List<Interaction> all = new ArrayList<>();
        for (Press press : presses) {
            Freeze freeze = press.agent.freeze();
            if (press.missed || press.atPs > world.untilPs()) {
                continue;
            }
            if (freeze != null && (press.longest == null || press.unpainted > 0)) {
                all.add(unfinished(press, freeze));
            } else if (press.longest != null) {
                all.add(interaction(press, press.longest.timeStampPs(), split.apply(press.longest), null));
            }
        }
        all.sort(Comparator.comparingDouble(Interaction::startMs));
        return all;
    }

    private static @Nullable Inp inpOf(List<Interaction> interactions) {
        if (interactions.isEmpty()) {
            return null;
        }
        List<Interaction> slowestFirst = interactions.stream()
                .sorted(Comparator.comparing((Interaction one) -> one.unfinished() == null)
                        .thenComparingDouble(one -> -one.durationMs()))
                .toList();
        // A frozen page is never forgiven.
        int index = slowestFirst.get(0).unfinished() != null
                ? 0
                : Math.min(interactions.size() / FORGIVEN_EVERY, SLOWEST_KEPT - 1);
        Interaction chosen = slowestFirst.get(index);
        double value = chosen.durationMs();
        Rating rating = chosen.unfinished() != null || value > POOR_MS
                ? Rating.POOR
                : value > GOOD_MS ? Rating.NEEDS_IMPROVEMENT : Rating.GOOD;
        return new Inp(
                value,
                rating,
                chosen.inputDelayMs(),
                chosen.processingMs(),
                chosen.presentationDelayMs(),
                chosen.unfinished());
    }

    /** It lasts as long as the frozen task, and all that time goes to the phase that it was in. */
    private Interaction unfinished(Press press, Freeze freeze) {
        Job frozen = freeze.job().task();
        long durationPs = TimedEvent.rounded(Math.max(frozen.endPs() - press.atPs, 0));
        long endPs = press.atPs + durationPs;
        if (press.first == null) {
            press.blockedBy.add(frozen.id());
        }
        long processingStartPs = press.first == null ? endPs : press.first.processingStartPs();
        long processingEndPs = frozen.queue() == JobQueue.RENDER ? frozen.startPs() : endPs;
        return interaction(
                press,
                press.atPs,
                TimedEvent.Phases.of(press.atPs, durationPs, processingStartPs, processingEndPs),
                true);
    }

    private static Interaction interaction(
            Press press, long startPs, TimedEvent.Phases phases, @Nullable Boolean unfinished) {
        return new Interaction(
                press.type,
                press.target,
                press.agent.name(),
                Time.toMs(startPs),
                phases.durationMs(),
                phases.inputDelayMs(),
                phases.processingMs(),
                phases.presentationDelayMs(),
                List.copyOf(press.blockedBy),
                unfinished,
                press.functions());
    }
}
