package dev.loopscope.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Result;
import dev.loopscope.result.TracedJob;
import dev.loopscope.result.UnrunJob;
import dev.loopscope.simulation.Simulations;
import org.junit.jupiter.api.Test;

/** What is left of a job that has run or was cancelled. */
class FinishedJobsTest {
    @Test
    void timersKeepTheirOrderWhenThousandsAmongThemAreCancelled() {
        assertThat(Simulations.lines("""
                for (let i = 5000; i > 0; i--) {
                  const id = setTimeout(() => console.log(i), 40 + i);
                  if (i % 1000) clearTimeout(id);
                }""")).containsExactly("1000", "2000", "3000", "4000", "5000");
    }

    @Test
    void theTraceKeepsTheNamesOfTheirCallbacks() {
        Result result = Simulations.run(
                "clearTimeout(setTimeout(function dropped() {})); Promise.resolve().then(function ran() {})");

        assertThat(result.trace().jobs()).map(TracedJob::label).contains("ran");
        assertThat(result.trace().unrun()).map(UnrunJob::label).containsExactly("dropped");
    }
}
