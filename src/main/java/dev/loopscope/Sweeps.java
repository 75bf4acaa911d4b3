package dev.loopscope;

import dev.loopscope.protocol.Trial;
import dev.loopscope.result.Inp;
import dev.loopscope.result.Sweep;
import dev.loopscope.scenario.SweepPlan;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Runs a scenario once for each moment and slowdown of a plan. */
final class Sweeps {
    private Sweeps() {}

    static Sweep of(SweepPlan plan, Trials trials) {
        List<Trial> all = new ArrayList<>();
        for (double slowdown : plan.cpuSlowdowns()) {
            plan.moments().forEach(atMs -> all.add(Trials.of(plan.at(atMs, slowdown), null)));
        }
        Iterator<Trial.Answer> answers = trials.run(all).iterator();
        List<Sweep.Moment> runs = new ArrayList<>();
        for (double slowdown : plan.cpuSlowdowns()) {
            plan.moments().forEach(atMs -> runs.add(momentOf(atMs, slowdown, answers.next())));
        }
        return Sweep.of(runs);
    }

    private static Sweep.Moment momentOf(double atMs, double slowdown, Trial.Answer answer) {
        Inp inp = answer.inp();
        boolean faithful = answer.departures().isEmpty();
        return new Sweep.Moment(
                atMs,
                slowdown,
                inp == null ? null : inp.valueMs(),
                faithful,
                faithful ? answer.caveat() : answer.departures().get(0).message(),
                answer.blocker());
    }
}
