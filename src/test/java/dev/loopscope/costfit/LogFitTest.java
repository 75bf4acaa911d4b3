package dev.loopscope.costfit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LogFitTest {
    @Test
    void recoversTheCostsBehindExactTimesAndKeepsAnUnusedOne() {
        double[][] counts = {{100, 0, 0}, {10, 50, 0}, {0, 7, 0}, {300, 2, 0}};
        double[] truth = {3, 40, 0};
        List<LogFit.Sample> samples = Stream.of(counts)
                .map(row -> new LogFit.Sample(row, 5, 5 + row[0] * truth[0] + row[1] * truth[1], 0, 1))
                .toList();

        double[] costs = LogFit.solve(samples, new double[] {1, 100, 9}, 0.1);

        assertThat(costs[0]).isCloseTo(3, withinPercentage(3));
        assertThat(costs[1]).isCloseTo(40, withinPercentage(3));
        assertThat(costs[2]).isEqualTo(9);
    }
}
