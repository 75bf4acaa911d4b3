package dev.loopscope.explore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.loopscope.conformance.ConformanceCase;
import dev.loopscope.differential.Grammar;
import dev.loopscope.result.Exploration;
import dev.loopscope.result.Result;
import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

public class ExplorationTest {

    public static final String SIX_AGAINST_SIX = """
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = ({ data }) => console.log(data);
            for (let i = 0; i < 6; i++) {
              setTimeout(() => console.log("t" + i));
              port2.postMessage("m" + i);
            }""";

    static final String SILENT_RACES =
            "for (let i = 0; i < 9; i++) { setTimeout(() => {}); scheduler.postTask(() => {}) }";

    private static Exploration explore(Scenario scenario) {
        return Simulations.with(simulator -> new Explorer(simulator).explore(scenario));
    }

    private static List<String> ordersOf(Exploration exploration, String separator) {
        return exploration.orders().stream()
                .map(order -> String.join(separator, order.console()))
                .toList();
    }

    /** In these scripts {@code a} stands for a function that prints "a", and so on. */
    private static Scenario lettered(String script) {
        return Scenario.builder()
                .setup("const [a, b, c, d] = [...'abcd'].map((name) => () => console.log(name));")
                .script(script)
                .build();
    }

    @TestFactory
    Stream<DynamicTest> labelledCasesGiveExactlyTheirOrders() {
        return ConformanceCase.all().stream()
                .filter(given -> given.expect().has("orders"))
                .map(given -> dynamicTest(given.name(), () -> {
                    List<List<String>> wanted = given.expect()
                            .get("orders")
                            .valueStream()
                            .map(ConformanceCase::texts)
                            .toList();
                    Exploration found = explore(given.scenario());
                    assertThat(found.orders())
                            .map(Exploration.Order::console)
                            .containsExactlyInAnyOrderElementsOf(wanted);
                    assertThat(found.exhaustive()).isTrue();
                    assertThat(found.deterministic()).isEqualTo(wanted.size() == 1);
                }));
    }

    @TestFactory
    @Tag("slow")
    Stream<DynamicTest> everyRecordedOrderIsFound() {
        return ConformanceCase.all().stream()
                .filter(given -> given.name().matches("(races|core|scheduler|node)/.*"))
                .filter(given -> !given.recordedOrders().isEmpty())
                .map(given -> dynamicTest(given.name(), () -> assertThat(ordersOf(explore(given.scenario()), "\n"))
                        .containsAll(given.recordedOrders().stream()
                                .map(order -> String.join("\n", order))
                                .toList())));
    }

