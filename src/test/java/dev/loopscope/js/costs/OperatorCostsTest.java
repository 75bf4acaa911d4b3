package dev.loopscope.js.costs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Result;
import dev.loopscope.simulation.Simulations;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The factors are well below those of the same pairs in Chromium. */
class OperatorCostsTest {
    private static double ms(String setup, String work) {
        String script = "const range = (n) => Array.from({ length: n }, (_, i) => i);" + " (() => { " + setup
                + "; console.log(); " + work + "; console.log(); })()";
        Result result = Simulations.run(PriceListTest.scenario("browser", script, 1));
        return result.console().get(1).atMs() - result.console().get(0).atMs();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " :: ", quoteCharacter = '`', textBlock = """
            const add = (a, b) => a + b; range(60000).reduce(add) :: add(i, 'a') :: add(i, 1) :: 1.5
            const a = 'x'.repeat(5e4) + 1, b = 'x'.repeat(5e4) + 2, c = b + 3 :: a === b :: a === c :: 20
            const a = 'x'.repeat(5e4) + 1, b = 'x'.repeat(5e4) + 2, c = 'y' + a :: a < b :: a < c :: 20
            let s = 'x'.repeat(1e4) :: s += 'a'; s[i] :: s += 'a'; s.length :: 5
            let s = 'x'.repeat(1e4) :: s += 'a'; s.charCodeAt(i) :: s += 'a'; s.length :: 5
            const o = {}, keys = range(20000).map((i) => 'k' + i) :: o[keys[i]] = i :: o[keys[i % 50]] = i :: 3
            const o = {} :: o[i * 7919] = i :: o[i] = i :: 2
            const o = {} :: o.a = i; delete o.a :: o.a = i; o.a = 0 :: 3
            const o = {}, big = Object.fromEntries(range(99).map((i) => ['k' + i, i])) :: o.a = i; delete o.a :: big.a = i; delete big.a :: 2
            const key = 'a' :: globalThis.k = { [key]: i } :: globalThis.k = { key: i } :: 1.3
            class B {} :: class A {} new A() :: new B() :: 2
            const old = range(2000).map((i) => ({ i })), a = [], b = [] :: old.unshift({}) :: a.unshift({}); b.unshift({}) :: 5
            const m = new Map() :: m.get('key') :: m.get(1) :: 1.2
            const all = range(10000) :: all.push({ i }) :: all.push({ i }.i) :: 1.1
            const m = new Map(range(20000).map((i) => [i, i])) :: m.delete(m.keys().next().value); m.set(-i, i) :: m.delete(i); m.set(-i, i) :: 3
            const m = new Map(), text = 'x'.repeat(5000) :: m.get(text + i) :: m.get(text) :: 10
            """)
    void theCostlyFormCostsThatManyTimesTheCheapOne(String setup, String costly, String cheap, double factor) {
        String loop = "for (let i = 0; i < 20000; i++) { %s }";

        assertThat(ms(setup, loop.formatted(costly))).isGreaterThan(factor * ms(setup, loop.formatted(cheap)));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " :: ", quoteCharacter = '`', textBlock = """
            h = (h << 5) - h + i; h |= 0 :: true
            h = i + ((h << 5) - h); h = h & h :: true
            h = (h << 5) + h + i :: true
            h ^= i; h *= 16777619; h >>>= 0 :: true
            h = (h * 31 + i) | 0 :: true
            h ^= h << 13; h ^= h >>> 17; h ^= h << 5 :: false
            h = Math.imul(h ^ i, 16777619) :: false
            h *= 1.0000001; h += i :: false
            """)
    void aHashStepIsSlowHoweverItIsWritten(String step, boolean isSlow) {
        double eachNs = ms("let h = 1", "for (let i = 0; i < 1e6; i++) { if (i < 0) break; " + step + " }");

        assertThat(eachNs > 4.5).as("%s ns", eachNs).isEqualTo(isSlow);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " :: ", quoteCharacter = '`', textBlock = """
            const f = Function('k', 'switch (k) {' + range(200).map((i) => 'case ' + i + ': return 1;').join('') + '}') :: for (let i = 0; i < 1e5; i++) f(i % 200) :: 3
            const text = '<html>' + JSON.stringify(range(1e5)) :: for (let i = 0; i < 10; i++) try { JSON.parse(text) } catch {} :: 0.5
            const words = ['a', 'b'] :: for (let i = 0; i < 1e4; i++) { const a = []; for (let j = 0; j < 20; j++) a.push(words[j & 1]) } :: 4
            """)
    void cheapWorkStaysCheap(String setup, String work, double mostMs) {
        assertThat(ms(setup, work)).isLessThan(mostMs);
    }
}
