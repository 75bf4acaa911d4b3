package dev.loopscope.service;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.loopscope.rig.Http;
import dev.loopscope.rig.Http.Answer;
import dev.loopscope.rig.Mutations;
import dev.loopscope.rig.TestService;
import dev.loopscope.sandbox.WorkerRuntime;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class RunsTest {
    private static final String RUNS = "/api/v1/runs";
    private static final String FORM = "Content-Type: application/x-www-form-urlencoded";
    private static final String SCRIPT = "Content-Type: text/javascript";

    @AutoClose
    private final Http http = TestService.usual().connect();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            application/json                  | {"script": "console.log('é+%20&')"}
            text/javascript                   | console.log('é+%20&')
            text/html                         | <script>console.log('é+%20&')</script>
            application/x-www-form-urlencoded | {"script": "console.log('é+%20&')"}
            application/x-www-form-urlencoded | console.log('é+%20&')
            application/x-www-form-urlencoded | { console.log('é+%20&') }
            application/x-www-form-urlencoded | <script>console.log('é+%20&')</script>
            text/plain;charset=UTF-8          | {"script": "console.log('é+%20&')"}
            """)
    void keepsABodyAsItWasTyped(String label, String body) {
        Answer clean = http.post(RUNS + "?seed=1", body, "Content-Type: " + label);

        assertThat(clean.console()).containsExactly("é+%20&");
        assertThat(http.post(RUNS + "?seed=1", "\uFEFF" + body, "Content-Type: " + label)
                        .body())
                .isEqualTo(clean.body());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            true  | console.log(1)console.log(2)
            true  | const a = 1const b = 2
            true  | const a = 'x'const b = 2
            true  | function f() {  a()  b()}
            true  | let i = 0;i++go()
            true  | <p>Hi</p><script>a()b()</script>
            false | console.log(1
            false | console.log(a b)
            false | let a = ;
            false | let a = 1 + const
            """)
    void namesCurlWhenStatementsRunTogether(boolean warns, String body) {
        Answer answer = http.post(RUNS, body, FORM);

        assertThat(answer.text("/outcome/status")).isEqualTo("syntax-error");
        assertThat(answer.text("/findings/0/rule").equals("newlines-stripped")).isEqualTo(warns);
        assertThat(http.post(RUNS, body + "\n", FORM).body()).doesNotContain("newlines-stripped");
    }

    @Test
    void anAnswerWithNoFindingsTellsOfJoinedLinesInItsMessage() {
        for (String path : List.of("/api/v1/explorations", "/api/v1/diagnoses")) {
            assertThat(http.post(path, "// firstconsole.log(1)", FORM).text("/message"))
                    .contains("curl -d");
        }
    }

    @Test
    void namesABodyThatIsNotTheFileThatWasMeant() {
        assertThat(http.post(RUNS, "./dist.zip", FORM).text("/detail")).endsWith("--data-binary @./dist.zip");
        assertThat(http.send("POST", RUNS, new byte[] {0x1f, (byte) 0x8b, 8}, FORM)
                        .text("/detail"))
                .contains("gzip", "as a zip");
    }

    @Test
    void clicksAndTypingKeepTheOrderOfTheQuery() {
        String page = "<a onclick=console.log(1)>a</a><input oninput=console.log(2)><b onclick=console.log(3)>b</b>";

        assertThat(http.post(RUNS + "?click=a&type=input&text=x&click=b", page, FORM)
                        .console())
                .containsExactly("1", "2", "3");
    }

    @Test
    void theQueryHidesNoFaultOfTheBody() {
        assertThat(http.post(RUNS + "?device.cpuSlowdown=2", "{\"script\": \"1\", \"device\": \"mid-phone\"}")
                        .text("/detail"))
                .startsWith("device must be a JSON object");
        assertThat(http.post(RUNS + "?click=p", "{\"html\": \"<p>\", \"inputs\": {}}")
                        .text("/detail"))
                .startsWith("inputs must be an array");
        assertThat(http.post(RUNS + "?device=mid-phone", "1", FORM).text("/detail"))
                .contains("Use one of: device.preset,");
    }

    @Test
    void anUndefinedNameIsNotConfusedWithALongerOne() {
        assertThat(http.run("try { x } catch {}\nmax").text("/findings/0/message"))
                .endsWith("was caught.");
    }

    @Test
    void tellsWhatTheWorkersRunOn() {
        WorkerRuntime runtime = TestService.workers().workerRuntime();
        Answer info = http.get("/actuator/info");

        assertThat(info.text("/workers/javaHome")).isEqualTo(runtime.javaHome());
        assertThat(info.text("/workers/heavyCode")).isEqualTo(runtime.compiles() ? "compiled" : "interpreted");
    }

    @Test
    void readsOtherEncodingsByTheirMarkOrTheirName() {
        String script = "console.log('é')";

        for (Charset marked : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
            for (String label : List.of(FORM, SCRIPT + "; charset=iso-8859-1")) {
                assertThat(http.send("POST", RUNS, ("\uFEFF" + script).getBytes(marked), label)
                                .console())
                        .containsExactly("é");
            }
        }

        assertThat(http.send("POST", RUNS, script.getBytes(ISO_8859_1), SCRIPT + "; charset=windows-1252")
                        .console())
                .containsExactly("é");
        assertThat(http.send("POST", RUNS, script.getBytes(ISO_8859_1), SCRIPT).text("/detail"))
                .contains("not UTF-8 at byte 14");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            true  | // helloconsole.log(1)
            true  | console.log('it\\'s'); /* ' */ // andconsole.log(2)
            true  | #!/usr/bin/env nodeconsole.log(1)
            true  | console.log('a'.replace(/'/g, ''));// thenconsole.log(2)
            true  | <p>Hi</p><script>// helloconsole.log(1)</script>
            false | console.log('https://a.example', `//`, /\\//)
            false | console.log(1);//# sourceMappingURL=main.js.map
            false | <p>https://a.example</p><script>console.log(1)</script><p>//</p>
            """)
    void warnsWhenCurlHasStrippedNewlines(boolean warns, String body) {
        Answer answer = http.post(RUNS, body, FORM);

        assertThat(answer.status()).isEqualTo(200);
        assertThat(answer.text("/findings/0/rule").equals("newlines-stripped")).isEqualTo(warns);
        assertThat(answer.body().contains("--data-binary")).isEqualTo(warns);
        assertThat(http.post(RUNS, body + "\n", FORM).body()).doesNotContain("newlines-stripped");
    }

    @Test
    void warnsOfJoinedLinesUnderAnyLabelIfTheCommentHoldsCode() {
        assertThat(http.post(RUNS, "let a = 1; // the countconsole.log(a)", SCRIPT)
                        .text("/findings/0/rule"))
                .isEqualTo("newlines-stripped");
        assertThat(http.post(RUNS, "// TODOlet x=5;x++;", SCRIPT).body()).contains("newlines-stripped");
        assertThat(http.post(RUNS, "console.log(1) // prints 1", SCRIPT).json().at("/findings"))
                .isEmpty();
    }

    @Test
    void namesABodyThatWouldRunAndDoNothing() {
        for (String quoted : List.of("'{\"script\": \"1\"}'", "\"{\\\"script\\\": \\\"1\\\"}\"")) {
            assertThat(http.post(RUNS, quoted, FORM).text("/detail")).contains("JSON inside quotes");
        }
        assertThat(http.post(RUNS, "console.log(1 < 2)", "Content-Type: text/html")
                        .text("/detail"))
                .contains("text/javascript");
        assertThat(http.post(RUNS, "Hello (world)", "Content-Type: text/html").status())
                .isEqualTo(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"budget\": {}", "\"prediction\": []", "\"budget\": {}, \"prediction\": []"})
    void anEmptyFieldDoesNotReplaceTheScenariosOwnBudget(String empty) {
        String exercise = "{\"script\": \"console.log(9)\", \"budget\": {\"exactConsole\": [\"1\"]}}";

        assertThat(http.post("/api/v1/gradings", "{\"scenario\": " + exercise + ", " + empty + "}", Http.JSON)
                        .text("/verdict"))
                .isEqualTo("fail");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"[{\"a\": 1}].forEach(console.log);\nconst z = [{\"b\": 1}]", "'{a}'.trim();\nconst t = '{a}'"})
    void runsAScriptThatOnlyStartsAndEndsLikeJson(String script) {
        assertThat(http.post(RUNS, script, SCRIPT).text("/outcome/status")).isEqualTo("completed");
    }

    @Test
    void pointsAnArrayOfScenariosToTheBatch() {
        assertThat(http.post(RUNS, "{\"scenarios\": []}", FORM).text("/detail")).contains("/api/v1/runs/batch");
        for (String label : List.of(FORM, Http.JSON, SCRIPT)) {
            assertThat(http.post(RUNS, "[{\"script\": \"1\"}]", label).text("/detail"))
                    .contains("/api/v1/runs/batch");
        }
    }

    @Test
    void takesFieldsAndClicksFromTheQuery() {
        String page =
                "<button id=a></button><script>document.querySelector('#a').addEventListener('click', () => loopscope.work(60))</script>";
        Answer answer = http.post(RUNS + "?click=%23a&device.cpuSlowdown=4&trace=none", page, FORM);

        assertThat(answer.json().at("/longTasks/0/durationMs").asDouble()).isBetween(240.0, 250.0);
        assertThat(answer.json().at("/trace/jobs")).isEmpty();
        assertThat(http.post(RUNS + "?runtime=node", "1", SCRIPT).text("/runtime"))
                .isEqualTo("node");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            ?runtme=node             | 1                  | 400 | Did you mean "runtime"?
            ?seed=one                | 1                  | 400 | seed must be a whole number
            ?click=                  | 1                  | 400 | %23
            ?click=%zz               | 1                  | 400 | %25
            ?format=pdf              | 1                  | 400 | format is not a known form
            ?limits.jobs=2000000000  | 1                  | 400 | loopscope.sandbox.max-jobs
            ~~                       | ~ ~                | 400 | The body is empty
            ~~                       | {"script": "1",}   | 400 | line 1, column 16
            ~~                       | {"id": "nothing"}  | 404 | No saved scenario
            ?click=#a                | 1                  | 400 | # as %23
            ?click=a b               | 1                  | 400 | a space as %20
            ?schedule=1,x            | 1                  | 400 | schedule[1] must be a whole number
            ~~                       | {"code": "1"}      | 400 | Use one of: runtime, script
            /batch                   | {"scenario": []}   | 400 | Did you mean "scenarios"?
            /nowhere                 | 1                  | 404 | swagger-ui
            """)
    void explainsARefusal(String suffix, String body, int status, String detail) {
        Answer answer = http.post(RUNS + suffix, body, FORM, "Accept: image/svg+xml");

        assertThat(answer.status()).isEqualTo(status);
        assertThat(answer.headers()).containsEntry("Content-Type", "application/problem+json");
        assertThat(answer.text("/detail")).contains(detail);
    }

    @Test
    void takesASelectorAsItIsTyped() {
        String page = "<p><a id=x onclick='console.log(1)'>x</a>";

        assertThat(http.post(RUNS + "?click=p>a[id=\"x\"]", page).console()).containsExactly("1");
    }

    @Test
    void theQuerySetsEveryScenarioOfARequest() {
        String work = Http.scenarioOf("loopscope.work(30)");
        String slow = "?device.cpuSlowdown=4";

        assertThat(http.post(RUNS + "/batch" + slow, "{\"scenarios\": [" + work + "]}")
                        .json()
                        .at("/results/0/longTasks"))
                .hasSize(1);
        assertThat(http.post("/api/v1/comparisons" + slow, "{\"variants\": {\"a\": " + work + "}}")
                        .json()
                        .at("/variants/a/longTasks"))
                .hasSize(1);
        assertThat(http.post(
                                "/api/v1/gradings" + slow,
                                "{\"budget\": {\"longestTaskMs\": 50}, \"scenario\": " + work + "}")
                        .text("/verdict"))
                .isEqualTo("fail");
    }

    @Test
    void refusesOtherMethodsAndLabels() {
        assertThat(http.get(RUNS).status()).isEqualTo(405);
        assertThat(http.get("/error").status()).isEqualTo(404);
        assertThat(http.send("POST", RUNS, new byte[] {0x1f, (byte) 0x8b}, "Content-Encoding: gzip")
                        .text("/detail"))
                .contains("uncompressed");
        assertThat(http.post(RUNS, "1", "Content-Type: multipart/form-data; boundary=x")
                        .text("/detail"))
                .contains("--data-binary");
        assertThat(http.post(RUNS, "1", "Content-Type: text/javascript; charset=nothing")
                        .status())
                .isEqualTo(415);
    }

    @Test
    void refusesABodyOverTwentyMegabytesHoweverItIsSent() {
        String full = "/*" + " ".repeat((20 << 20) - 4) + "*/";
        String chunked = Integer.toHexString(full.length() + 1) + "\r\n" + full + " \r\n0\r\n\r\n";

        assertThat(http.post(RUNS, full, SCRIPT).status()).isEqualTo(200);
        assertThat(http.post(RUNS, full + " ", SCRIPT).status()).isEqualTo(413);
        assertThat(http.post(RUNS, chunked, SCRIPT, "Transfer-Encoding: chunked")
                        .status())
                .isEqualTo(413);
    }

    @Test
    void aBatchKeepsItsOrderAndABadEntrySpoilsNoOther() {
        String entries = IntStream.range(0, 50)
                .mapToObj(i -> i == 7 ? "{\"scirpt\": 1}" : Http.scenarioOf("console.log(" + i + ")"))
                .collect(Collectors.joining(","));
        JsonNode results = http.post(RUNS + "/batch", "{\"scenarios\": [" + entries + "]}")
                .json()
                .get("results");

        assertThat(results).hasSize(50);
        assertThat(results.at("/7/problem/field").asString()).isEqualTo("scenarios[7].scirpt");
        assertThat(IntStream.range(8, 50))
                .allMatch(
                        i -> results.at("/" + i + "/console/0/text").asString().equals("" + i));
        assertThat(http.post(RUNS + "/batch", "{\"scenarios\": [" + "{},".repeat(1000) + "{}]}")
                        .text("/detail"))
                .contains("at most 1000");
    }

    @Test
    void aClientThatHangsUpFreesItsWorker() throws IOException {
        String endless = "for (let i = 0; ; i++) Math.random()";
        http.write("POST", RUNS, endless.getBytes(UTF_8), SCRIPT);
        await().until(() -> busyWorkers() == 1);
        http.disconnect();

        await().until(() -> busyWorkers() == 0);
    }

    @Test
    void damagedScenariosAreNeverOurFault() {
        Random random = new Random(2);
        for (int i = 0; i < 600; i++) {
            String body = Mutations.of(Mutations.EVERY_FIELD, random);
            assertThat(http.post(RUNS, body, i % 2 == 0 ? Http.JSON : FORM).status())
                    .as(body)
                    .isIn(200, 400, 404);
        }
    }

    private static int busyWorkers() {
        return TestService.workers().stats().running().values().stream()
                .mapToInt(count -> count)
                .sum();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            text         | inline; filename="loopscope.txt"
            svg          | inline; filename="loopscope.svg"
            svg-steps    | inline; filename="loopscope-steps.svg"
            svg-time     | inline; filename="loopscope-time.svg"
            chrome-trace | attachment; filename="loopscope-chrome-trace.json"
            """)
    void eachFormNamesItsFile(String format, String disposition) {
        assertThat(http.post(RUNS + "?format=" + format, "1").headers())
                .containsEntry("Content-Disposition", disposition);
    }

    @Test
    void swaggerUiDoesNotHighlightAnswers() {
        assertThat(http.get("/swagger-ui/swagger-initializer.js").body())
                .contains("syntaxHighlight: {activated: false}");
    }
}
