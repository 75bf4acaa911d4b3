package dev.loopscope.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Finding;
import dev.loopscope.result.Result;
import dev.loopscope.result.Severity;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where the browser holds a program back, a finding says why. */
class BrowserLimitsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            for (let i = 0; i < 13; i++) fetch('/a?' + i) | /a?12 at main.js:1 waited 199 ms | six connections | longest of 7 waits
            for (let i = 0; i < 3; i++) fetch('/a') | waited 200 ms | the same address | longest of 2 waits
            for (let i = 0; i < 3; i++) fetch('/slow') | waited 20000 ms | the same address | longest of 2 waits
            for (let i = 0; i < 7; i++) new Image().src = '/a?' + i | /a?6 waited 100 ms | six connections | HTTP/1.1.
            """)
    void aRequestThatWaitedIsExplained(String script, String wait, String cause, String end) {
        Finding finding = only(script, "queued-request", Severity.INFO);

        assertThat(finding.message()).contains(wait, cause, end);
    }

    @Test
    void aRequestBehindSixStreamsIsAWarning() {
        String script = "for (let i = 0; i < 6; i++) new EventSource('/stream'); fetch('/a')";

        assertThat(only(script, "queued-request", Severity.WARNING).message())
                .contains("/a at main.js:1 was never sent");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            for (let i = 0; i < 6; i++) fetch('/a?' + i)
            for (let i = 0; i < 3; i++) fetch('/a', { cache: 'no-store' })
            for (let i = 0; i < 3; i++) fetch('/kept')
            onclick = () => setTimeout(open, 1000)
            """)
    void whatNothingHoldsBackIsNotReported(String script) {
        assertThat(run(script).findings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            open()
            onclick = () => setTimeout(() => open(), 6000)
            onclick = () => { open(); open() }
            """)
    void aPopUpNeedsAGestureOfItsOwn(String script) {
        assertThat(only(script, "popup-without-gesture", Severity.INFO).message())
                .contains("at main.js:1");
    }

    @Test
    void aFrameThatIsLongInDrawingSaysSo() {
        String script = "const c = document.querySelector('canvas').getContext('2d');"
                + " for (let i = 0; i < 1500; i++) { c.lineTo(i, i % 9); c.stroke() }";
        Finding finding = only(script, "long-task", Severity.WARNING);

        assertThat(finding.message()).contains("drawing on a canvas").doesNotContain("layout");
        assertThat(finding.fix()).contains("beginPath");
    }

    private static Finding only(String script, String rule, Severity severity) {
        Result result = run(script);
        assertThat(result.findings()).extracting(Finding::rule).containsExactly(rule);
        assertThat(result.findings().get(0).severity()).isEqualTo(severity);
        return result.findings().get(0);
    }

    private static Result run(String script) {
        return Simulations.run(Scenario.fromJson("""
                {
                  "html": "<canvas></canvas>",
                  "script": "%s",
                  "inputs": [{ "atMs": 500, "type": "click", "target": "canvas" }],
                  "network": {
                    "/a": { "delayMs": 100 },
                    "/slow": { "delayMs": 25000 },
                    "/kept": { "delayMs": 100, "headers": { "Cache-Control": "max-age=60" } },
                    "/stream": { "messages": [{ "afterMs": 5, "data": "hello" }] }
                  }
                }""".formatted(script)));
    }
}
