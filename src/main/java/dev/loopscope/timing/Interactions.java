package dev.loopscope.timing;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Freeze;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.World;
import dev.loopscope.result.Certainty;
import dev.loopscope.result.Inp;
import dev.loopscope.result.Interaction;
import dev.loopscope.result.JobQueue;
import dev.loopscope.result.Rating;
import dev.loopscope.timing.profile.Profile;
import dev.loopscope.timing.profile.Profiles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Every press of a run, and the INP that they add up to. */
public final class Interactions {
    public static final World.Shared<Interactions> OF_RUN = new World.Shared<>(Interactions::new);

    private static final double GOOD_MS = 200;
    private static final double POOR_MS = 500;

    /** web-vitals ignores one slow interaction in each 50, and keeps the ten slowest. */
    private static final int FORGIVEN_EVERY = 50;

    private static final int SLOWEST_KEPT = 10;

    /**
     * The interaction that gives the INP.
     *
     * @param tasks those that ran between its input and its paint
     */
    public record Slowest(Interaction interaction, Profile profile, List<Profiles.Sampled> tasks) {}

    private record Timed(Press press, Interaction interaction) {}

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
        return all(TimedEvent::ownPhases).stream().map(Timed::interaction).toList();
    }

    /** With the phases that web-vitals gives it. Null without an interaction. */
    public @Nullable Inp inp() {
        List<Timed> all = all(TimedEvent::phasesOfFrame);
        Timed chosen = chosenOf(all);
        return chosen == null ? null : inpOf(chosen.interaction, certaintyOf(chosen.interaction, all));
    }

    /** Null without an interaction. */
    public @Nullable Slowest slowest() {
        Timed chosen = chosenOf(all(TimedEvent::ownPhases));
        return chosen == null
                ? null
                : new Slowest(chosen.interaction, chosen.press.profile(), List.copyOf(chosen.press.tasks));
    }

    /** A lower bound of the INP, which also counts the handlers of presses that the run ended too soon to paint. */
    public double leastInpMs() {
        long[] sorted = presses.stream()
                .filter(press -> !press.missed && press.first != null)
                .mapToLong(press -> Math.max(
                        TimedEvent.rounded(press.handledPs), press.longest == null ? 0 : press.longest.durationPs()))
                .sorted()
                .toArray();
        return sorted.length == 0 ? 0 : Time.toMs(sorted[sorted.length - 1 - forgiven(sorted.length)]);
    }

    /** Of the presses that have been announced so far. */
    public boolean areAllPainted() {
        return presses.stream().allMatch(press -> press.missed || (press.longest != null && press.unpainted == 0));
    }

    private List<Timed> all(Function<TimedEvent, TimedEvent.Phases> split) {
        List<Timed> all = new ArrayList<>();
        for (Press press : presses) {
            Freeze freeze = press.agent.freeze();
            if (press.missed || press.atPs > world.untilPs()) {
                continue;
            }
            if (freeze != null && (press.longest == null || press.unpainted > 0)) {
                all.add(new Timed(press, unfinished(press, freeze)));
            } else if (press.longest != null) {
                all.add(new Timed(
                        press,
                        interaction(
                                press,
                                press.longest.timeStampPs(),
                                split.apply(press.longest),
                                press.longest.certainty())));
            }
        }
        all.sort(Comparator.comparingDouble(timed -> timed.interaction.startMs()));
        return all;
    }

    private static @Nullable Timed chosenOf(List<Timed> interactions) {
        if (interactions.isEmpty()) {
            return null;
        }
        List<Timed> slowestFirst = interactions.stream()
                .sorted(Comparator.comparing((Timed one) -> one.interaction.unfinished() == null)
                        .thenComparingDouble(one -> -one.interaction.durationMs()))
                .toList();
        // A frozen page is never forgiven.
        int index = slowestFirst.get(0).interaction.unfinished() != null ? 0 : forgiven(interactions.size());
        return slowestFirst.get(index);
    }

    private static int forgiven(int interactions) {
        return Math.min(interactions / FORGIVEN_EVERY, SLOWEST_KEPT - 1);
    }

    /** In a real run another interaction may give the INP, so each bound is the INP of all their bounds. */
    private static @Nullable Certainty certaintyOf(Interaction chosen, List<Timed> all) {
        Certainty own = chosen.certainty();
        List<Certainty> each = all.stream()
                .map(one -> one.interaction.certainty())
                .filter(Objects::nonNull)
                .toList();
        return own == null
                ? null
                : ModelError.withRange(own, inpAmong(each, Certainty::lowMs), inpAmong(each, Certainty::highMs));
    }

    private static double inpAmong(List<Certainty> each, ToDoubleFunction<Certainty> bound) {
        double[] sorted = each.stream().mapToDouble(bound).sorted().toArray();
        return sorted[sorted.length - 1 - forgiven(sorted.length)];
    }

    private static Inp inpOf(Interaction chosen, @Nullable Certainty certainty) {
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
                chosen.unfinished(),
                certainty);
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
                null);
    }

    /** The certainty is null if it was never painted. */
    private static Interaction interaction(
            Press press, long startPs, TimedEvent.Phases phases, @Nullable Certainty certainty) {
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
                certainty == null ? true : null,
                certainty,
                press.functions());
    }
}
