package dev.loopscope.costfit;

import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Time;
import dev.loopscope.result.Result;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;

/** Finds how often a scenario is charged each cost, by running it under tables that are made for the purpose. */
final class Charges {
    static final Cost[] COSTS = Cost.values();

    /** Well above the microsecond to which results are rounded. */
    private static final long UNIT_PS = 8 * Time.US;

    private final Scenario scenario;
    private final ToDoubleFunction<Result> timePs;

    Charges(Scenario scenario, ToDoubleFunction<Result> timePs) {
        this.scenario = scenario;
        this.timePs = timePs;
    }

    double[] exactCounts() {
        double[] table = new double[COSTS.length];
        Arrays.fill(table, UNIT_PS);
        return Arrays.stream(counts(table, UNIT_PS / 2.0)).map(Math::rint).toArray();
    }

    /** Leaves out the costs that take less than {@code leastPs} in all under that table, which saves most of the runs. */
    double[] counts(double[] table, double leastPs) {
        double[] counts = new double[COSTS.length];
        split(table, leastPs, 0, COSTS.length, timeWith(table, 0, COSTS.length), counts);
        return counts;
    }

    /** The time with that range of the table in force, and the other costs at next to nothing. */
    double timeWith(double[] table, int from, int to) {
        try {
            Field ps = Cost.class.getDeclaredField("ps");
            ps.setAccessible(true);
            for (int c = 0; c < COSTS.length; c++) {
                ps.setLong(COSTS[c], c >= from && c < to ? Math.max(1, Math.round(table[c])) : 1);
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        return timePs.applyAsDouble(Simulations.run(scenario));
    }

    /** Shares the time of a range of costs among them by halving it. Most halves have none. */
    private void split(double[] table, double leastPs, int from, int to, double totalPs, double[] counts) {
        if (totalPs < leastPs) {
            return;
        }
        if (to - from == 1) {
            counts[from] = totalPs / table[from];
            return;
        }
        int middle = (from + to) / 2;
        double lowerPs = timeWith(table, from, middle);
        split(table, leastPs, from, middle, lowerPs, counts);
        split(table, leastPs, middle, to, totalPs - lowerPs, counts);
    }
}
