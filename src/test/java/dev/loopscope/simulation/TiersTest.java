package dev.loopscope.simulation;

import static dev.loopscope.simulation.Simulations.lines;
import static dev.loopscope.simulation.Simulations.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Result;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.Scenario;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A function gets cheaper as it runs, as in V8. */
class TiersTest {
    /** The time of each of the script's calls of {@code time}, in milliseconds. */
    private static List<Double> timesOf(String script) {
        String timer = """
                require('node:events');
                const time = (work) => { const start = performance.now(); work(); console.log(performance.now() - start) };
                time(() => {});
                """;
        return lines(timer + script).stream().skip(1).map(Double::valueOf).toList();
    }

    @Test
    void onlyAFunctionsFirstCallPaysForCompilingIt() {
        List<Double> ms = timesOf("const f = () => [" + "Math.PI, ".repeat(200) + "]; time(f); time(f); time(f)");

        assertThat(ms.get(0)).isGreaterThan(5 * ms.get(1));
        assertThat(ms.get(2)).isBetween(0.9 * ms.get(1), 1.1 * ms.get(1));
    }

    @Test
    void equalWorkGetsCheaperAndThenStaysSo() {
        List<Double> ms = timesOf("""
                const point = { x: 1 };
                const sum = (count) => { let all = 0; for (let i = 0; i < count; i++) all += point.x; return all };
                const some = () => sum(10000);
                time(some); sum(100000); time(some); sum(1000000); time(some); sum(100000); time(some);
                """);

        assertThat(ms.get(0)).isGreaterThan(1.5 * ms.get(1));
        assertThat(ms.get(1)).isGreaterThan(1.5 * ms.get(2));
        assertThat(ms.get(3)).isBetween(0.7 * ms.get(2), 1.1 * ms.get(2));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "off && `row ${i} of ${i}`",
                "!off || [i, { i }]",
                "i >= 0 ? i : `bad ${i}`",
                "i ?? { name: `x${i}` }",
                "off ||= false, nothing?.log(`row ${i}`)",
                "named(i, 'given')"
            })
    void aBranchOfAnExpressionCostsOnlyWhenItRuns(String expression) {
        String work = "let off = false; const nothing = null, named = (x, name = 'item ' + x + '.') => x;"
                + " time(() => { for (let i = 0; i < 2e5; i++) %s })";

        assertThat(timesOf(work.formatted(expression)).get(0))
                .isLessThan(timesOf(work.formatted("off || `row ${i}`")).get(0) / 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "add(1, 2);", "add('a', 'b');"})
    void aSumCostsByWhatItJoinsWhateverCameFirst(String first) {
        List<Double> ms = timesOf("const add = (a, b) => a + b;" + first + """
                const repeat = (b) => { for (let i = 0; i < 2e5; i++) add(i, b) };
                time(() => repeat('x')); time(() => repeat(1));
                """);

        assertThat(ms.get(0)).isGreaterThan(2 * ms.get(1));
    }

    /** Each takes 5 ns a turn or more in Chromium and in Node, where a plain sum takes 1. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "s = (s * 31 + i) | 0",
                "s = ((s << 5) - s + i) | 0",
                "s = (s * 1103515245 + 12345) & 0x7fffffff",
                "state.seed = (state.seed * 16807) % 2147483647"
            })
    void aHashCostsMoreThanItsOperators(String step) {
        String work = "let s = 1; const state = { seed: 1 }; time(() => { for (let i = 0; i < 2e6; i++) %s })";

        assertThat(timesOf(work.formatted(step)).get(0))
                .isGreaterThan(
                        2 * timesOf(work.formatted("s = (i * 31 + i) | 0")).get(0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"eval(text)", "new Function('i', text)(i)"})
    void aTextIsCompiledOnce(String call) {
        List<Double> ms = timesOf("""
                const each = (make) => () => { for (let i = 0; i < 200; i++) { const text = make(i); %s } };
                time(each((i) => 'i + ' + i)); time(each((i) => 'i * 2'));
                """.formatted(call));

        assertThat(ms.get(0)).isGreaterThan(3 * ms.get(1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"table[key]", "key + key", "i + key"})
    void theSameCodeCostsMoreOnStringsThanOnNumbers(String expression) {
        String work = "const table = { 1: 0, a: 0 }; time(() => { for (let i = 0; i < 1e5; i++) " + expression + " })";

        assertThat(timesOf("const key = 'a';" + work).get(0))
                .isGreaterThan(1.25 * timesOf("const key = 1;" + work).get(0));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "for (let i = 0; i < 1e6; i++);",
                "let s = 0; for (let i = 1; i < 6e5; i++) s += 1 / i;",
                "const fib = (n) => n < 2 ? n : fib(n - 1) + fib(n - 2); fib(27);",
                "const end = performance.now() + 120; while (performance.now() < end);",
                "const now = () => Date.now(), end = now() + 30; while (now() < end);",
                "const end = Date.now() + 9; while (Date.now() < end && performance.now() > 0);",
                "for (let i = 0; i < 4e4; i++) await i;"
            })
    void aShortcutThroughTheTiersChangesNothing(String work) {
        Scenario scenario = Scenario.builder()
                .html("<button>Go</button>")
                .script("onclick = async () => { " + work + " console.log('done') }")
                .inputs(List.of(Input.click(100, "button")))
                .build();

        Result full = Simulations.with(
                simulator -> simulator.prepare(scenario).withoutShortcuts().execute());

        assertThat(lines(full)).containsExactly("done");
        assertThat(run(scenario)).isEqualTo(full);
    }
}