    @ParameterizedTest
    @EnumSource
    void everyScheduleReplaysToItsOrder(RuntimeKind runtime) {
        Grammar grammar = new Grammar(runtime);
        int unusual = 0;
        for (long seed = 1; seed <= 40; seed++) {
            Scenario scenario = grammar.scenario(seed);
            List<Exploration.Order> orders = Simulations.with(
                            simulator -> new Explorer(simulator, 12).explore(scenario))
                    .orders();
            assertThat(orders.get(0).schedule()).isEmpty();
            for (Exploration.Order order : orders) {
                Result replayed = Simulations.run(
                        scenario.toBuilder().schedule(order.schedule()).build());
                assertThat(replayed.mainTexts())
                        .as("%s with %s", scenario.script(), order.schedule())
                        .isEqualTo(order.console());
            }
            unusual += orders.size() - 1;
        }
        assertThat(unusual).isGreaterThan(10);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            setTimeout(a, 1); setTimeout(b, 2)                                                        | ab
            setTimeout(a, 4); setTimeout(b, 1)                                                        | ba ab
            setTimeout(a, 7); setTimeout(b, 1)                                                        | ba
            setTimeout(a, 3); setTimeout(b, 1); process.title                                         | ba ab
            setTimeout(a, 1); setTimeout(b, 3); process.title                                         | ab
            setTimeout(a, 9); setTimeout(b, 1); process.title                                         | ba
            setTimeout(() => setImmediate(a), 10); setTimeout(b, 12)                                  | ab ba
            setTimeout(() => setImmediate(a), 10); setTimeout(b, 10)                                  | ba ab
            setTimeout(() => { setTimeout(a); setImmediate(b) })                                      | ba
            AbortSignal.timeout(50).onabort = a; setTimeout(b, 52)                                    | ab ba
            const m = new MessageChannel(); m.port1.once("message", () => { a(); m.port1.close() }); m.port2.postMessage(process.pid); setTimeout(b) | ba ab
            setInterval(a, 40000); setInterval(b, 40000)                                              | ab
            setTimeout(a, 5); loopscope.work(30); setTimeout(b)                                       | ba ab
            setTimeout(a, 20); requestAnimationFrame(b)                                               | ba ab
            setTimeout(a, 23); requestAnimationFrame(b)                                               | ba
            setTimeout(a, 20); requestAnimationFrame(() => setTimeout(b, 11))                         | ab ba
            setTimeout(a); requestIdleCallback(b)                                                     | ab
            setTimeout(a, 9); scheduler.postTask(b, {priority: 'background'})                         | ba
            setTimeout(a); scheduler.postTask(b, {priority: 'user-blocking'})                         | ba ab
            scheduler.postTask(a, {priority: 'background'}); scheduler.yield().then(b)                | ba
            scheduler.postTask(a, {priority: 'user-blocking', delay: 2}); scheduler.postTask(b)       | ba ab
            scheduler.postTask(a, {priority: 'background', delay: 2}); scheduler.postTask(b)          | ba
            const id = setTimeout(a); scheduler.postTask(() => { clearTimeout(id); b() })             | ab b
            setTimeout(a, 4); setTimeout(b, 8); setTimeout(c, 12); scheduler.postTask(d)              | dabc adbc
            """)
    void theRulesDecideWhatMaySwap(String script, String orders) {
        Exploration found = explore(lettered(script));
        assertThat(ordersOf(found, ""))
                .containsExactlyInAnyOrder(orders.split(" "))
                .startsWith(orders.split(" ", 2)[0]);
        assertThat(found.exhaustive()).isTrue();
    }

    @Test
    void aTimerMaySeeThePageAtAnyStageOfLoading() {
        assertThat(ordersOf(explore(Scenario.ofScript("setTimeout(() => console.log(document.readyState))")), ""))
                .containsExactlyInAnyOrder("loading", "interactive", "complete");
    }

    @Test
    void aFileMayBeReadyBeforeAMessageOfTheSameThread() {
        assertThat(ordersOf(explore(lettered("""
                const { port1, port2 } = new MessageChannel();
                port1.onmessage = () => { port1.close(); a() };
                port2.postMessage(0);
                require("fs").stat(".", b);""")), "")).containsExactly("ab", "ba");
    }

    @Test
    void aFileMayBeReadyBeforeTheTicksThatAThrowLeft() {
        assertThat(ordersOf(explore(lettered("""
                const { port1, port2 } = new MessageChannel();
                port1.onmessage = () => { port1.close(); b() };
                port2.postMessage(0);
                require("fs").stat(".", c);
                process.on("uncaughtException", () => {});
                process.nextTick(() => { throw 1 });
                process.nextTick(a);""")), "")).containsExactly("abc", "cab");
    }

    @Test
    void anIntervalsNextTickMayPassOnlyATimerThatALaterJobSet() {
        String interval = "let n = 0; const id = setInterval(() => { a(); if (++n === 2) clearInterval(id) }, 2);";
        assertThat(ordersOf(
                        explore(lettered(
                                interval + "scheduler.postTask(() => setTimeout(b, 2), {priority: 'user-blocking'})")),
                        ""))
                .containsExactly("aba", "aab");
        assertThat(ordersOf(explore(lettered(interval + "setTimeout(b, 2)")), ""))
                .containsExactly("aba");
    }

    @Test
    void jitterWidensWhatMaySwap() {
        Scenario scenario = lettered("setTimeout(a, 30); setTimeout(b, 10)");
        assertThat(ordersOf(explore(scenario.toBuilder().jitterMs(25).build()), ""))
                .containsExactly("ba", "ab");
    }

    @Test
    void aWorkersReplyMayOvertakeATimerThoughItWasNotYetSent() {
        Scenario scenario = Scenario.builder()
                .files(Map.of(
                        "worker.js",
                        "postMessage('ready'); onmessage = () => { loopscope.work(2); postMessage('reply') }"))
                .script("""
                        const worker = new Worker("worker.js");
                        worker.onmessage = ({ data }) => {
                          if (data === "reply") return console.log(data);
                          worker.postMessage(0);
                          setTimeout(() => console.log("timer"));
                        };""")
                .build();
        assertThat(ordersOf(explore(scenario), " ")).containsExactly("timer reply", "reply timer");
    }

    @Test
    void sixTimersAgainstSixMessagesTakeOneReplayForEachOrder() {
        Exploration found = explore(Scenario.ofScript(SIX_AGAINST_SIX));
        assertThat(found.orders()).hasSize(924);
        assertThat(found.exhaustive()).isTrue();
        assertThat(found.replays()).isEqualTo(924);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "setTimeout(a); Promise.resolve().then(b); c()",
                "for (let i = 0; i < 300; i++) setTimeout(a)",
                "let n = 0; (function draw() { if (++n < 60) requestAnimationFrame(draw) })()",
                "for (const priority of ['background', 'user-blocking']) scheduler.postTask(a, { priority })"
            })
    void aProgramWithNoFreeChoiceIsRunOnce(String script) {
        Exploration found = explore(lettered(script));
        assertThat(found.deterministic()).isTrue();
        assertThat(found.replays()).isEqualTo(1);
    }

    @Test
    void framesThatNoScriptCanTellApartAddUpInsteadOfMultiplying() {
        Exploration found = explore(Scenario.fromJson("""
                {"html": "<input id=note>", "script": "addEventListener('keyup', () => console.log('up'))",
                 "inputs": [{"atMs": 100, "type": "type", "target": "#note", "text": "twelve keys."}]}"""));

        assertThat(found.deterministic()).isTrue();
        assertThat(found.replays()).isLessThan(150);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "setTimeout(() => { late = performance.now() > 105.5 }, 105)",
                "setTimeout(() => { late = Date.now() % 1000 > 105 }, 105)",
                "setTimeout(() => { late = performance.getEntriesByType('paint')[0].startTime < 114 }, 200)"
            })
    void scriptThatReadsTheTimeTellsFramesApart(String reading) {
        Exploration found =
                explore(Scenario.ofScript("let late; setTimeout(() => { document.body.textContent = 'text' }, 104);"
                        + reading + "; setTimeout(() => console.log(late), 300); setTimeout(() => {}, 400)"));

        assertThat(ordersOf(found, "")).containsExactlyInAnyOrder("false", "true");
    }

    @Test
    void aPartialSearchNeverCallsAProgramDeterministic() {
        Exploration found =
                Simulations.with(simulator -> new Explorer(simulator, 5).explore(lettered(SILENT_RACES + "a()")));
        assertThat(found.orders()).hasSize(1);
        assertThat(found.exhaustive()).isFalse();
        assertThat(found.deterministic()).isFalse();
        assertThat(found.message()).contains("not exhaustive");
    }

    @Test
    void eachOrderSaysWhyItIsAllowed() {
        assertThat(explore(lettered("setTimeout(function one() { a() }, 1);\nsetTimeout(function zero() { b() })"))
                        .orders())
                .map(Exploration.Order::because)
                .containsExactly(
                        "This is the order that Chromium usually gives.",
                        "The timeout `one` from main.js:1 runs before the timeout `zero` from main.js:2: they are due at nearly the same time (jitterMs), and no rule orders them.");
    }
}
