package dev.loopscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/** The work budget is low, so a program passes only if its steps grow in proportion to its input. */
class LargeInputsTest {
    @Test
    void settingAndDeletingEveryParameterIsLinear() {
        assertThat(linesOf("""
                const url = new URL("https://a.example/"), params = url.searchParams, n = 10000;
                for (let i = 0; i < n; i++) { params.append(i, "old"); url.pathname; }
                for (let i = 0; i < n; i++) params.set(i, i * 2);
                for (let i = 2; i < n; i++) params.delete(i);
                console.log(url.search);""")).containsExactly("?0=0&1=2");
    }

    @Test
    void aLongChainOfSignalsAbortsInTheOrderThatItWasMade() {
        assertThat(linesOf("""
                const first = new AbortController(), order = [];
                let signal = first.signal;
                for (let i = 0; i < 10000; i++) {
                  signal = AbortSignal.any([new AbortController().signal, i === 9999 ? first.signal : signal]);
                  signal.onabort = () => order.push(i);
                }
                first.abort();
                console.log(order.length, order.every((n, i) => n === i));""")).containsExactly("10000 true");
    }

    private static List<String> linesOf(String script) {
        Map<String, Object> scenario = Map.of("script", script, "limits", Map.of("work", 2_000_000));
        return Simulations.lines(
                Simulations.run(Scenario.fromJson(JsonMapper.shared().writeValueAsString(scenario))));
    }
}
