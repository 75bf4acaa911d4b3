package dev.loopscope.simulation;

import static dev.loopscope.simulation.Simulations.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Finding;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.rig.TestService;
import dev.loopscope.scenario.Limits;
import dev.loopscope.scenario.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a run says when it meets a limit inside a loop or a chain of microtasks. */
class RunawayTest {
    private static Result runBriefly(String script) {
        return run(Scenario.builder()
                .script(script)
                .limits(new Limits(1_000_000, 100_000, 1_000, 1_000))
                .build());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        const a = []; let i = 0; while (i < 10) a.push(i) | `a` kept growing
        const add = (to) => to.push(1); (function () { const state = { log: [] }; for (;;) add(state.log) })() | kept growing
        class Queue { items = new Set(); fill() { for (;;) this.items.add({}) } } new Queue().fill() | `this.items` kept growing
        let text = ''; do text += 'x'; while (text) | `text` kept growing
        const seen = {}; for (let i = 0; ; i++) seen['k' + i] = i | `seen` kept growing
        const todo = [1]; for (const n of todo) todo.push(n) | `todo` kept growing
        for (;;) document.body.append(document.createElement('p')) | DOM nodes kept being made
        const got = []; (async () => { for (;;) got.push(await 0) })() | `got` kept growing
        const got = []; (function again() { got.push(0); queueMicrotask(again) })() | `got` kept growing
        """)
    void namesTheLineAndWhatGrows(String script, String growth) {
        Result result = runBriefly("\n" + script);

        assertThat(result.outcome().message()).contains(growth).contains("may be endless");
        assertThat(result.outcome().location().line()).isEqualTo(2);
        assertThat(result.findings()).anyMatch(finding -> finding.message().contains(growth));
    }

    @Test
    void namesNothingWhereNothingGrows() {
        Result result = runBriefly("const big = Array(1e5).fill(0), s = { n: 0 }; while (!s.done) s.n++");

        assertThat(result.outcome().message()).doesNotContain("growing").contains("may be endless, or only long");
    }

    @ParameterizedTest
    @ValueSource(strings = {"let i = 0; while (i < 10);", "const a = []; let i = 0; while (i < 10) a.push(i)"})
    void advisesEndingTheLoopAndNotSlicingIt(String script) {
        assertThat(runBriefly(script).findings()).singleElement().satisfies(finding -> assertThat(finding.fix())
                .contains("`i < 10`")
                .doesNotContain("setTimeout", "yield"));
    }

    @Test
    void namesTheLoopThatQueuesTooMuch() {
        Result result = run("const f = () => {};\nlet i = 0; while (i < 10)\n  queueMicrotask(f, Math.random())");

        assertThat(result.outcome().message()).contains("microtasks were waiting", "the loop at main.js:2");
    }

    @Test
    void namesTheLoopWhenTheSandboxStopsIt() {
        Scenario scenario = Scenario.ofScript("const s = { n: 0 };\nwhile (!s.done)\n  s.n++");
        Result result = Simulations.with(simulator -> {
            Run run = simulator.prepare(scenario);
            run.stop("Time is up.");
            return run.execute();
        });

        assertThat(result.outcome().status()).isEqualTo(Status.LIMIT_EXCEEDED);
        assertThat(result.outcome().message()).startsWith("Time is up. It was in the loop at main.js:2 (`!s.done`)");
        assertThat(result.findings()).extracting(Finding::rule).containsExactly("endless-loop");
    }

    @Test
    void aStoppedTaskIsOnlyAsLongAsItRan() {
        Scenario scenario = Scenario.ofScript("const s = { n: 0 };\nwhile (!s.done)\n  s.n++");
        Result result = Simulations.with(simulator -> {
            Run run = simulator.prepare(scenario);
            run.stop("Time is up.");
            return run.execute();
        });

        assertThat(result.outcome().atMs()).isLessThan(50);
        assertThat(result.longTasks()).isEmpty();
        assertThat(result.totalBlockingTimeMs()).isZero();
    }

    @Test
    void namesTheLoopWhenMemoryRunsOut() {
        Result result = TestService.workers()
                .run(Scenario.ofScript("const a = []; let i = 0;\nwhile (i < 10)\n  a.push(Array(1e5).fill(i))"));

        assertThat(result.outcome().status()).isEqualTo(Status.LIMIT_EXCEEDED);
        assertThat(result.outcome().message()).contains("memory", "the loop at main.js:2", "`a` kept growing");
        assertThat(result.outcome().location().line()).isEqualTo(2);
    }
}
