package dev.loopscope.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopscope.result.Result;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NetworkTest {
    @Test
    void whatASocketSendsIsBufferedUntilItsTaskIsOver() {
        Scenario scenario = Scenario.fromJson("""
                {"network": {"/ws": {}}, "script": "const socket = new WebSocket('/ws'); \
                const show = () => console.log(socket.bufferedAmount); \
                socket.onopen = () => { socket.send('héllo'); show(); queueMicrotask(show); setTimeout(show, 20) }"}""");

        assertThat(Simulations.lines(Simulations.run(scenario))).containsExactly("6", "6", "0");
    }

    @Test
    void theMostExactKeyAnswers() {
        Result result = Simulations.run(Scenario.fromJson("""
                {"url": "https://app.example/shop/", "module": true,
                 "network": {"/a": {"body": "path"}, "/a?q": {"body": "query"}, "https://api.example/a": {"body": "url"}},
                 "files": {"b c.txt": "file", "https://cdn.example/d.js": "cdn"},
                 "script": "for (const url of ['/a?z#f', '/a?q', 'https://api.example/a?z', '//other.example/a', '/b c.txt', 'b%20c.txt?v=2', '//cdn.example/d.js']) console.log(await (await fetch(url)).text())"}"""));

        assertThat(Simulations.lines(result)).containsExactly("path", "query", "url", "path", "file", "file", "cdn");
        assertThat(result.findings()).isEmpty();
    }

    @Test
    void anUnknownAddressGetsA404AndAFindingThatSaysHowToMockIt() {
        Result result = Simulations.run("\nfetch('/api/users?page=1').then((r) => console.log(r.status))");

        assertThat(Simulations.lines(result)).containsExactly("404");
        assertThat(result.findings()).singleElement().satisfies(finding -> {
            assertThat(finding.rule()).isEqualTo("unmocked-request");
            assertThat(finding.fix()).contains("\"/api/users\"");
            assertThat(finding.location().line()).isEqualTo(2);
        });
    }

    @Test
    void aMissingModuleIsReportedAtItsImport() {
        Result result = Simulations.run(Scenario.fromJson("""
                {"module": true, "script": "// Shapes\\nimport { area } from './shapes.js';"}"""));

        assertThat(result.findings()).singleElement().satisfies(finding -> {
            assertThat(finding.fix()).contains("\"files\": {\"shapes.js\"");
            assertThat(finding.location().line()).isEqualTo(2);
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"https://a:65536/", "http://1.2.3.4.5", "http://256.0.0.1", "https://a<b/", "https://[1:2]/"})
    void aPageAddressThatCannotBeParsedIsRefused(String url) {
        assertThatThrownBy(() -> Scenario.fromJson("{\"script\": \"fetch('x')\", \"url\": \"" + url + "\"}"))
                .hasMessageContaining("valid ASCII host and port");
    }

    @Test
    void aRedirectLoopIsANetworkError() {
        Result result = Simulations.run(Scenario.fromJson("""
                {"network": {"/a": {"status": 302, "headers": {"Location": "/a"}}},
                 "script": "fetch('/a').catch((e) => console.log(e.message))"}"""));

        assertThat(Simulations.lines(result)).containsExactly("Failed to fetch");
    }

    @ParameterizedTest
    @ValueSource(strings = {"browser", "node"})
    void aSocketGetsItsMessagesOnTimeUntilItIsClosed(String runtime) {
        Result result = Simulations.run(Scenario.fromJson("""
                {"runtime": "%s",
                 "network": {"/live": {"delayMs": 100, "messages": [{"afterMs": 100, "data": "one"}, {"afterMs": 200, "data": "two"}, {"afterMs": 300, "data": "never"}]}},
                 "script": "const socket = new WebSocket('wss://chat.example/live'); for (const type of ['open', 'message', 'error', 'close']) socket.addEventListener(type, (e) => { console.log(e.data ?? e.code ?? type, Math.round(performance.now() / 100)); if (e.data === 'two') socket.close(1000); })"}""".formatted(runtime)));

        assertThat(Simulations.lines(result)).containsExactly("open 1", "one 2", "two 3", "1000 3");
    }

    @Test
    void anAbortedRequestDoesNotKeepNodeRunning() {
        Result result = Simulations.run(Scenario.fromJson("""
                {"runtime": "node", "network": {"/slow": {"delayMs": 5000}},
                 "script": "fetch('http://api.example/slow', {signal: AbortSignal.timeout(50)}).catch((e) => console.log(e.name))"}"""));

        assertThat(Simulations.lines(result)).containsExactly("TimeoutError");
        assertThat(result.outcome().atMs()).isLessThan(100);
    }
}
