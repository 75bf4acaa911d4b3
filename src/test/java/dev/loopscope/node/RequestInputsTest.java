package dev.loopscope.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.loopscope.conformance.ConformanceCase;
import dev.loopscope.explore.Explorer;
import dev.loopscope.export.ChromeTrace;
import dev.loopscope.export.SvgTimeline;
import dev.loopscope.export.TextReport;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Result;
import dev.loopscope.result.ServedRequest;
import dev.loopscope.result.ServerStats;
import dev.loopscope.result.Severity;
import dev.loopscope.result.Status;
import dev.loopscope.result.Verdict;
import dev.loopscope.scenario.Budget;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.InvalidScenarioException;
import dev.loopscope.scenario.Route;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.Submission;
import dev.loopscope.simulation.Simulations;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RequestInputsTest {
    private static final String SERVER = """
            function busy(ms) { const end = performance.now() + ms; while (performance.now() < end); }
            require('http').createServer(async (req, res) => {
              const [, route, ms] = req.url.split('/');
              if (route === 'later') await new Promise((done) => setTimeout(done, 50));
              if (route === 'echo') return req.pipe(res.setHeader('x', req.headers['content-type']));
              if (route === 'throw') throw new Error('broken');
              if (route === 'freeze') for (;;);
              busy(Number(ms ?? 0));
              if (route !== 'hang') res.end(String(req.socket.remotePort));
            }).listen(3000);
            """;

    private static Scenario scenario(String script, String inputs) {
        return Scenario.fromJson(("{'script': '', 'inputs': [" + inputs.replace("{'", "{'type': 'request', '") + "]}")
                        .replace('\'', '"'))
                .toBuilder()
                .script(script)
                .build();
    }

    private static Result serve(String inputs) {
        return Simulations.run(scenario(SERVER, inputs));
    }

    private static List<String> alarms(Result result) {
        return result.findings().stream()
                .filter(finding -> finding.severity() != Severity.INFO)
                .map(Finding::rule)
                .toList();
    }

    @Test
    void aHealthCheckWaitsBehindTheSlowRouteAndNamesIt() {
        Result result = serve("{'atMs': 100, 'path': '/slow/300'}, {'atMs': 150, 'path': '/health'}");
        ServedRequest health = result.requests().get(1);

        assertThat(health.status()).isEqualTo(200);
        assertThat(health.waitMs()).isCloseTo(250, within(5.0));
        assertThat(health.durationMs()).isBetween(health.waitMs(), health.waitMs() + 1);
        assertThat(health.blockedBy()).contains(result.longTasks().get(0).job());
        assertThat(health.blockedByRequest()).isZero();
        assertThat(result.server().loopDelay().maxMs()).isCloseTo(290, within(6.0));
        assertThat(result.outcome().status()).isEqualTo(Status.COMPLETED);
        assertThat(alarms(result)).containsExactlyInAnyOrder("slow-route", "long-task");
        assertThat(TextReport.of(result)).contains("GET /health at 150", "behind GET /slow/300");
        assertThat(SvgTimeline.of(result)).contains("request waiting", "GET /health");
        assertThat(ChromeTrace.of(result)).contains("main: GET /health");
    }

    @Test
    void aRouteThatBlocksInASynchronousCallIsToldOfItsTwin() {
        Result result = Simulations.run(scenario(
                "require('http').createServer((req, res) => res.end(require('crypto').scryptSync('a', 'b', 8, { p: 3 }))).listen(0)",
                "{'atMs': 10, 'count': 2}"));

        assertThat(result.findings())
                .filteredOn(finding -> finding.rule().equals("slow-route"))
                .singleElement()
                .satisfies(finding -> assertThat(finding.fix()).contains("`crypto.scrypt`"));
    }

    @ParameterizedTest
    @CsvSource({"text/event-stream, 0", "text/plain, 1"})
    void onlyAStreamOfEventsMayStayOpen(String type, int alarmCount) {
        Result result = Simulations.run(scenario(
                "require('http').createServer((req, res) => res.setHeader('content-type', '" + type
                        + "').write('a')).listen(0)",
                "{'atMs': 10}"));

        assertThat(alarms(result)).hasSize(alarmCount).allMatch("request-unanswered"::equals);
    }

    @ParameterizedTest
    @CsvSource({"hash(); listen(), 0", "listen(); setTimeout(hash), 1"})
    void aShortSynchronousCallMattersOnlyOnceTheServerListens(String steps, int alarmCount) {
        Result result = Simulations.run(scenario("""
                const hash = () => require('crypto').pbkdf2Sync('a', 'b', 60000, 32, 'sha256');
                const listen = () => require('http').createServer((req, res) => res.end()).listen(0);
                setTimeout(() => { %s }, 10);
                """.formatted(steps), "{'atMs': 100}"));

        assertThat(alarms(result)).hasSize(alarmCount).allMatch("synchronous-call"::equals);
    }

    @Test
    void anObserverOfHttpEntriesIsToldThatNoneWillCome() {
        Result result = Simulations.run(
                scenario("new PerformanceObserver(() => {}).observe({ type: 'http' });" + SERVER, "{'atMs': 10}"));

        assertThat(result.findings()).anyMatch(finding -> finding.message().contains("for http entries"));
    }

    @Test
    void aWebTransformInAPipelineIsReported() {
        Result result = Simulations.run(scenario(
                "require('http').createServer((req, res) => require('stream').pipeline(req, new CompressionStream('gzip'), res, () => {})).listen(0)",
                "{'atMs': 10}"));

        assertThat(result.findings()).map(Finding::rule).contains("unsupported-api");
    }

    @Test
    void workAfterAnAwaitIsBookedToItsRequest() {
        List<ServedRequest> requests = serve("{'atMs': 100, 'path': '/later/200'}, {'atMs': 110, 'path': '/later'}")
                .requests();

        assertThat(requests.get(0).busyMs()).isCloseTo(200, within(5.0));
        assertThat(requests.get(0).waitMs()).isLessThan(2);
        assertThat(requests.get(1).waitMs()).isCloseTo(190, within(5.0));
        assertThat(requests.get(1).blockedByRequest()).isZero();
    }

    @Test
    void manyShortHandlersAreABacklog() {
        Result result = serve("{'atMs': 100, 'path': '/work/40', 'count': 40}, {'atMs': 101, 'path': '/health'}");

        assertThat(result.requests().get(40).durationMs()).isCloseTo(1600, within(50.0));
        assertThat(alarms(result)).containsExactly("request-backlog");
        assertThat(result.findings().get(0).message()).contains("`GET /health`", "40 requests for `GET /work/40`");
    }

    @Test
    void theSameHandlersAreHealthyWhenTheLoopKeepsUp() {
        Result result = serve(
                "{'atMs': 100, 'path': '/work/40', 'count': 40, 'intervalMs': 50}, {'atMs': 120, 'path': '/health'}");

        assertThat(alarms(result)).isEmpty();
        assertThat(result.server().utilization()).isCloseTo(0.8, within(0.04));
        assertThat(result.server().routes()).map(ServerStats.RouteStats::sent).containsExactly(40, 1);
    }

    @Test
    void aRequestWithNoTimeFollowsTheAnswerBeforeIt() {
        List<ServedRequest> requests = serve("{'path': '/later'}, {'path': '/echo', 'method': 'POST', 'body': [1]}")
                .requests();

        assertThat(requests.get(1).startMs())
                .isCloseTo(requests.get(0).startMs() + requests.get(0).durationMs(), within(0.01));
        assertThat(requests.get(1).body()).isEqualTo("[1]");
    }

    @Test
    void onlyAnInputThatAsksForKeepAliveReusesItsConnection() {
        String counting =
                "require('http').createServer((req, res) => res.end()).on('connection', () => console.log('new')).listen(0)";
        Input apart = Input.requests(10, "GET", "/", 3, 10);
        Scenario kept = Scenario.fromJson("""
                {"script": "", "inputs": [{"type": "request", "atMs": 10, "count": 3, "intervalMs": 10, "headers": {"Connection": "keep-alive"}}]}""");

        assertThat(Simulations.run(kept.toBuilder().script(counting).build()).mainTexts())
                .hasSize(1);
        assertThat(Simulations.run(Scenario.builder()
                                .script(counting)
                                .inputs(List.of(apart))
                                .build())
                        .mainTexts())
                .hasSize(3);
    }

    @ParameterizedTest
    @CsvSource({
        "/hang, until-reached, unanswered, ",
        "/throw, crashed, connection-closed, refused",
        "/freeze, blocked, unanswered, unanswered"
    })
    void saysWhyARequestHasNoAnswer(String path, String status, String error, String nextError) {
        Result result = serve("{'atMs': 10, 'path': '" + path + "'}, {'atMs': 50}");

        assertThat(result.outcome().status()).hasToString(status);
        assertThat(result.requests()).map(ServedRequest::error).containsExactly(error, nextError);
        assertThat(alarms(result)).contains("request-unanswered");
    }

    @Test
    void requestsWithNoServerAreNotFaithfulAndAServerWithNoRequestGetsAHint() {
        assertThat(Simulations.run(scenario("console.log(1)", "{'atMs': 5}"))
                        .outcome()
                        .faithful())
                .isFalse();
        assertThat(Simulations.run(Scenario.builder().script(SERVER).build()).findings())
                .map(Finding::rule)
                .containsExactly("nothing-triggered");
    }

    @ParameterizedTest
    @CsvSource({"/work/20, PASS", "/work/40, FAIL", "/hang, FAIL"})
    void aBudgetLimitsEachRequest(String path, Verdict verdict) {
        Submission submission = new Submission(
                scenario(SERVER, "{'atMs': 50, 'path': '" + path + "'}"),
                null,
                Budget.builder().requestMs(30).build());

        assertThat(Simulations.with(simulator -> new Explorer(simulator).grade(submission))
                        .verdict())
                .isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'path': 'health'}                   | inputs[0].path must begin with /
            {'method': 'G T'}                    | inputs[0].method must be a word
            {'count': 0}                         | inputs[0].count must be at least 1
            {'count': 100001}                    | more than 100,000 requests
            {'count': 100, 'intervalMs': 1000}   | past untilMs
            """)
    void refusesABadRequest(String input, String message) {
        assertThatThrownBy(() -> scenario("", input))
                .isInstanceOf(InvalidScenarioException.class)
                .hasMessageContaining(message);
    }

    @Test
    void outgoingCallsAreAnsweredFromTheNetwork() {
        Result result = Simulations.run(Scenario.builder()
                .script("""
                        const show = (res) => res.on('data', (body) => console.log(res.statusCode, String(body), Math.round(performance.now() / 100)));
                        require('https').get('https://api.example.com/user', show);
                        require('http').get('http://other.example.com/any', show);
                        require('https').get('https://api.example.com/none', (res) => console.log(res.resume().statusCode));
                        """)
                .network(Map.of("https://api.example.com/user", Route.ok(200, "Ada"), "/any", Route.ok(100, "any")))
                .build());

        assertThat(result.mainTexts()).containsExactly("404", "200 any 1", "200 Ada 2");
        assertThat(result.findings())
                .extracting(Finding::rule, finding -> finding.location().line())
                .containsExactly(tuple("unmocked-request", 4));
    }

    /** The times are recorded by {@code src/test/servers/record-latencies.js}. */
    @ParameterizedTest
    @ValueSource(strings = {"blocking-route", "backlog"})
    void eachLatencyAgreesWithRealNode(String name) {
        ConformanceCase recorded = ConformanceCase.read(Path.of("src/test/servers/latencies", name + ".json"));
        assumeTrue(recorded.json().has("durationsMs"), "needs a recording from a quiet machine");
        List<Double> realMs = recorded.json()
                .get("durationsMs")
                .valueStream()
                .map(ms -> ms.asDouble())
                .toList();

        assertThat(Simulations.run(recorded.scenario()).requests())
                .zipSatisfy(realMs, (request, ms) -> assertThat(request.durationMs())
                        .isCloseTo(ms, within(Math.max(5, ms / 10))));
    }
}
