package dev.loopscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Result;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CorsTest {
    private static final String SHOW = ".then(r => console.log(r.type), e => console.log(e.name))";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {method: 'PUT'}                 | ``                                                  | cors      | ``
            {}                              | "@Allow-Origin": "*"                                | cors      | ``
            {}                              | "@Allow-Methods": "GET"                             | TypeError | it has none
            {}                              | "@Allow-Origin": "https://b.example"                | TypeError | not the page's origin
            {mode: 'no-cors'}               | "@Allow-Origin": "https://b.example"                | opaque    | ``
            {credentials: 'include'}        | "@Allow-Origin": "*"                                | TypeError | the origin *
            {credentials: 'include'}        | "@Allow-Origin": "https://app.example"              | TypeError | has credentials
            {method: 'PUT'}                 | "@Allow-Origin": "*"                                | TypeError | the method PUT
            {method: 'PUT'}                 | "@Allow-Origin": "*", "@Allow-Methods": "GET, PUT"  | cors      | ``
            {headers: {'X-Id': 1}}          | "@Allow-Origin": "*"                                | TypeError | the header x-id
            {headers: {'X-Id': 1}}          | "@Allow-Origin": "*", "@Allow-Headers": "X-ID"      | cors      | ``
            {method: 'POST', body: 'plain'} | "@Allow-Origin": "*"                                | cors      | ``
            """)
    void aMockIsHeldToTheHeadersThatItLists(String init, String headers, String outcome, String cause) {
        Result result = run("browser", headers, "fetch('https://api.example/a', " + init + ")" + SHOW);

        assertThat(Simulations.lines(result)).containsExactly(outcome);
        assertThat(result.findings()).hasSize(cause.isEmpty() ? 0 : 1).allSatisfy(finding -> {
            assertThat(finding.rule()).isEqualTo("blocked-request");
            assertThat(finding.message()).contains(cause);
        });
    }

    @Test
    void aPreflightTakesATripOfItsOwnUntilItIsRemembered() {
        Result result = run(
                "browser",
                "\"@Allow-Origin\": \"*\", \"@Allow-Methods\": \"*\"",
                "for (const i of [1, 2]) { const start = performance.now();"
                        + " await fetch('https://api.example/a', {method: 'PUT'});"
                        + " console.log(Math.floor((performance.now() - start) / 100)) }");

        assertThat(Simulations.lines(result)).containsExactly("2", "1");
    }

    @Test
    void onlyExposedHeadersShow() {
        Result result = run(
                "browser",
                "\"@Allow-Origin\": \"*\", \"@Expose-Headers\": \"X-A\", \"X-A\": \"1\", \"X-B\": \"2\", \"Pragma\": \"p\"",
                "console.log([...(await fetch('https://api.example/a')).headers.keys()].join())");

        assertThat(Simulations.lines(result)).containsExactly("pragma,x-a");
    }

    @Test
    void nodeChecksNothing() {
        Result result =
                run("node", "\"@Allow-Origin\": \"https://b.example\"", "fetch('https://api.example/a')" + SHOW);

        assertThat(Simulations.lines(result)).containsExactly("basic");
    }

    private static Result run(String runtime, String headers, String script) {
        return Simulations.run(
                Scenario.fromJson("""
                {"runtime": "%s", "module": true, "script": "%s", "network": {"/a": {"delayMs": 100, "headers": {%s}}}}""".formatted(runtime, script, headers.replace("@", "Access-Control-"))));
    }
}
