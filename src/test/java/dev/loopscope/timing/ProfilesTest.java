package dev.loopscope.timing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.loopscope.export.ChromeTrace;
import dev.loopscope.export.TextReport;
import dev.loopscope.result.Finding;
import dev.loopscope.result.FlameSlice;
import dev.loopscope.result.FunctionTime;
import dev.loopscope.result.Result;
import dev.loopscope.result.StackFrame;
import dev.loopscope.scenario.Device;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.ScenarioBuilder;
import dev.loopscope.scenario.TraceLevel;
import dev.loopscope.simulation.Simulations;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProfilesTest {
    private static final String NESTED = """
            function parse() { loopscope.work(120); }
            function draw() { const end = performance.now() + 40; while (performance.now() < end); }
            function load() { loopscope.work(20); parse(); draw(); }
            go.onclick = load;""";

    @Test
    void aTaskAndItsInteractionHaveSelfAndTotalTimes() {
        Result result = Simulations.run(clicked(NESTED).build());

        for (List<FunctionTime> functions : List.of(
                result.longTasks().get(0).functions(),
                result.interactions().get(0).functions())) {
            assertThat(functions)
                    .map(
                            FunctionTime::name,
                            time -> time.location().line(),
                            time -> Math.round(time.selfMs()),
                            time -> Math.round(time.totalMs()))
                    .containsExactly(
                            tuple("load", 3, 21L, 181L), tuple("parse", 1, 120L, 120L), tuple("draw", 2, 40L, 40L));
        }
    }

    @Test
    void anInteractionHasOnlyThePartOfATaskThatItWaitedFor() {
        Result result = Simulations.run(
                clicked("setTimeout(function early() { loopscope.work(250); })").build());

        assertThat(result.longTasks().get(0).functions().get(0).totalMs()).isBetween(249.5, 250.5);
        assertThat(result.interactions().get(0).functions().get(0).totalMs()).isBetween(150.0, 160.0);
    }

    @Test
    void theFlameChartNestsAndReachesTheExports() {
        Result result = Simulations.run(clicked(NESTED).build());

        assertThat(result.trace().flame())
                .filteredOn(slice -> slice.kind() == FlameSlice.Kind.FUNCTION)
                .map(FlameSlice::name, FlameSlice::depth, slice -> Math.round(slice.endMs() - slice.startMs()))
                .containsExactly(tuple("load", 0, 181L), tuple("parse", 1, 120L), tuple("draw", 1, 40L));
        assertThat(ChromeTrace.of(result)).contains("main: functions", "\"name\":\"parse\"");
        assertThat(TextReport.of(result)).contains("Look first at main.js:3", "120 ms in parse (main.js:1)");
    }

    /** Each costly call is a few steps among many cheap ones, which sampling by steps would miss. */
    @Test
    void manyShortCallsGetTheirShare() {
        Result result = Simulations.run(clicked("""
                function cheap() { let n = 0; for (const digit of [1, 2, 3, 4, 5, 6, 7, 8]) n += digit; return n; }
                function dear() { loopscope.work(0.031); }
                function dearer() { loopscope.work(0.093); }
                go.onclick = () => { for (let i = 0; i < 2000; i++) { dear(); cheap(); dearer(); cheap(); } };""").build());

        assertThat(timeOf("dear", result)).isBetween(55.0, 69.0);
        assertThat(timeOf("dearer", result)).isBetween(178.0, 194.0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "function count() { let sum = 0; for (let i = 0; i < 300000; i++) sum += i; } go.onclick = () => { count(); count(); }",
                "function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); } go.onclick = () => fib(22) + fib(20)",
                "const now = () => performance.now(); function spin() { const end = now() + 90; while (now() < end); } go.onclick = spin",
                "function late(end) { return Date.now() > end; } go.onclick = () => { const end = Date.now() + 90; while (!late(end)); }",
                "function step() { return 1; } go.onclick = async () => { for (let i = 0; i < 20000; i++) await step(); }"
            })
    void shortcutsChangeNoProfile(String script) {
        Scenario scenario = clicked(script).device(new Device(1000, 60)).build();

        Result quick = Simulations.run(scenario);
        Result full = Simulations.with(
                simulator -> simulator.prepare(scenario).withoutShortcuts().execute());

        assertThat(quick.interactions().get(0).functions()).isNotEmpty();
        assertThat(quick.interactions()).isEqualTo(full.interactions());
        assertThat(quick.trace().flame()).isEqualTo(full.trace().flame());
        assertThat(quick.findings()).isEqualTo(full.findings());
    }

    @Test
    void aStackThatOverflowsOrThrowsLeavesTheProfileWhole() {
        Result result = Simulations.run(clicked("""
                function even() { odd(); } function odd() { loopscope.work(0.02); even(); }
                function after() { loopscope.work(80); }
                go.onclick = function both() { try { even(); } catch {} after(); };""").build());

        assertThat(timeOf("after", result)).isBetween(79.0, 81.0);
        assertThat(timeOf("both", result)).isBetween(179.0, 190.0);
    }

    @Test
    void aLongTaskOfLoadingIsKeptApartFromAnInteractionsAndComesAfterIt() {
        Result result = Simulations.run(clicked("""
                function render(ms) { loopscope.work(ms); } const update = (ms) => render(ms);
                setTimeout(() => update(90));
                go.onclick = () => setTimeout(() => update(60));""").build());

        assertThat(result.findings())
                .map(Finding::location)
                .hasSize(2)
                .containsOnly(result.findings().get(0).location());
        assertThat(result.findings().get(0).message()).contains("after the click on `#go`", "60 ms");
        assertThat(result.findings().get(1).message()).contains("90 ms").doesNotContain("worst of");
    }

    @Test
    void stepsCanStartAtAnInteraction() {
        Result result = Simulations.run(
                clicked("function loading() {} loading(); let n = 0; go.onclick = () => (n++ ? second : first)();"
                                + " function first() {} function second() {}")
                        .inputs(List.of(Input.click(100, "#go"), Input.click(200, "#go")))
                        .trace(TraceLevel.CALLS)
                        .traceFrom(1)
                        .build());

        assertThat(result.trace().frames())
                .map(StackFrame::name)
                .contains("second")
                .doesNotContain("first", "loading");
        assertThat(result.trace().steps().get(0).atMs()).isGreaterThanOrEqualTo(200);
        assertThat(result.trace().truncated()).isFalse();
    }

    private static double timeOf(String name, Result result) {
        return result.longTasks().get(0).functions().stream()
                .filter(time -> time.name().equals(name))
                .mapToDouble(FunctionTime::totalMs)
                .sum();
    }

    private static ScenarioBuilder clicked(String script) {
        return Scenario.builder()
                .html("<button id=go>Go</button>")
                .script(script)
                .inputs(List.of(Input.click(100, "#go")));
    }
}
