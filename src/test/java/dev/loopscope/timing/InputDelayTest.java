package dev.loopscope.timing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.loopscope.result.Interaction;
import dev.loopscope.result.Result;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import org.junit.jupiter.api.Test;

class InputDelayTest {
    @Test
    void aKeyThatWaitsForAnEarlierKeyIsDelayed() {
        Result result = Simulations.run(Scenario.fromJson("""
                {"html": "<input id=search>", "script": "search.oninput = () => loopscope.work(200)",
                 "inputs": [{"atMs": 500, "type": "type", "target": "#search", "text": "ab", "intervalMs": 60}]}"""));

        Interaction second = result.interactions().get(1);
        assertThat(second.inputDelayMs()).isCloseTo(142, within(3.0));
        assertThat(second.processingMs()).isCloseTo(200, within(3.0));
        assertThat(second.inputDelayMs() + second.processingMs() + second.presentationDelayMs())
                .isCloseTo(second.durationMs(), within(0.001));
    }

    @Test
    void theHoverHandlersOfAClickAreItsProcessing() {
        Result result = Simulations.run(Scenario.fromJson("""
                {"html": "<button id=go>Go</button>", "script": "go.onmouseover = () => loopscope.work(200)",
                 "inputs": [{"atMs": 500, "type": "click", "target": "#go"}]}"""));

        assertThat(result.interactions().get(0).inputDelayMs()).isLessThan(2);
        assertThat(result.interactions().get(0).processingMs()).isCloseTo(200, within(3.0));
    }
}
