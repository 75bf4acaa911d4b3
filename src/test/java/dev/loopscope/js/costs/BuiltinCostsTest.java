package dev.loopscope.js.costs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.TraceLevel;
import dev.loopscope.simulation.Simulations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BuiltinCostsTest {
    /** The time of a hundred runs of that code, after one that sets everything up. */
    private static double ms(String runtime, String code) {
        String script = "const list = Array.from({ length: 500 }, (_, i) => i), work = (i) => { " + code + " };"
                + " work(0); console.log(); for (let i = 1; i <= 100; i++) work(i); console.log();";
        Result result = Simulations.run(PriceListTest.scenario(runtime, script, 100));
        return result.console().get(1).atMs() - result.console().get(0).atMs();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " :: ", quoteCharacter = '`', textBlock = """
            browser :: 'a'.localeCompare('b', 'en', {}) :: 'a'.localeCompare('b', 'en') :: 10
            browser :: 'a'.localeCompare('b', i % 2 ? 'sv' : 'da') :: 'a'.localeCompare('b', 'sv') :: 10
            browser :: new Date(i).toLocaleDateString(['en']) :: new Date(i).toLocaleDateString('en') :: 20
            node    :: i.toLocaleString('en', {}) :: i.toLocaleString('en') :: 10
            browser :: new RegExp('a+' + i).test('b') :: new RegExp('a+0').test('b') :: 5
            node    :: new RegExp('^(a+)+$|' + i).test('a'.repeat(16) + '!') :: /^(a+)+$|b/.test('a'.repeat(16) + '!') :: 5
            browser :: list.find((x) => x === 499) :: list.find((x) => x === 4) :: 10
            browser :: list.toSorted((a, b) => a * 7919 % 503 - b * 7919 % 503) :: list.toSorted((a, b) => a - b) :: 3
            browser :: Array(2000).fill(list).splice(0, 1) :: Array(2000).fill(1).splice(0, 1) :: 3
            browser :: list.splice(0, 0, list.pop()) :: list.splice(499, 0, list.pop()) :: 1.05
            node    :: list.map((x) => x / 7).join() :: list.map((x) => x * 7).join() :: 2
            node    :: const [first, ...others] = list :: const [first, second] = list :: 10
            node    :: 'ab '.repeat(9000).replaceAll(' ', '') :: 'ab '.repeat(9000).replaceAll('x', '') :: 20
            """)
    void theCostlyFormCostsThatManyTimesTheCheapOne(String runtime, String costly, String cheap, double factor) {
        assertThat(ms(runtime, costly)).isGreaterThan(factor * ms(runtime, cheap));
    }

    @Test
    void aCallThatStopsEarlyPaysForNoMore() {
        Result result = Simulations.run(Scenario.ofScript("""
                const list = new Array(200000).fill(1), text = 'ab '.repeat(300000);
                text.indexOf('z');
                const start = performance.now();
                for (let i = 0; i < 500; i++) list.includes(1), text.includes('ab'), text.split(' ', 1);
                try { Array.from({ length: Infinity }) } catch (e) { console.log(e.name, performance.now() - start < 1) }
                """));

        assertThat(Simulations.lines(result)).containsExactly("RangeError true");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " :: ", quoteCharacter = '`', textBlock = """
            for (let i = 0; i < 100; i++) list.includes(300) :: 0 :: 0.03
            for (let i = 0; i < 100; i++) list.copyWithin(-5, 0) :: 0 :: 0.03
            for (let i = 0; i < 100; i++) few.intersection(set), set.isSupersetOf(few) :: 0 :: 0.05
            for (let i = 0; i < 100; i++) Object.isFrozen(table) :: 0 :: 0.03
            for (let i = 0; i < 100; i++) text.replace(/^x/, '') :: 0 :: 0.1
            (text + 'é').toLowerCase() :: 0 :: 0.1
            names.sort() :: 0.1 :: 1
            for (const key in table) break :: 0.8 :: 8
            for (const key in table); :: 0.8 :: 8
            JSON.parse({ toString: () => text }) :: 0.3 :: 3
            """)
    void aCallOnALargeValuePaysForWhatItGoesThrough(String call, double leastMs, double mostMs) {
        String script = """
                const list = Array.from({ length: 20000 }, (_, i) => i), names = list.map((i) => 'k' + (1e6 + i));
                const set = new Set(list), few = new Set([1]), text = JSON.stringify(list), table = {};
                for (const name of names) table[name] = 1;
                text.indexOf('x');
                console.log();
                """ + call + "; console.log()";
        Result result = Simulations.run(PriceListTest.scenario("node", script, 1));

        assertThat(result.console().get(1).atMs() - result.console().get(0).atMs())
                .isBetween(leastMs, mostMs);
    }

    @Test
    void wordingAJsonErrorDoesNotConvertTheObjectAgain() {
        assertThat(Simulations.lines("""
                        let calls = 0;
                        try { JSON.parse({ toString: () => (calls++ ? '1' : '{') }) } catch (e) { console.log(calls, e.message) }
                        """))
                .containsExactly("1 Expected property name or '}' in JSON at position 1 (line 1 column 2)");
    }

    @Test
    void unshiftFiresOnlyTheTrapsThatV8Fires() {
        assertThat(Simulations.lines("""
                        const seen = [], list = [1, , 3];
                        const trap = (name) => (target, key, value) => (seen.push(name + ':' + key), Reflect[name](...[target, key, value].slice(0, name === 'set' ? 3 : 2)));
                        const proxy = new Proxy(list, Object.fromEntries(['has', 'set', 'deleteProperty'].map((name) => [name, trap(name)])));
                        console.log(proxy.unshift(0), list.join(), seen.join(' '));
                        """))
                .containsExactly("4 0,1,,3 has:2 set:3 has:1 deleteProperty:2 has:0 set:1 set:0 set:length");
    }

    @Test
    void aTraceDoesNotFlattenTheStringsThatItShows() {
        String script = """
                let text = 'a'.repeat(100000);
                for (let i = 0; i < 20; i++) {
                  text += i;
                  const big = 3n ** 100n;
                  text.endsWith('b');
                }
                console.log(text.length);""";
        Result traced = Simulations.run(
                Scenario.builder().script(script).trace(TraceLevel.STATEMENTS).build());

        assertThat(traced.outcome().atMs())
                .isEqualTo(Simulations.run(script).outcome().atMs());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "new Date(0).toLocaleDateString()",
                "'a'.localeCompare('b', 'sv')",
                "({ ...{ a: 1 } }).a + Number(5n * 7n)",
                "new Proxy({}, handler).a"
            })
    void aSpinThatCallsItEndsAtTheSameTimeWithoutShortcuts(String call) {
        Scenario scenario = Scenario.ofScript("const handler = { get: () => 1 }, end = Date.now() + 12;"
                + " while (Date.now() < end) " + call + "; console.log(performance.now());");

        Result inFull = Simulations.with(
                simulator -> simulator.prepare(scenario).withoutShortcuts().execute());

        assertThat(Simulations.run(scenario).console()).isEqualTo(inFull.console());
    }

    /** The engine would take minutes to find that out by itself, since a look-ahead makes it backtrack too. */
    @Test
    void aSearchThatMustFailIsNotRun() {
        Result result = Simulations.run("console.log(/^(?:(?=a)a+(?!b))+$/.test('a'.repeat(32) + '!'))");

        assertThat(Simulations.lines(result)).containsExactly("false");
        assertThat(result.outcome().atMs()).isGreaterThan(10_000);
    }

    @Test
    void aSearchThatTheEngineMustBacktrackThroughUsesUpTheBudget() {
        Result result = Simulations.run("console.log(/^(?:(a+))+\\1$/.test('a'.repeat(33) + '!'))");

        assertThat(result.outcome().status()).isEqualTo(Status.BLOCKED);
        assertThat(result.findings())
                .anyMatch(finding -> finding.message().contains("`/^(?:(a+))+\\1$/` at main.js:1"));
    }
}
