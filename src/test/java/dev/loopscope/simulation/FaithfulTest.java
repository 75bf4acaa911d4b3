package dev.loopscope.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.export.ChromeTrace;
import dev.loopscope.export.SvgTimeline;
import dev.loopscope.export.TextReport;
import dev.loopscope.protocol.Json;
import dev.loopscope.result.Outcome;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.Scenario;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class FaithfulTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"script": "1"}                                                            | completed      |
            {"script": "null.x"}                                                       | completed      |
            {"script": "null.x", "runtime": "node"}                                    | crashed        |
            {"script": "let let"}                                                      | syntax-error   |
            {"script": "while (true);"}                                                | blocked        |
            {"script": "setInterval(() => {}, 10)", "untilMs": 50}                     | until-reached  |
            {"script": "typeof AudioContext"}                                          | completed      |
            {"script": "scheduler.yield()", "disable": ["scheduler.yield"]}            | completed      |
            {"script": "fetch('/a')", "network": {"/a": {"status": 404}}}              | completed      |
            {"script": "try { new AudioContext() } catch {}"}                          | completed      | unsupported-api
            {"script": "fetch('/a')"}                                                  | completed      | unmocked-request
            {"html": "<link rel=stylesheet href=a.css><p>"}                            | completed      |
            {"html": "<link rel=stylesheet href=a.css><p id=p>", "script": "p.offsetTop"} | completed   | unmocked-request
            {"html": "<style>@import 'a.css'</style><p>Hi", "inputs": [{"type": "click", "target": "p"}]} | completed | unmocked-request
            {"html": "<link rel=stylesheet href=//fonts.googleapis.com/css2><p id=p>", "script": "p.offsetTop"} | completed |
            {"html": "<link rel=stylesheet href=a.css><p id=p>", "script": "p.offsetTop", "network": {"/a.css": {"status": 404}}} | completed |
            {"html": "<p>", "inputs": [{"atMs": 9, "type": "click", "target": "#go"}]} | completed      | input-target-missing
            {"script": "while (Math.random() < 2);", "limits": {"work": 10000}}        | blocked        | limit
            {"script": "fetch('/a'); while (Math.random() < 2);", "limits": {"work": 10000}} | blocked  | unmocked-request limit
            {"script": "setInterval(() => {})", "limits": {"jobs": 100}}               | limit-exceeded | limit
            """)
    void onlyWhatTheSimulationLacksIsUnfaithful(String scenario, String status, String kinds) {
        Outcome outcome = Simulations.run(Scenario.fromJson(scenario)).outcome();

        assertThat(outcome.status()).hasToString(status);
        assertThat(outcome.faithful()).isEqualTo(kinds == null);
        assertThat(outcome.departures())
                .map(departure -> departure.kind().toString())
                .containsExactly(kinds == null ? new String[0] : kinds.split(" "));
        assertThat(Json.MAPPER.readValue(Json.MAPPER.writeValueAsString(outcome), Outcome.class))
                .isEqualTo(outcome);
    }

    @Test
    void aRunThatWasKilledIsNotFaithful() {
        assertThat(new Outcome(Status.LIMIT_EXCEEDED, 0, "It ran out of time.", null).faithful())
                .isFalse();
    }

    @Test
    void everyFormSaysSoAndWhy() {
        Result result = Simulations.run(Scenario.builder()
                .html("<button id=go>Go</button>")
                .inputs(List.of(Input.click(100, "#go"), Input.click(300, "#save")))
                .build());
        JsonNode trace = Json.MAPPER.readTree(ChromeTrace.of(result));

        String drawn = SvgTimeline.of(result).replaceAll("(\\s*<[^>]*>)+\\s*", " ");

        assertThat(List.of(TextReport.of(result), drawn)).allSatisfy(form -> assertThat(form)
                .contains("(browser), not faithful", "(good, but the run is not faithful)", "matches no element")
                .doesNotContain("(good)"));
        assertThat(trace.at("/traceEvents/0/args/name").asString()).endsWith("not faithful)");
        assertThat(trace.at("/otherData/faithful").asBoolean(true)).isFalse();
        assertThat(trace.at("/otherData/departures/0/message").asString()).contains("#save");
    }
}
