package dev.loopscope.costfit;

import dev.loopscope.differential.Stopwatch.Step;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Runs programs under the table as it is built, and says how near they come. Of held-out ones it tells only totals. */
final class Accuracy {
    /** An interaction that is shorter on both sides would agree whatever the costs were, so it is left out. */
    private static final double SHORTEST_INTERACTION_MS = 30;

    /** What an interaction counts as when it was too short for Chromium to report. */
    private static final double UNREPORTED_MS = 8;

    /** A fix helps if it leaves no more than this share of the time. */
    private static final double HELPS = 0.75;

    private final RealTimes times;
    private final Map<String, List<Double>> misses = new TreeMap<>();
    private final Map<String, List<Double>> spreads = new TreeMap<>();

    Accuracy(RealTimes times) {
        this.times = times;
    }

    void printHeldOut(List<TimedProgram> programs) {
        programs.stream().filter(TimedProgram::isHeldOut).forEach(this::measure);
        misses.forEach((group, factors) -> System.out.printf(
                Locale.ROOT,
                "%-13s %3d times: median %.2fx, nine in ten %.2fx, worst %.2fx; %.0f%% within 1.5x, %.0f%% within 3x."
                        + " Two recordings differ by a median of %.2fx.%n",
                group,
                factors.size(),
                quantile(factors, 0.5),
                quantile(factors, 0.9),
                quantile(factors, 1),
                percentWithin(factors, 1.5),
                percentWithin(factors, 3),
                quantile(spreads.get(group), 0.5)));
    }

    /** At the last slowdown of each program, by its longest interaction. */
    void printPairs(List<TimedProgram> programs) {
        Map<String, TimedProgram> byName = programs.stream().collect(Collectors.toMap(TimedProgram::name, one -> one));
        for (TimedProgram slow : programs) {
            TimedProgram fixed = byName.get(slow.name() + TimedProgram.FIXED);
            if (fixed != null) {
                int slowdown = Collections.max(slow.group().slowdowns());
                double[] before = longest(slow, slowdown);
                double[] after = longest(fixed, slowdown);
                boolean helpsReally = after[0] <= before[0] * HELPS;
                boolean agree = helpsReally == (after[1] <= before[1] * HELPS);
                System.out.println(slow.name() + ": the fix " + (helpsReally ? "helps" : "does not help")
                        + " in Chromium, and we " + (agree ? "agree." : "DISAGREE."));
            }
        }
    }

    /** Chromium's, and ours. */
    private double[] longest(TimedProgram program, int slowdown) {
        List<Moment> steps = simulate(program, slowdown);
        return new double[] {
            IntStream.range(0, steps.size())
                    .mapToDouble(step -> times.of(program, slowdown, step).ms())
                    .max()
                    .orElseThrow(),
            steps.stream().mapToDouble(Moment::ms).max().orElseThrow()
        };
    }

    private void measure(TimedProgram program) {
        double leastMs = program.group().hasInputs() ? UNREPORTED_MS : 0;
        for (int slowdown : program.group().slowdowns()) {
            List<Moment> steps = simulate(program, slowdown);
            for (int step = 0; step < steps.size(); step++) {
                double ours = Math.max(leastMs, steps.get(step).ms());
                double real =
                        Math.max(leastMs, times.of(program, slowdown, step).ms());
                if (!program.group().hasInputs() || Math.max(ours, real) >= SHORTEST_INTERACTION_MS) {
                    add(misses, program, ours, real);
                    List<Step> all = times.allOf(program, slowdown, step);
                    for (int i = 1; i < all.size(); i++) {
                        add(
                                spreads,
                                program,
                                Math.max(leastMs, all.get(i - 1).ms()),
                                Math.max(leastMs, all.get(i).ms()));
                    }
                }
            }
        }
    }

    private static List<Moment> simulate(TimedProgram program, int slowdown) {
        Scenario scenario = program.at(slowdown);
        return Moment.allIn(program, scenario, Simulations.run(scenario));
    }

    private static void add(Map<String, List<Double>> factors, TimedProgram program, double one, double other) {
        factors.computeIfAbsent(program.group().name(), group -> new ArrayList<>())
                .add(Math.max(one / other, other / one));
    }

    private static double quantile(List<Double> factors, double share) {
        return factors.stream().sorted().toList().get((int) Math.ceil(share * factors.size()) - 1);
    }

    private static double percentWithin(List<Double> factors, double most) {
        return 100.0 * factors.stream().filter(factor -> factor <= most).count() / factors.size();
    }
}
