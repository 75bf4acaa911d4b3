package dev.loopscope.costfit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LogFitTest {
    @Test
    void recoversTheCostsBehindExactTimesAndKeepsAnUnusedOne() {
        double[][] counts = {{100, 0, 0}, {10, 50, 0}, {0, 7, 0}, {300, 2, 0}};
        double[] truth = {3, 40, 0};
        double[] times =
                Stream.of(counts).mapToDouble(row -> LogFit.predict(row, truth)).toArray();

        double[] costs = LogFit.solve(counts, times, new double[] {1, 100, 9});

        assertThat(costs[0]).isCloseTo(3, withinPercentage(3));
        assertThat(costs[1]).isCloseTo(40, withinPercentage(3));
        assertThat(costs[2]).isEqualTo(9);
    }
}
