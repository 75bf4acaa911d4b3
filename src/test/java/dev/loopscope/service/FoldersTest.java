package dev.loopscope.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.protocol.Json;
import dev.loopscope.rig.Http;
import dev.loopscope.rig.Http.Answer;
import dev.loopscope.rig.TestService;
import dev.loopscope.rig.Zips;
import dev.loopscope.sandbox.Client;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.service.access.Caller;
import dev.loopscope.service.access.Role;
import dev.loopscope.service.store.ScenarioStore;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A zipped folder, through every endpoint. */
class FoldersTest {
    private static final String ZIP = "Content-Type: application/zip";
    private static final String PAGE = "<button id=go>Go</button><script type=module src=/assets/app.js></script>";
    private static final String APP = """
            go.onclick = () => loopscope.work(location.search ? 10 : 300);
            const answer = await fetch('/a b.png');
            console.log(answer.headers.get('content-type'), new Uint8Array(await answer.arrayBuffer()).join());""";
    private static final String HAR = """
            {"log": {"entries": [{"time": 80, "startedDateTime": "2025-01-01T00:00:00Z",
              "request": {"method": "GET", "url": "https://me:SECRET@shop.example/", "cookies": [{"value": "SECRET"}],
                          "headers": [{"name": "Authorization", "value": "SECRET"}], "postData": {"text": "SECRET"}},
              "response": {"status": 200, "cookies": [{"value": "SECRET"}],
                           "headers": [{"name": "Set-Cookie", "value": "SECRET"}],
                           "content": {"mimeType": "text/html", "text": "<script>console.log(location.host)</script>"}}}]}}""";

    @AutoClose
    private final Http http = TestService.usual().connect();

    @Test
    void runsAndExploresWhateverTheLabel() {
        for (String label : List.of(ZIP, "Content-Type: application/x-www-form-urlencoded")) {
            Answer run = http.send("POST", "/api/v1/runs?click=%23go", app("{}"), label);

            assertThat(run.console()).containsExactly("image/png 255,0,1");
            assertThat(run.json().at("/longTasks")).hasSize(1);
        }
        assertThat(post("explorations", app("{}")).body()).contains("image/png 255,0,1");
    }

    @Test
    void saysWhatToSendInstead() {
        assertThat(post("runs", Zips.of("browser/index.html", "<p>", "licenses.txt", ""))
                        .text("/detail"))
                .contains("at its top, though it has browser/index.html.");
        assertThat(http.post("/api/v1/sweeps?toMs=100", "<p>Hi").text("/detail"))
                .startsWith("This endpoint takes a JSON object or a zip");
    }

    @Test
    void theQueryPicksTheFileToRun() {
        byte[] zip = Zips.of("index.html", "<p>", "server.js", "console.log('server')", "job.js", "console.log('job')");

        assertThat(post("runs?runtime=node", zip).console()).containsExactly("server");
        assertThat(post("runs?scriptName=job.js", zip).console()).containsExactly("job");
    }

    @Test
    void isSavedWholeAndAsItsJsonIs() {
        String id = post("scenarios", app("{}")).text("/id");
        String json = http.get("/api/v1/scenarios/" + id).body();

        assertThat(http.post("/api/v1/scenarios", json).text("/id")).isEqualTo(id);
        assertThat(http.get("/api/v1/scenarios/" + id + "/run").console()).containsExactly("image/png 255,0,1");
    }

    @Test
    void isGradedByTheBudgetInItOrInTheQuery() {
        byte[] zip = app("{\"budget\": {\"inpMs\": 200}}");

        assertThat(post("gradings?click=%23go&format=text", zip).body())
                .startsWith("Verdict: fail")
                .contains("FAIL  inpMs");
        assertThat(post("gradings?click=%23go", zip).text("/verdict")).isEqualTo("fail");
        assertThat(post("gradings?click=%23go&budget.inpMs=400&budget.forbid=timer-clamp", zip)
                        .text("/verdict"))
                .isEqualTo("pass");
    }

    @Test
    void givesVersionsByItsSettingsOrByItsFolders() {
        byte[] listed = app("{\"variants\": {\"slow\": {}, \"fixed\": {\"url\": \"https://app.example/?fix\"}}}");
        byte[] two = Zips.of("a/main.js", "console.log(1)", "b/main.js", "console.log(2)");

        assertThat(post("comparisons?click=%23go", listed).body()).contains("[\"fixed\",\"slow\"]");
        assertThat(post("runs/batch", two).text("/results/1/console/0/text")).isEqualTo("2");
        assertThat(post("runs/batch", app("{}")).json().at("/results")).hasSize(1);
    }

