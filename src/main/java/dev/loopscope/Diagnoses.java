package dev.loopscope;

import dev.loopscope.protocol.Trial;
import dev.loopscope.result.Departure;
import dev.loopscope.result.Diagnosis;
import dev.loopscope.result.Diagnosis.Culprit;
import dev.loopscope.result.Inp;
import dev.loopscope.scenario.Limits;
import dev.loopscope.scenario.Scenario;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs a scenario to find what took its slowest interaction's time, and then again with each of those made free. */
final class Diagnoses {
    /** With these, a diagnosis takes at most four times as long as its run, even on one worker. */
    private static final int RERUNS = 3;

    private static final int RERUNS_OF_A_SMALL_RUN = 8;
    private static final long STEPS_OF_A_SMALL_RUN = 500_000;

    /** A loop that waits for the clock never ends if its body is free, so a rerun may do only this much more work. */
    private static final long SPARE_STEPS = 20_000_000;

    private Diagnoses() {}

    static Diagnosis of(Scenario scenario, Trials trials) {
        Trial.Answer first = trials.run(List.of(Trials.of(scenario, null))).get(0);
        List<Trial.Lead> leads = first.leads().stream()
                .limit(first.steps() < STEPS_OF_A_SMALL_RUN ? RERUNS_OF_A_SMALL_RUN : RERUNS)
                .toList();
        Scenario bounded = withWork(scenario, 2 * first.steps() + SPARE_STEPS);
        List<Trial.Answer> reruns = trials.run(
                leads.stream().map(lead -> Trials.of(bounded, lead.suspect())).toList());
        List<Culprit> causes = IntStream.range(0, leads.size())
                .mapToObj(index -> leads.get(index).cause().without(inpOf(reruns.get(index))))
                .sorted(Comparator.comparing(Culprit::inpWithoutMs, Comparator.nullsLast(Comparator.naturalOrder())))
                .toList();
        return new Diagnosis(
                first.inp(),
                first.caveat() == null ? message(first, causes) : message(first, causes) + " " + first.caveat(),
                causes,
                first.interaction(),
                first.departures().isEmpty(),
                first.departures());
    }

    private static Scenario withWork(Scenario scenario, long steps) {
        Limits given = scenario.limits();
        return scenario.toBuilder()
                .limits(given.withWork(Math.min(given.work(), steps)))
                .build();
    }

    private static @Nullable Double inpOf(Trial.Answer rerun) {
        Inp inp = rerun.inp();
        boolean metLimit = rerun.departures().stream().anyMatch(departure -> departure.kind() == Departure.Kind.LIMIT);
        return inp == null || inp.unfinished() != null || metLimit ? null : inp.valueMs();
    }

    static String message(Trial.Answer first, List<Culprit> causes) {
        if (first.isNode()) {
            return "A Node program has no INP to diagnose. The findings of a plain run name its slow code.";
        }
        Inp inp = first.inp();
        if (inp == null) {
            return first.departures().isEmpty()
                    ? "There was no click or key press to diagnose. Add one to inputs."
                    : "There was no click or key press to diagnose. "
                            + first.departures().get(0).message();
        }
        if (inp.unfinished() != null) {
            return "The page froze, and never painted the interaction. The findings of a plain run name the loop.";
        }
        String lead = "INP is " + Math.round(inp.valueMs()) + " ms";
        Double best = causes.isEmpty() ? null : causes.get(0).inpWithoutMs();
        if (best == null || best >= inp.valueMs()) {
            return causes.stream().allMatch(cause -> cause.inpWithoutMs() != null)
                    ? lead + ", and would be no lower without any one cause."
                    : lead + ". A rerun met a limit, so the gain from fixing its cause is not known.";
        }
        Culprit cause = causes.get(0);
        return lead + ". It would be " + Math.round(best) + " ms if `" + cause.name() + "`"
                + (cause.location() == null ? "" : " (" + cause.location() + ")") + " cost nothing.";
    }
}
