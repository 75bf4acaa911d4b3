package dev.loopscope.browser.indexeddb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.loopscope.result.Result;
import dev.loopscope.result.Span;
import dev.loopscope.result.Status;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

/** What the recorder cannot ask Chromium: modelled time, the trace, frozen tabs and limits. */
class IndexedDbTest {
    private static final String OPEN = """
            const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
            const ended = (tx) => new Promise((resolve) => (tx.oncomplete = tx.onabort = resolve));
            const opening = indexedDB.open("app");
            opening.onupgradeneeded = () => opening.result.createObjectStore("s").createIndex("n", "n");
            const db = await result(opening);
            const write = () => db.transaction("s", "readwrite").objectStore("s");
            const read = () => db.transaction("s").objectStore("s");
            """;

    private static String program(String body) {
        return "(async () => {" + OPEN + body + "})();";
    }

    private static Result run(Map<String, ?> scenario) {
        return Simulations.run(Scenario.fromJson(JsonMapper.shared().writeValueAsString(scenario)));
    }

    @Test
    void oneTransactionBeatsManySmallOnes() {
        List<String> times = Simulations.lines(program("""
                let start = performance.now();
                const store = write();
                for (let i = 0; i < 200; i++) store.put(i, i);
                await ended(store.transaction);
                console.log(performance.now() - start);
                start = performance.now();
                for (let i = 0; i < 200; i++) await ended(write().put(i, i).transaction);
                console.log(performance.now() - start);"""));
        assertThat(Double.parseDouble(times.get(0))).isBetween(2.0, 8.0);
        assertThat(Double.parseDouble(times.get(1))).isBetween(30.0, 120.0);
    }

    @Test
    void theTraceShowsWhoHeldAndWhoAwaited() {
        Result result = run(Map.of(
                "script", program("write().put(1, 1).onsuccess = () => loopscope.work(200);"),
                "tabs", List.of(Map.of("openAtMs", 100, "script", program("read().get(1);")))));
        List<Span> spans = result.trace().spans().stream()
                .filter(span -> span.kind().startsWith("transaction"))
                .toList();
        assertThat(spans)
                .extracting(span -> span.kind() + " " + span.label() + " " + span.thread())
                .containsExactly(
                        "transaction-held app main",
                        "transaction-held app/s main",
                        "transaction-awaited app/s tab-1",
                        "transaction-held app/s tab-1");
        assertThat(spans.get(1).endMs() - spans.get(1).startMs()).isCloseTo(200, within(2.0));
        assertThat(spans.get(2).endMs()).isEqualTo(spans.get(1).endMs());
    }

    @Test
    void aFrozenTabHoldsItsTransactionUntilItIsClosedAndThenRollsBack() {
        Result result = run(Map.of(
                "script", program("setTimeout(async () => console.log(await result(read().count())), 100);"),
                "tabs", List.of(Map.of("script", program("write().put(1, 1).onsuccess = () => { while (true); };"))),
                "inputs", List.of(Map.of("atMs", 1000, "type", "close", "tab", 1))));
        assertThat(Simulations.lines(result)).containsExactly("0");
        assertThat(result.console().get(0).atMs()).isGreaterThan(1000);
    }

    @Test
    void aTabThatClosesMidUpgradeLeavesTheOldVersion() {
        Result result = run(Map.of(
                "script", program("""
                        db.close();
                        setTimeout(async () => {
                          const again = await result(indexedDB.open("app"));
                          console.log(again.version, ...again.objectStoreNames);
                        }, 80);"""),
                "tabs", List.of(Map.of("openAtMs", 50, "script", """
                        indexedDB.open("app", 2).onupgradeneeded = (event) => {
                          const store = event.target.result.createObjectStore("more");
                          (function spin() { store.get(1).onsuccess = spin; })();
                        };""")),
                "inputs", List.of(Map.of("atMs", 120, "type", "close", "tab", 1))));
        assertThat(Simulations.lines(result)).containsExactly("1 s");
    }

    @ParameterizedTest
    @ValueSource(doubles = {20, 20.02, 20.04, 20.06})
    void aTransactionKeptAliveRunsAndIsHeldUntilTimeIsUp(double untilMs) {
        String spin = "const store = read(); (function spin() { store.get(1).onsuccess = spin; })();";
        Result result = run(Map.of("script", program(spin), "untilMs", untilMs));
        assertThat(result.outcome().message()).doesNotContain("Nothing was left");
        assertThat(result.trace().spans())
                .filteredOn(span -> span.label().equals("app/s"))
                .extracting(Span::endMs)
                .containsExactly(result.outcome().atMs());
    }

    @Test
    void everyKindOfWorkerSharesThePagesDatabases() {
        Result result = run(Map.of(
                "script", program("""
                        new Worker("w.js");
                        new SharedWorker("w.js");
                        navigator.serviceWorker.register("w.js");
                        setTimeout(async () => console.log(...(await result(read().getAllKeys()))), 500);"""),
                "files", Map.of("w.js", program("write().put(1, self.constructor.name);"))));
        assertThat(Simulations.lines(result))
                .containsExactly("DedicatedWorkerGlobalScope ServiceWorkerGlobalScope SharedWorkerGlobalScope");
    }

    @Test
    void aStoreAndItsIndexMatchAMapThroughRandomWritesAndAborts() {
        List<String> lines = Simulations.lines(program("""
                const pick = (n) => Math.floor(Math.random() * n);
                let model = new Map(), wrong = 0;
                for (let round = 0; round < 60; round++) {
                  const store = write(), next = new Map(model);
                  let last;
                  for (let i = 0; i < 8; i++) {
                    const key = pick(20), n = pick(5);
                    last = n ? store.put({ n }, key) : store.delete(IDBKeyRange.bound(key, key + 2));
                    if (n) next.set(key, n);
                    else for (const gone of [key, key + 1, key + 2]) next.delete(gone);
                  }
                  if (pick(3)) model = next;
                  else last.onsuccess = () => store.transaction.abort();
                  await ended(store.transaction);
                  const found = (await result(read().index("n").getAllRecords())).map((r) => [r.primaryKey, r.value.n]);
                  wrong += String(found) !== String([...model].sort((a, b) => a[1] - b[1] || a[0] - b[0]));
                }
                console.log(wrong, model.size > 0);"""));
        assertThat(lines).containsExactly("0 true");
    }

    @Test
    void aKeyTooDeepIsRefusedAndOneTooLargeEndsTheRun() {
        String nest =
                "let key = []; for (let i = 0; i < %d; i++) key = %s; try { indexedDB.cmp(key, key) } catch (e) { console.log(e.name) }";
        assertThat(Simulations.lines(nest.formatted(5_000, "[key]"))).containsExactly("DataError");
        Result result = Simulations.run(nest.formatted(60, "[key, key]"));
        assertThat(result.outcome().status()).isEqualTo(Status.LIMIT_EXCEEDED);
        assertThat(result.outcome().message()).contains("IndexedDB key");
    }
}
