package dev.loopscope.costfit;

import java.util.stream.IntStream;

/** Finds the positive costs that best explain measured times, judging each miss by its ratio. */
final class LogFit {
    /** How firmly a cost is held near its first guess. It matters only where the programs cannot tell two apart. */
    private static final double PULL = 0.02;

    private static final int STEPS = 50_000;
    private static final double RATE = 0.02;

    private LogFit() {}

    /** {@code counts[p][c]} is how often program p is charged cost c. */
    static double[] solve(double[][] counts, double[] measured, double[] guess) {
        double[] costs = guess.clone();
        for (int step = 0; step < STEPS; step++) {
            double[] slope = new double[costs.length];
            for (int p = 0; p < counts.length; p++) {
                double predicted = predict(counts[p], costs);
                double miss = Math.log(predicted / measured[p]);
                for (int c = 0; c < costs.length; c++) {
                    slope[c] += miss * counts[p][c] * costs[c] / predicted;
                }
            }
            for (int c = 0; c < costs.length; c++) {
                costs[c] *= Math.exp(-RATE * (slope[c] + PULL * Math.log(costs[c] / guess[c])));
            }
        }
        return costs;
    }

    static double predict(double[] counts, double[] costs) {
        return IntStream.range(0, costs.length)
                .mapToDouble(c -> counts[c] * costs[c])
                .sum();
    }
}
