package dev.loopscope.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Exploration;
import dev.loopscope.result.Exploration.Order;
import dev.loopscope.result.Grading;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.result.UncaughtError;
import dev.loopscope.result.Verdict;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.Submission;
import dev.loopscope.simulation.Simulations;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A race need not show in the main console. */
class ObservedOrdersTest {
    static Exploration explore(Scenario scenario) {
        return Simulations.with(simulator -> new Explorer(simulator).explore(scenario));
    }

    static Grading grade(Scenario scenario, String... lines) {
        return Simulations.with(
                simulator -> new Explorer(simulator).grade(new Submission(scenario, List.of(lines), null)));
    }

    private static Scenario race(String html, String inTimer, String inFrame) {
        return Scenario.builder()
                .html(html)
                .script("setTimeout(() => { %s }); requestAnimationFrame(() => { %s })".formatted(inTimer, inFrame))
                .build();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <p id=o></p>   | o.textContent = 1   | o.textContent = 2   | <p id="o">2</p>            | <p id="o">1</p>
            <p id=o></p>   | o.append(1)         | o.append(2)         | <p id="o">12</p>           | <p id="o">21</p>
            <input id=o>   | o.value = 1         | o.value = 2         | <input id="o" value="2">   | <input id="o" value="1">
            <p id=o></p>   | o.style.top = '1px' | o.style.top = '2px' | <p id="o" style="top: 2px"></p> | <p id="o" style="top: 1px"></p>
            """)
    void thePageTellsOrdersApart(String html, String inTimer, String inFrame, String usual, String other) {
        Exploration found = explore(race(html, inTimer, inFrame));
        assertThat(found.orders()).map(Order::page).containsExactly(usual, other);
        assertThat(found.exhaustive()).isTrue();
        assertThat(found.deterministic()).isFalse();
    }

    @Test
    void aShadowTreeIsPartOfThePage() {
        String html = "<p id=o></p><script>const root = o.attachShadow({ mode: 'closed' })</script>";
        assertThat(explore(race(html, "root.append(1)", "root.append(2)")).orders())
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            o.textContent = 1       | o.textContent = 1
            o.classList.add('a')    | o.classList.add('b')
            o.title = 'a'           | o.lang = 'en'
            o.style.top = '1px'     | o.style.left = '1px'
            """)
    void writesThatLeaveTheSamePageAreOneOrder(String inTimer, String inFrame) {
        assertThat(explore(race("<p id=o></p>\n", inTimer, inFrame)).deterministic())
                .isTrue();
    }

    @Test
    void aFrozenPageShowsWhatWasPaintedAndNotWhatWasWritten() {
        Scenario scenario = Scenario.builder()
                .html("<p id=o>old</p>")
                .script("setTimeout(() => { o.textContent = 'new'; setTimeout(() => { for (;;); }) }, 100)")
                .build();
        List<Order> orders = explore(scenario).orders();
        assertThat(orders).map(Order::page).containsExactlyInAnyOrder("<p id=\"o\">old</p>", "<p id=\"o\">new</p>");
        assertThat(orders).map(Order::status).containsOnly(Status.BLOCKED);
    }

    @Test
    void aLongPageIsComparedWholeAndShownWhereItDiffers() {
        String html = "<p>" + "filler ".repeat(2_000) + "</p><p id=o></p>";
        List<Order> orders =
                explore(race(html, "o.textContent = 1", "o.textContent = 2")).orders();
        assertThat(orders).hasSize(2);
        assertThat(orders.get(1).page())
                .startsWith("…")
                .endsWith("<p id=\"o\">1</p>")
                .hasSizeLessThan(2_003);
    }

    @Test
    void anErrorTellsOrdersApartAndReplays() {
        Scenario scenario = race("<script>let user</script>", "user = {}", "user.name");
        List<Order> orders = explore(scenario).orders();
        assertThat(orders).map(order -> order.errors().size()).containsExactly(0, 1);
        Result replayed = Simulations.run(
                scenario.toBuilder().schedule(orders.get(1).schedule()).build());
        assertThat(replayed.errors()).isEqualTo(orders.get(1).errors());
        assertThat(replayed.errors()).map(UncaughtError::message).allMatch(text -> text.startsWith("TypeError"));
    }

