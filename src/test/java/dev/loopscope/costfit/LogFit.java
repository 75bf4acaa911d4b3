package dev.loopscope.costfit;

import java.util.List;

/** Finds the positive costs that best explain measured times, judging each miss by its ratio. */
final class LogFit {
    /**
     * One measured time.
     *
     * @param counts how often it was charged each cost
     * @param fixed what it took apart from those
     * @param floor added to both sides of the ratio, so that a time too short to measure well counts for little
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Sample(double[] counts, double fixed, double measured, double floor, double weight) {
        double predicted(double[] costs) {
            double sum = fixed;
            for (int c = 0; c < costs.length; c++) {
                sum += counts[c] * costs[c];
            }
            return sum;
        }
    }

    /** A miss whose logarithm is larger pulls hardly harder, so that one odd program cannot bend the table. */
    private static final double OUTLIER = 0.4;

    private static final int STEPS = 2_000;
    private static final double RATE = 0.5;

    private LogFit() {}

    /** @param pull how firmly each cost is held near its guess, as the weight of a sample of that cost alone */
    static double[] solve(List<Sample> samples, double[] guess, double pull) {
        double[] costs = guess.clone();
        for (int step = 0; step < STEPS; step++) {
            double[] slope = new double[costs.length];
            double[] curve = new double[costs.length];
            for (Sample sample : samples) {
                double predicted = sample.predicted(costs) + sample.floor;
                double miss = Math.log(predicted / (sample.measured + sample.floor));
                double force = sample.weight * sample.weight / Math.hypot(1, miss / OUTLIER);
                for (int c = 0; c < costs.length; c++) {
                    double share = sample.counts[c] * costs[c] / predicted;
                    slope[c] += force * miss * share;
                    curve[c] += force * share;
                }
            }
            for (int c = 0; c < costs.length; c++) {
                double drift = Math.log(costs[c] / guess[c]);
                double force = pull * pull;
                costs[c] *= Math.exp(-RATE * (slope[c] + force * drift) / (curve[c] + force));
            }
        }
        return costs;
    }
}
