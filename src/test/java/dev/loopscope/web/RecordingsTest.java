package dev.loopscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Result;
import dev.loopscope.scenario.Route;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** HAR files as the answers to a page's requests. */
class RecordingsTest {
    private static final String ASK = """
            const ask = async (url, init) => {
              const start = performance.now();
              const text = await fetch(url, init).then(async it => it.status + ' ' + await it.text(), () => 'failed');
              console.log(text, Math.round((performance.now() - start) / 100) * 100);
            };
            """;

    @Test
    void answersComeInTurnByMethodAndAfterTheirTimes() {
        assertThat(lines(
                        "await ask('/a'); await ask('/a', {method: 'POST'}); await ask('/a'); await ask('/a?x')",
                        entry("GET http://localhost:5173/a", 300, 200, "'text': 'one'"),
                        entry("GET http://localhost:5173/a", 100, 304, "'text': 'dHdv', 'encoding': 'base64'"),
                        entry("POST http://localhost:5173/a", 200, 201, "'text': 'made'")))
                .containsExactly("200 one 300", "201 made 200", "200 two 100", "200 two 100");
    }

    @Test
    void aRedirectAndAFailureAreReplayed() {
        String redirect = entry("POST http://dev/old", 100, 302, "")
                .replace("\"status\"", "\"redirectURL\": \"http://dev/new\", \"status\"");

        assertThat(lines(
                        "await ask('/old', {method: 'POST'}); await ask('/down')",
                        redirect,
                        entry("GET http://dev/new", 200, 200, "'text': 'moved'"),
                        entry("GET http://dev/down", 400, 0, "")))
                .containsExactly("200 moved 300", "failed 400");
    }

    @Test
    void whatTheRecordedPageCouldReadThisOneCan() {
        String headers =
                "\"headers\": [{\"name\": \"Access-Control-Allow-Origin\", \"value\": \"http://dev\"}], \"status\"";

        assertThat(lines(
                        "await ask('https://api.test/a', {method: 'PUT', headers: {Authorization: 'x'}})",
                        entry("PUT https://api.test/a", 100, 200, "'text': 'ok'")
                                .replace("\"status\"", headers)))
                .containsExactly("200 ok 100");
    }

    @Test
    void mocksAndFilesWin() {
        Scenario scenario = scenario(
                "await ask('/mocked'); await ask('/built.txt'); await ask('/attached')",
                entry("GET http://dev/mocked", 300, 200, "'text': 'old'"),
                entry("GET http://dev/built.txt", 200, 200, "'text': 'old'"),
                entry("GET http://dev/attached", 0, 200, "'_file': 'built.txt'"));

        assertThat(Simulations.lines(Simulations.run(scenario)))
                .containsExactly("200 mock 0", "200 new 200", "200 new 0");
    }

    @Test
    void whatWasNotRecordedIsReported() {
        Result result = Simulations.run(scenario(
                "await ask('/page?n=2');\nawait fetch('/large');\nawait fetch('https://other.test/page?n=1')",
                entry("GET http://dev/page?n=1", 0, 200, "'text': 'first'"),
                entry("GET http://dev/large", 0, 200, "'size': 5000")));

        assertThat(result.outcome().departures()).hasSize(3);
    }

    @Test
    void secretsLeaveAddressesThatStillMatch() {
        String redirect = entry("GET http://me:hunter2@dev/in?password=hunter2", 0, 302, "")
                .replace("\"status\"", "\"redirectURL\": \"/a?api_key=hunter2hunter2hunter2\", \"status\"");
        Scenario scenario = scenario(
                "await ask('/a?api_key=hunter2hunter2hunter3'); await ask('/in?password=hunter2')",
                redirect,
                entry("GET http://dev/a?api_key=hunter2hunter2hunter2", 0, 200, "'text': 'two'"),
                entry("GET http://dev/a?api_key=hunter2hunter2hunter3", 0, 200, "'text': 'three'"),
                entry("GET http://dev/b;jsessionid=hunter2hunter2hunter2?code=US#t=eyJhunter2hunter2", 0, 200, ""));

        assertThat(scenario.files().get("a.har")).doesNotContain("hunter").contains("code=US");
        assertThat(Simulations.lines(Simulations.run(scenario))).containsExactly("200 three 0", "200 two 0");
        assertThat(scenario.toBuilder().files(new HashMap<>(scenario.files())).build())
                .isEqualTo(scenario);
    }

    @Test
    void aRequestBodyInAFileOfItsOwnIsDropped() {
        String har = "{\"log\": {\"entries\": [{\"request\": {\"postData\": {\"_file\": \"b.json\"}}}]}}";
        Scenario scenario = Scenario.builder()
                .script("")
                .files(Map.of("r/a.har", har, "r/b.json", "secret"))
                .build();

        assertThat(scenario.files()).containsOnlyKeys("r/a.har");
        assertThat(scenario.toBuilder().files(new HashMap<>(scenario.files())).build())
                .isEqualTo(scenario);
    }

    private static String entry(String request, int ms, int status, String content) {
        String[] parts = request.split(" ", 2);
        return "{'time': %d, 'request': {'method': '%s', 'url': '%s'}, 'response': {'status': %d, 'content': {%s}}}"
                .formatted(ms, parts[0], parts[1], status, content)
                .replace('\'', '"');
    }

    private static List<String> lines(String script, String... entries) {
        return Simulations.lines(Simulations.run(scenario(script, entries)));
    }

    private static Scenario scenario(String script, String... entries) {
        return Scenario.builder()
                .script(ASK + script)
                .files(Map.of(
                        "a.har", "{\"log\": {\"entries\": [" + String.join(",", entries) + "]}}", "built.txt", "new"))
                .network(Map.of("/mocked", Route.ok(0, "mock")))
                .build();
    }
}