    @Test
    void aWorkersLinesTellOrdersApart() {
        Scenario scenario = Scenario.builder()
                .files(Map.of(
                        "worker.js", "setTimeout(() => console.log('a')); scheduler.postTask(() => console.log('b'))"))
                .script("new Worker('worker.js'); console.log('main')")
                .build();
        assertThat(explore(scenario).orders())
                .map(order -> order.console() + " " + order.threads())
                .containsExactlyInAnyOrder("[main] {worker-1=[a, b]}", "[main] {worker-1=[b, a]}");
    }

    @Test
    void aLateWorkersMessageMaySwapWithATimerThatItWouldHaveBeaten() {
        Scenario scenario = Scenario.builder()
                .files(Map.of("worker.js", "setTimeout(() => {}); scheduler.postTask(() => postMessage(0))"))
                .script(
                        "new Worker('worker.js').onmessage = () => console.log('message'); setTimeout(() => console.log('timer'), 9)")
                .build();
        assertThat(explore(scenario).orders())
                .map(Order::console)
                .containsExactlyInAnyOrder(List.of("message", "timer"), List.of("timer", "message"));
    }

    @Test
    void anotherTabsPageTellsOrdersApart() {
        Scenario scenario = Scenario.fromJson("""
                {"script": "", "tabs": [{"openAtMs": 100, "script":
                  "setTimeout(() => document.body.append(1)); requestAnimationFrame(() => document.body.append(2))"}]}""");
        assertThat(explore(scenario).orders())
                .map(order -> order.otherPages().get("tab-1"))
                .containsExactlyInAnyOrder("12", "21");
    }

    @Test
    void anExitCodeTellsOrdersApart() {
        assertThat(explore(Scenario.ofScript(
                                "setTimeout(() => process.exitCode = 1); setImmediate(() => process.exitCode = 2)"))
                        .orders())
                .map(Order::exitCode)
                .containsExactly(2, 1);
    }

    @Test
    void aPredictionIsGradedOnTheConsoleAlone() {
        Scenario scenario = race("<p id=o></p>", "o.append(1); console.log('a'); console.log('b')", "o.append(2)");
        assertThat(explore(scenario).orders()).hasSize(2);
        assertThat(grade(scenario, "a", "b").verdict()).isEqualTo(Verdict.CORRECT);
        assertThat(grade(scenario, "b", "a").verdict()).isEqualTo(Verdict.WRONG);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "requestAnimationFrame((time) => console.log(time > 10))",
                "requestAnimationFrame(function () { console.log(arguments[0] > 10) })",
                "new Promise(requestAnimationFrame).then((time) => console.log(time > 10))",
                "requestAnimationFrame(() => console.log(performance.now() > 10))",
                "requestAnimationFrame(() => console.log(new Date().getMilliseconds() > 10))"
            })
    void aFrameThatReadsTheTimeMayFallEarlyOrLate(String script) {
        assertThat(explore(Scenario.ofScript(script)).orders())
                .map(Order::console)
                .containsExactly(List.of("true"), List.of("false"));
    }

    @Test
    void noOrderGivesTwoFramesOneTime() {
        assertThat(explore(Scenario.ofScript(
                                "requestAnimationFrame((a) => requestAnimationFrame((b) => console.log(b > a)))"))
                        .deterministic())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"require('net').connect(80).end().resume()", "fetch('http://localhost/')"})
    void aConnectionToItsOwnServerLeavesAnExplorationPartial(String call) {
        Exploration found = explore(Scenario.ofScript(
                "require('http').createServer((request, response) => response.end()).listen(80).unref();" + call));
        assertThat(found.exhaustive()).isFalse();
        assertThat(found.message()).contains("socket events");
    }

    @Test
    void theTimesOfRequestsAreSaidToBeTakenAsGiven() {
        Exploration found = explore(Scenario.fromJson("""
                {"runtime": "node", "inputs": [{"type": "request", "atMs": 10}],
                 "script": "require('http').createServer((request, response) => response.end()).listen(80)"}"""));
        assertThat(found.message())
                .isEqualTo("With the requests' times taken as given, the standards allow only this order.");
    }

    @Test
    void moreErrorsThanAResultListsLeaveOnlyAnExplorationPartial() {
        Scenario scenario = Scenario.ofScript("for (let i = 0; i < 101; i++) reportError(i); console.log('a')");
        assertThat(grade(scenario, "a").verdict()).isEqualTo(Verdict.CORRECT);
        Exploration found = explore(scenario);
        assertThat(found.exhaustive()).isFalse();
        assertThat(found.deterministic()).isFalse();
    }
}
