package dev.loopscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Finding;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportedWebApisTest {
    private static final String HELPERS =
            "const frame = (src) => document.body.append(Object.assign(document.createElement('iframe'), {src}));"
                    + "const controlled = async () => { navigator.serviceWorker.register('sw.js');"
                    + " await new Promise((done) => navigator.serviceWorker.oncontrollerchange = done) };"
                    + "const listClients = () => setTimeout(() => navigator.serviceWorker.controller.postMessage(0), 99);";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            node    | https://a.example | try { new Blob('a') } catch {}                                      | Chromium's error
            node    | https://a.example | await crypto.subtle.digest('SHA-1', 'a').catch(() => {})            | SubtleCrypto.digest
            node    | https://a.example | crypto.subtle.digest('SHA3-256', new Uint8Array(1)).catch(() => {}) | SHA3-256
            browser | http://a.example  | isSecureContext                                                     | secure context
            browser | https://a.example | frame('/refreshing')                                                | Refresh
            browser | https://a.example | fetch(URL.createObjectURL(new Blob()), {headers: {range: 'bytes=1-'}}) | Range
            browser | https://a.example | performance.setResourceTimingBufferSize(0); performance.onresourcetimingbufferfull = () => {}; fetch('w.js') | bufferfull
            browser | https://a.example | await controlled(); new EventSource('/refreshing').close()          | EventSource
            browser | https://a.example | await controlled(); new Worker('w.js')                              | worker's script
            browser | https://a.example | await controlled(); frame('w.js')                                   | resultingClientId
            browser | https://a.example | new Worker('w.js'); await controlled(); listClients()               | matchAll
            """)
    void aDifferenceThatARunMeetsIsReported(String runtime, String url, String script, String named) {
        assertThat(messages(runtime, url, script)).singleElement().asString().contains(named);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            node    | https://a.example     | for (const f of [atob, btoa, URL.canParse]) try { f() } catch {}
            node    | https://a.example     | try { new URL('a') } catch {}
            browser | https://a.example     | try { new Blob('a') } catch {}
            browser | http://localhost:3000 | isSecureContext
            browser | https://a.example     | performance.setResourceTimingBufferSize(0); fetch('w.js')
            browser | https://a.example     | await controlled(); fetch('w.js'); listClients()
            """)
    void oneThatItDoesNotMeetIsNot(String runtime, String url, String script) {
        assertThat(messages(runtime, url, script)).isEmpty();
    }

    private static List<String> messages(String runtime, String url, String script) {
        String address = runtime.equals("node") ? "" : "\"url\": \"" + url + "/\",";
        return Simulations.run(Scenario.fromJson("""
                {"runtime": "%s", %s "module": true, "script": "%s",
                 "network": {"/refreshing": {"headers": {"refresh": "5"}}},
                 "files": {"w.js": "", "sw.js": "onactivate = () => clients.claim(); \
                onfetch = (e) => { e.resultingClientId }; onmessage = () => clients.matchAll({type: 'all'})"}}""".formatted(runtime, address, HELPERS + script))).findings().stream()
                .filter(finding -> finding.rule().equals("unsupported-api"))
                .map(Finding::message)
                .toList();
    }
}