    @Test
    void isDiagnosedAndSwept() {
        assertThat(post("diagnoses?click=%23go&wait=true", app("{}")).json().at("/causes"))
                .isNotEmpty();
        assertThat(post("sweeps?click=%23go&input=0&fromMs=200&toMs=400&cpuSlowdowns=1,2", app("{\"steps\": 2}"))
                        .json()
                        .at("/runs"))
                .hasSize(4);
    }

    @Test
    void aWrongPredictionReadsAsText() {
        assertThat(post("gradings?prediction=b&format=text", Zips.of("main.js", "console.log('a\\x1b')"))
                        .body())
                .contains("Verdict: wrong", "Predicted: b", "Printed:   a\\x1b");
    }

    @Test
    void isRefusedPastTwentyMegabytes() {
        Answer answer = post("runs", Zips.of("index.html", "", "zeros", new byte[20 << 20]));

        assertThat(answer.status()).isEqualTo(413);
        assertThat(answer.text("/detail")).contains("loopscope.max-body-size");
    }

    @Test
    void manyVersionsOfALargeFolderAreRunInTurnOrRefused() {
        String settings = """
                {"scenarios": [{}, {"seed": 1}], "variants": {"a": {}, "b": {}, "c": {}, "d": {}}}""";
        byte[] zip = Zips.of("main.js", "console.log(1)", "data", "x".repeat(19 << 20), "loopscope.json", settings);

        assertThat(post("runs/batch", zip).text("/results/1/console/0/text")).isEqualTo("1");
        assertThat(post("comparisons", zip).text("/detail")).contains("64 MB");
    }

    @Test
    void aHarLosesItsSecretsHoweverItArrives() {
        String scenario = Json.MAPPER.writeValueAsString(Map.of("script", "", "files", Map.of("a.HAR", HAR)));
        for (Answer saved : List.of(
                http.post("/api/v1/scenarios", HAR),
                http.post("/api/v1/scenarios", HAR, "Content-Type: text/javascript"),
                http.post("/api/v1/scenarios", scenario),
                http.post("/api/v1/scenarios", "{\"script\": \"\", \"budget\": {\"sameAs\": " + scenario + "}}"),
                post("scenarios", Zips.of("index.html", "", "renamed.json", HAR)),
                post("scenarios", Zips.of("index.html", "", "a.har", HAR)))) {
            assertThat(http.get("/api/v1/scenarios/" + saved.text("/id")).body())
                    .contains("shop.example")
                    .doesNotContain("SECRET");
        }
        assertThat(http.post("/api/v1/runs", HAR).console()).containsExactly("shop.example");
    }

    @Test
    void whatTheFirstReleaseSavedAsAHarStillOpensAndRuns() {
        Map<String, String> files = Map.of("notes.har", "plain", "cut.har", HAR.substring(0, 99), "whole.har", HAR);
        String script = "fetch('notes.har').then(answer => answer.text()).then(console.log)";
        JsonNode json = Json.MAPPER.valueToTree(Map.of("script", script, "files", files));
        String id = TestService.usual()
                .bean(ScenarioStore.class)
                .save(Scenario.ofScript(script), json, new Caller(Role.TRUSTED, Client.ANYONE));

        assertThat(http.get("/api/v1/scenarios/" + id).json()).isEqualTo(json);
        assertThat(http.get("/api/v1/scenarios/" + id + "/run").console()).containsExactly("plain");
        assertThat(http.post("/api/v1/runs", json.toString()).text("/field")).contains("cut.har");
    }

    @Test
    void theQuerysInputsCanWait() {
        byte[] late = Zips.of("index.html", """
                <script>setTimeout(() => document.body.innerHTML = '<input><b onclick=console.log(1)>Go</b>', 900);
                oninput = event => console.log(event.data)</script>""");

        assertThat(post("runs?click=text=Go&wait=true", late).console()).containsExactly("1");
        assertThat(post("runs?type=input&text=a&click=b", late).console()).containsExactly("a", "1");
    }

    private Answer post(String path, byte[] zip) {
        return http.send("POST", "/api/v1/" + path, zip, ZIP);
    }

    private static byte[] app(String settings) {
        return Zips.of(
                "dist/index.html",
                PAGE,
                "dist/assets/app.js",
                APP,
                "dist/a b.png",
                new byte[] {-1, 0, 1},
                "dist/loopscope.json",
                settings);
    }
}
