package dev.loopscope.simulation;

import static dev.loopscope.simulation.Simulations.lines;
import static dev.loopscope.simulation.Simulations.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Time;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.scenario.Device;
import dev.loopscope.scenario.Limits;
import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.TraceLevel;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Loops that are worked out instead of run. The budget is too small for any of them to run to its end. */
class ShortcutTest {
    private static Result runBriefly(String script) {
        return run(Scenario.builder()
                .script(script)
                .limits(new Limits(1_000_000, 100_000, 1_000, 1_000))
                .build());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "while (true);",
                "for (;;) {}",
                "do {} while (1)",
                "again: for (;;) continue again;",
                "let done = false; setTimeout(() => { done = true }); while (!done) {}",
                "const state = { done: false }; const isDone = () => state.done; while (!isDone());",
                "let x = 1; while (true) { x = 2; x = 1; }",
                "while (true) { const y = Math.max(1, 2); }",
                "while (true) console.log('again');",
                "let n = 0; while (true) n++;",
                "let x = 1; while (1) x = x * 1.5 + 1;",
                "let i = 0, j = 0; while (i < 10) j++;",
                "for (let i = 0; i < 10; i--);",
                "for (let i = 0; i !== 5; i += 2);",
                "const list = [{ done: false }]; while (list.filter((item) => !item.done).length);",
                "while (true) try { JSON.parse('{') } catch ({ name }) { const say = () => name; }",
                "Promise.resolve().then(() => { while (true); })",
                "eval('for (;;);')",
                "Function('for (;;);')()",
                "try { for (;;); } catch { console.log('caught') } finally { for (;;); }"
            })
    void provesALoopEndless(String script) {
        Result result = runBriefly(script);

        assertThat(result.outcome().status()).isEqualTo(Status.BLOCKED);
        assertThat(result.outcome().proven()).isTrue();
        assertThat(result.findings()).singleElement().satisfies(finding -> {
            assertThat(finding.rule()).isEqualTo("endless-loop");
            assertThat(finding.location().line()).isEqualTo(1);
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "function spin() { queueMicrotask(spin) } spin()",
                "function spin() { queueMicrotask(() => spin()) } spin()",
                "(function fork() { queueMicrotask(fork); queueMicrotask(fork) })()",
                "(function again() { Promise.resolve().then(again) })()",
                "let ready; (async () => { while (!ready) await null })()",
                "let ready; (async () => { while (!ready) await Promise.resolve() })()",
                "async function again() { await 0; again() } again()",
                "function loop() { return Promise.resolve().then(loop) } loop()",
                "const loop = () => Promise.resolve().then(() => loop()).catch(console.log); loop()",
                "const loop = () => Promise.resolve().finally(loop); loop()",
                "async function loop() { await 0; return loop() } loop()",
                "const dive = async (n) => { if (n) await dive(n - 1); else for (;;) await 0 }; dive(20)",
                "async function loop() { await 0; await loop() } loop()",
                "let done; const check = async () => { await 0; return done }; (async () => { while (!done) await check() })()",
                "const status = async () => { await 0; return { done: false } }; (async () => { let s; do s = await status(); while (!s.done) })()",
                "let done; (async () => { while (!done) await new Promise(queueMicrotask) })()",
                "let done; (async () => { while (!done) await Promise.resolve().then(() => {}).then(() => {}) })()",
                "let x; (async () => { for (;;) { x = 1; await 0; x = 2; await 0 } })()",
                "const self = { then(resolve) { resolve(self) } }; Promise.resolve(self)",
                "const make = () => ({ then(resolve) { resolve(make()) } }); Promise.resolve(make())",
                "let done; while (!done) await (async () => { await 0 })()",
                "(function again() { process.nextTick(() => Promise.resolve().then(again)) })()",
                "(function again() { process.nextTick(again); Promise.resolve().then(() => {}) })()",
                "const ping = () => queueMicrotask(pong), pong = () => queueMicrotask(ping); ping()"
            })
    void provesAMicrotaskCycleEndless(String script) {
        Result result = runBriefly(script);

        assertThat(result.outcome().status()).isEqualTo(Status.STARVED);
        assertThat(result.outcome().proven()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "let i = 0; while (i * i < 1e8) i++;",
                "const a = [0]; while (a[0] < 5000) a[0]++;",
                "const a = [0]; while (a[0] < 5000) [a[0]] = [a[0] + 1];",
                "const o = { __proto__: {}, n: 0, up() { super.n = this.n + 1 } }; while (o.n < 5000) o.up();",
                "const o = { n: 0 }; while (o.n < 5000) with (o) n++;",
                "for (let i = 0; i !== 5000; i += 2);",
                "let i = 0, j = 5000; while (i < j) { i += 2; j++; }",
                "var n = 0; while (n < globalThis.n + 1 && n < 5000) n++;",
                "const old = [0]; class Same extends Array { constructor() { return old } } const one = [0]; one.constructor = Same; while (old[0] < 5000) one.map(() => old[0] + 1);",
                "const all = Array.from({ length: 40 }, () => Proxy.revocable([], {})); const live = ({ proxy }) => { try { return Array.isArray(proxy) } catch {} }; while (all.some(live)) all.find(live).revoke();",
                "const o = {}, set = o.__lookupSetter__('__proto__'); let next = null; for (let i = 0; i < 50; i++) next = { next }; set.call(o, next); while (o.next) set.call(o, o.next);",
                "Array.fromAsync({ length: 5000 })",
                "const it = (async function* () {})(); for (let i = 0; i < 5000; i++) it.return();",
                "const o = { n: 0 }; while (o.n < 5000) o.n++;",
                "const a = Array(5000).fill(0); while (a.length) a.pop();",
                "const a = Array(5000).fill(0); while (a.pop() === 0);",
                "while (Math.random() < 0.9995);",
                "function* g() { for (let i = 0; i < 5000; i++) yield; } const it = g(); while (!it.next().done);",
                "let n = 0; const next = () => n++; while (next() < 5000);",
                "let n = 0; a: while (true) switch (n++) { case 5000: break a; }",
                "class C { #n = 0; up() { return this.#n++ } } const c = new C(); while (c.up() < 5000);",
                "const o = { ...Array(5000).fill(0) }; for (const key in o);",
                "for (const x of Array(5000).fill(0));",
                "const re = /a/g, text = 'a'.repeat(5000); while (re.test(text));",
                "let n = 0; const o = { get more() { return n++ < 5000 } }; while (o.more);",
                "let n = 0; const f = (x = n++) => x; while (f() < 5000);",
                "(function step(n) { if (n < 5000) queueMicrotask(() => step(n + 1)) })(0)",
                "(async function step(n) { await 0; if (n < 5000) step(n + 1) })(0)",
                "let p = Promise.resolve(); const f = () => {}; for (let i = 0; i < 5000; i++) p = p.then(f);",
                "const f = (n) => n < 5000 && Promise.resolve(n + 1).then(f); f(0)",
                "(async () => { for await (const x of Array(5000).fill(0)); })()",
                "(async () => { for (const key in { ...Array(5000).fill(0) }) await 0; })()",
                "(async function step() { await 0; if (arguments[0] < 5000) step(arguments[0] + 1) })(0)",
                "let n = 0; const check = async () => { await 0; return n++ > 5000 }; (async () => { while (!(await check())); })()",
                "const dive = async (n) => { await 0; if (n) await dive(n - 1) }; dive(5000)",
                "let p = Promise.resolve(); for (let i = 0; i < 5000; i++) p = p.catch(console.log);",
                "let p = Promise.resolve(); const wait = async (q) => { await q }; for (let i = 0; i < 5000; i++) p = wait(p);",
                "let n = 0; const loop = () => n++ < 2000 && Promise.resolve().then(loop); loop()",
                "const make = (n) => ({ n, then(resolve) { resolve(this.n < 5000 && make(this.n + 1)) } }); Promise.resolve(make(0))",
                "const all = Array.from({ length: 5000 }, () => ({})), next = new Map(all.map((o, i) => [o, all[i + 1]])); (async () => { for (let o = all[0]; o; o = next.get(o)) await 0 })()",
                "const all = Array.from({ length: 5000 }, async () => {}), next = new Map(all.map((p, i) => [p, all[i + 1]])); (async function step(p) { await p; p && step(next.get(p)) })(all[0])",
                "let box; const count = () => { let n = 0; return () => n++ }; (async () => { for (let i = 0; i < 513; i++) await 0; box = [count()]; while (box[0]() < 5000) await 0 })()",
                "let count; (async () => { let n = 0; count = () => n++; for (let i = 0; i < 260; i++) await 0 })(); (function step() { count() < 5000 && queueMicrotask(step) })()",
                "(async () => { for (const x of Array(5000).fill(0)) await x; })()",
                "(async () => { const end = Date.now() + 1; while (Date.now() < end) await 0; })()",
                "let ready; (async () => { while (!ready) await 0 })(); (function step(n) { queueMicrotask(() => n < 5000 ? step(n + 1) : ready = 1) })(0)"
            })
    void neverCallsALoopThatEndsEndless(String script) {
        Result result = runBriefly(script + "\n;setTimeout(() => console.log('ended'))");

        assertThat(result.outcome().status()).as(result.outcome().message()).isEqualTo(Status.COMPLETED);
        assertThat(lines(result)).containsExactly("ended");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "const end = performance.now() + 10000; while (performance.now() < end);",
                "const start = Date.now(); while (Date.now() - start < 10000) {}",
                "const start = new Date(); while (new Date() - start < 10000) {}",
                "const start = new Date().getTime(); while (new Date().getTime() < start + 10000) {}",
                "const start = Date.now(); let now; do { now = Date.now(); } while (now - start < 10000);",
                "const start = new Date(); let now; do { now = new Date(); } while (now - start < 10000);",
                "const end = Date.now() + 10000; while (true) { if (Date.now() >= end) break; }",
                "const now = () => performance.now(), end = now() + 10000; while (now() < end);",
                "while (new Date().getSeconds() !== 10);"
            })
    void jumpsOverASpinOnTheClock(String script) {
        Result result = runBriefly(script);

        assertThat(result.outcome().status()).as(result.outcome().message()).isEqualTo(Status.COMPLETED);
        assertThat(result.outcome().atMs()).isCloseTo(10_000, within(0.2));
    }

    /** Node's clocks tick too often for skipping from tick to tick. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "const start = performance.now(); while (true) { if (performance.now() - start >= 10000) break; }",
                "(function () { const end = performance.now() + 10000; for (;;) if (performance.now() > end) return; })()",
                "let stop; const state = { mode: 'on' }, end = performance.now() + 10000; while (!stop && state.mode === 'on' && performance.now() < end);",
                "const start = performance.now(), past = (ms) => performance.now() >= start + ms; while (!past(10000));",
                "const start = process.hrtime.bigint(); while (Number(process.hrtime.bigint() - start) / 1e6 < 10000);",
                "const start = process.hrtime(); while (process.hrtime(start)[0] < 10);",
                "while (Math.floor(process.uptime()) < 10);"
            })
    void jumpsToADeadlineOnAFineClock(String script) {
        Result result = run(Scenario.builder()
                .runtime(RuntimeKind.NODE)
                .script(script)
                .limits(new Limits(1_000_000, 100_000, 1_000, 1_000))
                .build());

        assertThat(result.outcome().status()).as(result.outcome().message()).isEqualTo(Status.COMPLETED);
        assertThat(result.outcome().atMs()).isCloseTo(10_000, within(1.0));
    }

    @Test
    void runsEveryTurnOfALoopThatWorksWhileItWatchesTheClock() {
        List<String> turns = lines(
                "let n = 0; const end = performance.now() + 10; while (performance.now() < end) n++; console.log(n)");

        assertThat(Long.parseLong(turns.get(0))).isGreaterThan(5 * Time.MS / Cost.CLOCK_READ.ps());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        let i; for (i = 0; i < 1e9; i++) {} console.log(i) | 1000000000
        for (var i = 0; i <= 3e9; i += 7); console.log(i) | 3000000003
        let n = 5; for (let i = 0; i < 1e9; i++) { n++; } console.log(n) | 1000000005
        (function () { let i = 1e9, n = 0; while (i > 0) { i--; n += 2; } console.log(i, n) })() | 0 2000000000
        let i = 0; do { i++ } while (i < 1e9); console.log(i) | 1000000000
        let n = 1e9, turns = 0; while (n--) turns++; console.log(n, turns) | -1 1000000000
        let i, half; for (i = 0; i !== 1e9; i++) half = i / 2; console.log(half) | 499999999.5
        const size = { n: 1e9 }; let i = 0, j = size.n; while (i < j) { i++; j -= 3; } console.log(i, j) | 250000000 250000000
        let i = 2 ** 53 - 5000, n = 0; for (; n < 1e4; n++) i++; console.log(i) | 9007199254740992
        let i = 0; while (i++ < 1e9); console.log(i) | 1000000001
        const n = 1000; let i; for (i = 0; i < n * 1e6; i++); console.log(i) | 1000000000
        let i; for (i = 0; i < 10 ** 9; i++); console.log(i, 2n ** 70n) | 1000000000 1180591620717411303424n
        let sum = 0; for (let i = 0; i < 1e4; i++) sum += i; console.log(sum) | 49995000
        let i = 10; while (i + '' < '9') i++; console.log(i) | 90
        let i = 100, end = '5'; while (i + end < '9') i++; console.log(i) | 900
        let i = 0; while (i < '1000000000') i++; console.log(i) | 1000000000
        let x = 0; for (let i = 0; i < 10001; i++) x = x * -1; console.log(x) | -0
        let x = 1; for (let i = 0; i < 40; i++) x = x + x; console.log(x) | 1099511627776
        let n = 0; for (let i = 0; i < 1e4; i++) if (i < 5000) n++; console.log(n) | 5000
        let n = 0; for (let i = 0; i < 1e4; i++) n += i < 5000; console.log(n) | 5000
        """)
    void countsWithoutRunningEachTurn(String script, String printed) {
        assertThat(lines(runBriefly(script))).containsExactly(printed);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"null.x", "JSON.parse('{')", "throw new Error()", "throw new (class extends TypeError {})()"})
    void errorsCostTimeAndBudget(String fault) {
        Result result = runBriefly("const seen = { n: 0 }; for (;;) try { " + fault + " } catch { seen.n++ }");

        assertThat(result.outcome().proven()).isFalse();
        assertThat(result.outcome().atMs()).isBetween(5.0, 25.0);
    }

    @Test
    void anEverLongerChainOfPromisesIsStarvation() {
        Result result = run("let n = 0; async function loop() { n++; await 0; await loop() } loop()");

        assertThat(result.outcome().status()).isEqualTo(Status.STARVED);
        assertThat(result.outcome().proven()).isFalse();
        assertThat(result.outcome().message()).contains("250,000 promises");
    }

    @Test
    void aSumOverACounterSpendsTheBudget() {
        String script = "let s = 0; for (let i = 0; i < 2e8; i++) s += i; console.log(s)";

        assertThat(lines(script)).containsExactly("19999999867108864");
        assertThat(runBriefly(script).outcome().proven()).isFalse();
    }

    @Test
    void aSumRunsOutOfBudgetWhereRunningItWould() {
        Scenario scenario = Scenario.builder()
                .script("let s = 0; for (let i = 0; i < 1e9; i++) s += i")
                .limits(new Limits(1_000_000, 100_000, 1_000, 1_000))
                .build();

        Result inFull = Simulations.with(
                simulator -> simulator.prepare(scenario).withoutShortcuts().execute());

        assertThat(run(scenario).outcome()).isEqualTo(inFull.outcome());
    }

    @Test
    void aSkippedLoopCostsWhatRunningItWould() {
        double[] ms = Stream.of("1e8", "2e8", "1.1e9")
                .mapToDouble(turns -> run("for (let i = 0; i < " + turns + "; i++) {}")
                        .outcome()
                        .atMs())
                .toArray();

        assertThat((ms[2] - ms[0]) / (ms[1] - ms[0])).isCloseTo(10, within(0.01));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "let n = 0; for (let i = 0; i < 2e6; i++) n += 2; console.log(n)",
                "let s = 0, h = -0, d = 0.1; for (let i = 1; i < 1e5; i++) { s += i * i * i * 7; h -= 1 / (i + 1); d += 0.1 } console.log(s, h, d)",
                "let s = 0.1; for (let i = 1; i < 1e4; i++) s = s + 1e6 - 1e6 + i / 3; console.log(s)",
                "var z = -0; for (var i = -5000; i < 0; i++) z += i * 0; console.log(z)",
                "const end = performance.now() + 70; while (performance.now() < end);",
                "const now = () => performance.now(), end = now() + 70; while (!(now() >= end));",
                "const start = new Date(); let now; do { now = new Date(); } while (now - start < 70);",
                "const end = Date.now() + 5; while (end - Date.now());",
                "const end = Date.now() + 9; while (Math.abs(Date.now() - end) > 1);",
                "const square = (x) => x * x, end = Date.now() + 9; while (square(Date.now() - end) > 1);",
                "const end = Date.now() + 5, more = () => { if (Date.now() >= end) console.log('once'); return Date.now() }; while (more() < end);",
                "const end = Date.now() + 5; while (Date.now() < end || console.log('once'));",
                "const end = performance.now() + 70; while (true) { if (performance.now() > end) { console.log('once'); break; } }",
                "while (process.hrtime()[1] < 9e6 || process.hrtime()[0] > 5);",
                "while (Math.round(performance.now()) % 64 !== 63);",
                "const end = Date.now() + 3; while (Date.now() + '' < end + '');",
                "const end = Date.now() + 3, idle = async () => {}; while (Date.now() < end) idle();",
                "const end = Date.now() + 3; while (Date.now() < end) (async () => { await 0 })();",
                "const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2)); console.log(fib(25))",
                "(async () => { for (let i = 0; i < 25000; i++) try { if (i) await i } finally {} console.log(performance.now()) })()",
                "const w = new Worker(URL.createObjectURL(new Blob(['for (let i = 0; i < 1e6; i++); postMessage(1)']))); w.onmessage = () => console.log('done')"
            })
    void aShortcutChangesNothingInTheResult(String script) {
        for (TraceLevel level : TraceLevel.values()) {
            Scenario scenario = Scenario.builder()
                    .script(script + "\n;loopscope.work(60); console.log(performance.now())")
                    .device(new Device(20, 60))
                    .trace(level)
                    .build();

            assertThat(run(scenario))
                    .isEqualTo(Simulations.with(simulator ->
                            simulator.prepare(scenario).withoutShortcuts().execute()));
        }
    }

    @Test
    void givesUpOnALoopThatItCannotJudge() {
        Result result = runBriefly(
                "console.log('before');\nconst seen = { n: 0 };\nwhile (true) {\n  for (let i = 0; i < 3; i++) seen.n++;\n}");

        assertThat(result.outcome().status()).isEqualTo(Status.BLOCKED);
        assertThat(result.outcome().proven()).isFalse();
        assertThat(result.outcome().location().line()).isEqualTo(3);
        assertThat(lines(result)).containsExactly("before");
    }
}
