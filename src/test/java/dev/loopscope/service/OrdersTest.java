package dev.loopscope.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.rig.Http;
import dev.loopscope.rig.Http.Answer;
import dev.loopscope.rig.TestService;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class OrdersTest {

    private static final String RACE = """
            {"script": "setTimeout(() => console.log('timer')); requestAnimationFrame(() => console.log('frame'))"}""";

    @AutoClose
    private final Http http = TestService.usual().connect();

    private static double count(String name, String... tags) {
        return TestService.usual().bean(MeterRegistry.class).find(name).tags(tags).counters().stream()
                .mapToDouble(Counter::count)
                .sum();
    }

    @Test
    void aScheduleFromAnExplorationReplaysAsARun() {
        JsonNode other =
                http.post("/api/v1/explorations", RACE, Http.JSON).json().at("/orders/1");
        String replay = RACE.replaceFirst("\\{", "{\"schedule\": " + other.get("schedule") + ",");

        assertThat(http.post("/api/v1/runs", replay, Http.JSON).console()).containsExactly("frame", "timer");
    }

    @Test
    void aGradingIsCountedAndItsReplaysAreNot() {
        double runs = count("loopscope.runs");
        double gradings = count("loopscope.gradings", "verdict", "possible");

        Answer answer = http.post(
                "/api/v1/gradings", "{\"scenario\": " + RACE + ", \"prediction\": \"frame, timer\"}", Http.JSON);
        http.post("/api/v1/explorations", RACE, Http.JSON);

        assertThat(answer.text("/verdict")).isEqualTo("possible");
        assertThat(answer.json().get("isDefault").asBoolean()).isFalse();
        assertThat(count("loopscope.gradings", "verdict", "possible")).isEqualTo(gradings + 1);
        assertThat(count("loopscope.runs")).isEqualTo(runs);
    }

    @Test
    void variantsKeepTheirOrderAndAreRanked() {
        JsonNode comparison = http.post("/api/v1/comparisons", """
                {"variants": {
                  "throws": {"script": "console.log(1); null.x"},
                  "at once": {"script": "loopscope.work(120); console.log(1)"},
                  "in parts": {"script": "for (let i = 0; i < 4; i++) setTimeout(() => loopscope.work(30)); console.log(1)"}}}""", Http.JSON).json();

        assertThat(comparison.get("variants").propertyNames()).containsExactly("throws", "at once", "in parts");
        assertThat(comparison.get("ranking").valueStream().map(JsonNode::asString))
                .containsExactly("in parts", "at once", "throws");
        assertThat(comparison.at("/variants/at once/longestTaskMs").asDouble()).isBetween(120.0, 121.0);
        assertThat(comparison.get("sameConsole").asBoolean()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gradings    | {"prediction": []}                                                  | scenario
            gradings    | {"scenario": {"script": "1"}}                                       | prediction
            gradings    | {"scenario": {"script": "1"}, "prediction": {}}                     | prediction
            gradings    | {"scenario": {"script": "1"}, "prediction": [], "budget": {}}       | budget
            gradings    | {"scenario": {"script": "1"}, "budget": {"inp": 1}}                 | budget.inp
            gradings    | {"scenario": {"script": "1"}, "budget": {"inpMs": -1}}              | budget.inpMs
            gradings    | {"scenario": {"script": "1"}, "budget": {"forbid": ["long-tasks"]}} | budget.forbid[0]
            gradings    | {"scenario": {"script": 1}, "prediction": []}                       | scenario.script
            comparisons | {"variants": {}}                                                    | variants
            comparisons | {"variants": {"a": {"script": 1}}}                                  | variants["a"].script
            """)
    void aBadRequestNamesItsField(String endpoint, String body, String field) {
        Answer answer = http.post("/api/v1/" + endpoint, body, Http.JSON);

        assertThat(answer.status()).isEqualTo(400);
        assertThat(answer.text("/field")).isEqualTo(field);
    }
}
