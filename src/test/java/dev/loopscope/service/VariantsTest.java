package dev.loopscope.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.rig.Http;
import dev.loopscope.rig.Http.Answer;
import dev.loopscope.rig.TestService;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Diagnoses and sweeps, over HTTP. */
class VariantsTest {
    private static final String SCENARIO = """
            {"html": "<button id=go>Go</button>", "inputs": [{"type": "click", "target": "#go"}],
             "script": "go.onclick = { 'save\\u001b[2J'() { loopscope.work(300) } }['save\\u001b[2J']"}""";

    @AutoClose
    private final Http http = TestService.usual().connect();

    @Test
    void aDiagnosisComesAsJsonOrAsTextThatIsSafeInATerminal() {
        Answer json = http.post("/api/v1/diagnoses", SCENARIO, Http.JSON);
        Answer text = http.post("/api/v1/diagnoses?format=text", SCENARIO, Http.JSON);

        assertThat(json.json().at("/causes/0/inpWithoutMs").asDouble()).isLessThan(50);
        assertThat(json.json().at("/inp/valueMs").asDouble()).isGreaterThan(300);
        assertThat(text.body())
                .contains("1. save", "(main.js:1): INP would be", "Fix: ")
                .doesNotContain("\u001b");
        assertThat(http.post("/api/v1/diagnoses", SCENARIO, Http.JSON, "Accept: text/plain")
                        .body())
                .isEqualTo(text.body());
        assertThat(http.post("/api/v1/diagnoses?format=svg", SCENARIO, Http.JSON)
                        .status())
                .isEqualTo(400);
    }

    @Test
    void aSweepTakesItsFieldsFromTheBodyOrTheQuery() {
        Answer answer = http.post(
                "/api/v1/sweeps?cpuSlowdowns=1,2",
                "{\"scenario\": " + SCENARIO + ", \"fromMs\": 100, \"toMs\": 200, \"steps\": 2}",
                Http.JSON);

        assertThat(answer.json().get("runs")).hasSize(4);
        assertThat(answer.json().at("/worst/cpuSlowdown").asDouble()).isEqualTo(2);
        assertThat(answer.json().get("p75Ms").asDouble()).isGreaterThan(600);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "fromMs": 5                                     | toMs
            "fromMs": 5, "toMs": 4                          | toMs
            "toMs": 4, "input": 1                           | input
            "toMs": 4, "steps": 0                           | steps
            "toMs": 4, "steps": 101, "cpuSlowdowns": [1, 2] | steps
            "toMs": 4, "cpuSlowdowns": [1, 0]               | cpuSlowdowns[1]
            "toMs": 4, "step": 2                            | step
            """)
    void aBadSweepNamesItsField(String fields, String field) {
        Answer answer = http.post("/api/v1/sweeps", "{\"scenario\": " + SCENARIO + ", " + fields + "}", Http.JSON);

        assertThat(answer.status()).isEqualTo(400);
        assertThat(answer.text("/field")).isEqualTo(field);
    }
}
