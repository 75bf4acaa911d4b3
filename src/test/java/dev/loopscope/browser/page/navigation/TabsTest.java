package dev.loopscope.browser.page.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the recorder cannot ask Chromium: inputs for other tabs, frozen pages and long waits. */
class TabsTest {
    private static Result run(String json) {
        return Simulations.run(Scenario.fromJson(json));
    }

    private static List<String> timed(Result result) {
        return result.console().stream()
                .map(entry -> entry.thread() + " " + (long) entry.atMs() / 100 * 100 + " " + entry.text())
                .toList();
    }

    @Test
    void closingATabRunsItsLastEventsEndsItsWorkersAndReleasesItsLocks() {
        Result result = run("""
                {"script": "navigator.locks.request('leader', () => new Promise(() => {})); new Worker('w.js'); onpagehide = () => console.log('pagehide'); document.onvisibilitychange = () => console.log(document.visibilityState)",
                 "files": {"w.js": "setInterval(() => console.log('tick'), 200)"},
                 "tabs": [{"openAtMs": 50, "script": "await navigator.locks.request('leader', () => console.log('leads'))"}],
                 "inputs": [{"atMs": 300, "type": "close"}]}""");
        assertThat(timed(result))
                .containsExactly("worker-1 200 tick", "main 300 pagehide", "main 300 hidden", "tab-1 300 leads");
        assertThat(result.outcome().status()).isEqualTo(Status.COMPLETED);
    }

    @Test
    void aFrozenTabKeepsItsLockUntilItIsClosedAndIsStillReported() {
        Result result = run("""
                {"script": "setTimeout(() => navigator.locks.request('a', () => console.log('got it')), 100)",
                 "tabs": [{"script": "navigator.locks.request('a', () => { while (true); })"}],
                 "inputs": [{"atMs": 1000, "type": "close", "tab": 1}]}""");
        assertThat(timed(result)).containsExactly("main 1500 got it");
        assertThat(result.outcome().status()).isEqualTo(Status.BLOCKED);
        assertThat(result.outcome().message()).contains("tab-1 (tab-1.js:1)");
    }

    @Test
    void eachTabHasItsOwnInputsAndVisibility() {
        Result result = run("""
                {"script": "onclick = () => console.log('clicked'); setTimeout(() => console.log(document.hidden), 450)",
                 "tabs": [{"html": "<button>go</button>", "script": "onclick = () => console.log('clicked'); setTimeout(() => console.log(document.hidden), 450)"}],
                 "inputs": [{"atMs": 100, "type": "click", "target": "button", "tab": 1}, {"atMs": 200, "type": "hide", "tab": 1}]}""");
        assertThat(timed(result)).containsExactly("tab-1 100 clicked", "main 400 false", "tab-1 1000 true");
    }

    @Test
    void aSpinOnStorageSeesAnotherTabsWrite() {
        Result result = run("""
                {"script": "while (!localStorage.go); console.log('released')",
                 "tabs": [{"openAtMs": 700, "script": "localStorage.go = 1"}]}""");
        assertThat(timed(result)).containsExactly("main 700 released");
    }

    @Test
    void anEndlessLoopInAnOpenedWindowFreezesItsOpenerUnlessItHasNone() {
        String scenario = """
                {"script": "open('other.html', '', '%s'); setTimeout(() => console.log('alive'), 200)",
                 "files": {"other.html": "<script>while (true);</script>"}}""";
        assertThat(timed(run(scenario.formatted("")))).isEmpty();
        assertThat(timed(run(scenario.formatted("width=9,noopener")))).containsExactly("main 200 alive");
    }

    @Test
    void inputsFollowATabFromPageToPageAndBack() {
        Result result = run("""
                {"html": "<a href='next.html'>next</a>", "script": "console.log('first', history.length)",
                 "files": {"next.html": "<button>go</button><script>onclick = () => console.log(location.pathname, history.length)</script>"},
                 "inputs": [{"atMs": 100, "type": "click", "target": "a"}, {"atMs": 200, "type": "click", "target": "button"}, {"atMs": 300, "type": "back"}]}""");
        assertThat(timed(result)).containsExactly("main 0 first 1", "main 200 /next.html 2", "main 300 first 2");
    }

    @Test
    void aPageThatReloadsItselfEndsAtTheLimit() {
        Result result = Simulations.run("location.reload()");
        assertThat(result.outcome().status()).isEqualTo(Status.LIMIT_EXCEEDED);
        assertThat(result.outcome().message()).contains("2,000 pages");
    }

    @Test
    void anIdleServiceWorkerLosesItsTimersAndASyncInputStartsItAfresh() {
        Result result = run("""
                {"script": "navigator.serviceWorker.register('sw.js'); (await navigator.serviceWorker.ready).sync.register('outbox')",
                 "files": {"sw.js": "let ticks = 0; setInterval(() => console.log('tick', ++ticks), 20000); onsync = (e) => console.log(e.tag, ticks)"},
                 "untilMs": 200000, "inputs": [{"atMs": 50000, "type": "sync", "tag": "outbox"}]}""");
        assertThat(timed(result))
                .containsExactly(
                        "service-worker-1 20000 tick 1",
                        "service-worker-2 50000 outbox 0",
                        "service-worker-2 70000 tick 1");
        assertThat(result.outcome().status()).isEqualTo(Status.COMPLETED);
    }

    @Test
    void aFetchEventThatLastsFiveMinutesIsStoppedAndItsRequestFails() {
        Result result = run("""
                {"script": "navigator.serviceWorker.register('sw.js'); navigator.serviceWorker.oncontrollerchange = () => fetch('/slow').catch((e) => console.log(e.message))",
                 "files": {"sw.js": "onactivate = () => clients.claim(); onfetch = (e) => e.respondWith(new Promise(() => {}))"},
                 "untilMs": 400000}""");
        assertThat(timed(result)).containsExactly("main 300000 Failed to fetch");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            new Image().src = '/a.png' | e.respondWith(new Response('x'))                 | for a script, a sheet or an image
            fetch('/a')                | e.respondWith(new Response(new ReadableStream())) | still streaming
            """)
    void whatAServiceWorkerCannotAnswerFaithfullyIsReported(String request, String answer, String report) {
        Result result = run("""
                {"script": "navigator.serviceWorker.oncontrollerchange = () => { %s }; navigator.serviceWorker.register('sw.js')",
                 "files": {"sw.js": "onactivate = () => clients.claim(); onfetch = (e) => %s"}, "untilMs": 1000}""".formatted(request, answer));
        assertThat(result.findings()).anyMatch(finding -> finding.message().contains(report));
    }

    @Test
    void aServiceWorkerAnswersTheRequestForAPage() {
        Result result = run("""
                {"script": "navigator.serviceWorker.register('sw.js'); await navigator.serviceWorker.ready; location = '/made'",
                 "files": {"sw.js": "onfetch = (e) => e.respondWith(new Response(`<script>console.log('${e.request.mode}', navigator.serviceWorker.controller.state)</script>`, {headers: {'content-type': 'text/html'}}))"}}""");
        assertThat(timed(result)).containsExactly("main 0 navigate activated");
    }
}
