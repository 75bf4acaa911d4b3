package dev.loopscope.js;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.protocol.Json;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import dev.loopscope.simulation.Simulator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A run on a used engine must give the bytes that it gives on a new one, virtual times included. */
class EarlierRunsTest {
    private static final List<String> PROBES = List.of("""
            const text = 'a1b22c333 '.repeat(20);
            console.log(text.replace(/\\d+/g, '#').length, text.split(/\\d/).length, text.match(/[a-c]/g).length);
            console.log([...text.matchAll(/c(3+)/g)].length, /b(2+)/.test(text), RegExp.$1, text.search(/c/));
            console.log(text.replaceAll(/(?<n>2)/g, (all) => all + all).length, RegExp.lastMatch, RegExp.rightContext);
            let reads = 0;
            Object.defineProperty(RegExp.prototype, 'ignoreCase', { get() { return !++reads; } });
            console.log(text.replace(/a/g, '').length, reads);
            """, """
            const holey = [3, , 1, , 2];
            holey[20000] = 7;
            console.log(holey.map((x) => x).flat(), holey.indexOf(7), holey.slice().sort().slice(0, 6), holey[1]);
            console.log(holey.splice(1, 2), holey.reverse().lastIndexOf(3), [...new Set([1, 2]).union(new Set([3]))]);
            const [first, ...rest] = new Map([[1, 2], [3, 4]]);
            class List extends Array {}
            console.log(first, rest, List.of(1, 2).filter(Boolean), structuredClone(holey).length);
            (function (a) { a = 2; console.log([...arguments], Array.prototype.join.call(arguments)); })(1, 5);
            """, """
            const at = { from: 90000 }, long = new Array(1e5).fill(0);
            console.log(long.indexOf(1, at.from), long.indexOf(1, Math.round(90000.2)), long.includes(1, Math.abs(-90000)));
            console.log([7, 9, 20, 31].map((exponent) => Math.pow(-1.1, exponent)));
            """, """
            const buffer = new ArrayBuffer(8, { maxByteLength: 16 }), view = new Uint8Array(buffer).fill(3);
            console.log(view.subarray(2).map((x) => x + 1), new DataView(buffer).getInt16(1), buffer.transfer(), view.length);
            """, """
            (async () => { for await (const x of [1, Promise.resolve(2)]) console.log(x); })();
            Promise.all([1, { then: (resolve) => resolve(2) }]).finally(() => {}).then(console.log);
            Promise.reject(new Error('left'));
            """, """
            var shared = 1;
            undeclared = typeof taken;
            with ({ shared: 2 }) console.log(shared, undeclared, Symbol.keyFor(Symbol.for('k')), Symbol('s') === Symbol('s'));
            for (const fail of [() => early, () => fixed++, () => null.x, () => [].reduce(fail), () => new Map([1])]) {
              try { fail(); } catch (error) { console.log(error.stack); }
            }
            let early;
            const fixed = 1;
            console.log(JSON.stringify({ a: [new Date(0)] }), new Function('return 1')(), (1234.5).toLocaleString());
            """);

    /** Defines {@code methods}: each built-in function as [owner, key], in the order that they are reached. */
    private static final String METHODS = """
            const { ownKeys, getPrototypeOf, getOwnPropertyDescriptor, defineProperty, apply } = Reflect;
            const owners = [Math, JSON, Reflect, Atomics, ...[
              Object, Function, Array, String, Number, Boolean, Symbol, BigInt, Date, RegExp, Error, Map, Set, WeakMap,
              WeakSet, Promise, Iterator, ArrayBuffer, DataView, getPrototypeOf(Uint8Array),
            ].flatMap((type) => [type, type.prototype]), ...[
              [].values(), new Map().keys(), new Set().keys(), ''[Symbol.iterator](), ''.matchAll(/a/g),
              getPrototypeOf((function* () {})()), getPrototypeOf((async function* () {})()),
            ].map(getPrototypeOf)];
            const methods = owners.flatMap((owner) => ownKeys(owner).filter((key) => {
              const { value, get, configurable } = getOwnPropertyDescriptor(owner, key);
              return configurable && typeof (value ?? get) === 'function';
            }).map((key) => [owner, key]));
            """;

    /** Uses what it can of the built-ins, whatever has been done to them. */
    private static final String USE = """
            ;for (let turn = 0, uses = [
              () => 'a1'.replace(/\\d/g, '').split(/a/), () => [...'a1'.matchAll(/a/g)], () => [3, , 1].sort().map((x) => x),
              () => [1, , 2].splice(0, 2).concat([1]).flat(), () => new Set(new Map([[1, 2]])), () => JSON.stringify([{}]),
              () => Promise.all([1]).then(() => {}), async () => await [], () => new Uint8Array(2).slice(), () => new Error().stack,
            ]; turn < uses.length; turn++) {
              try { uses[turn](); } catch {}
            }
            """;

    private static final List<String> DISTURBANCES = List.of(
            "for (const type of [Array, RegExp, Promise, Map, ArrayBuffer, Uint8Array]) Object.defineProperty(type, Symbol.species, { value: class extends type {} })",
            "Array.prototype[Symbol.iterator] = function* () { yield 1; }; Object.getPrototypeOf([].values()).return = () => ({})",
            "Object.prototype.then = function (resolve) { resolve(1); }; Promise.prototype.constructor = Object",
            "Array.prototype[1] = 'inherited'",
            "Object.prototype[3] = 'inherited'",
            "Object.setPrototypeOf(Array.prototype, new Proxy({}, {}))",
            "Object.setPrototypeOf([], {}); Reflect.construct(Array, [], Object)",
            "Object.defineProperty([], 0, { get() {} }); (function (a) { Object.defineProperty(arguments, 0, { get() {} }); })(1)",
            "new ArrayBuffer(8).transfer(); new ArrayBuffer(8, { maxByteLength: 8 }).resize(1)",
            "with (new Proxy({}, { has: () => false })) implicit = 1; Object.setPrototypeOf(globalThis, new Proxy({}, {}))",
            "Error.prepareStackTrace = () => 'mine'; Error.stackTraceLimit = 0",
            "/(x)/.test('x'); RegExp.$1; RegExp.input = 'y'; /a/.compile('b')",
            "delete RegExp.prototype.exec; Object.freeze(RegExp.prototype); Object.freeze(Object.prototype)",
            "let shared, undeclared, taken; var early, fixed; Symbol.for('k'); Symbol('s'); new WeakMap().set(Symbol.iterator, 1)",
            "for (const from of [1, 0.5]) ({ from }); Math.round(-0.2); Math.round(1e12); Math.abs(-(2 ** 31)); Math.pow(2, 0.5)",
            "Object.prototype.__noSuchMethod__ = Object.prototype.__noSuchProperty__ = () => 1",
            "for (const f of [Array, RegExp.prototype.exec]) Object.defineProperty(f, 'length', { value: 0.5 })",
            "(function deep() { [1].map(deep); })()");

    /** Each is the source of a value that is made anew for every call. */
    private static final List<String> VALUES = List.of(
            "0",
            "-0",
            "1",
            "3",
            "7",
            "-2",
            "0.5",
            "-1.1",
            "2.5",
            "2 ** 31",
            "-(2 ** 31)",
            "NaN",
            "5n",
            "undefined",
            "null",
            "true",
            "'a,b'",
            "'2'",
            "'é😀'",
            "[3, 1, 2]",
            "[1.5, , 'a']",
            "[[1, 2]]",
            "({ length: 2, 0: 'a' })",
            "/a|b/g",
            "(x) => x",
            "(a, b) => a > b",
            "new Map([[1, 2]])",
            "new Set([1])",
            "new Date(1e12)",
            "new Uint8Array([2, 1])",
            "new ArrayBuffer(4)",
            "[1, 2].values()",
            "new Proxy([1], {})",
            "Symbol.iterator");

    @Test
    void noDisturbanceChangesALaterRun() {
        List<String> expected = PROBES.stream().map(EarlierRunsTest::alone).toList();
        for (String disturbance : DISTURBANCES) {
            for (int i = 0; i < PROBES.size(); i++) {
                Simulations.run(disturbance + USE);
                assertThat(bytes(Simulations.run(PROBES.get(i))))
                        .as(disturbance)
                        .isEqualTo(expected.get(i));
            }
        }
    }

    @Test
    void noWrappedBuiltInChangesALaterRun() {
        // The last of the first probe's lines would cost an engine each time.
        String probe = String.join(
                "",
                PROBES.stream()
                        .map(code -> "{" + code.replaceAll(".*ignoreCase.*", "") + "}")
                        .toList());
        String expected = alone(probe);
        int owners = Integer.parseInt(
                Simulations.lines(METHODS + "console.log(owners.length)").get(0));
        for (int owner = 0; owner < owners; owner++) {
            Result wrapped = Simulations.run(METHODS + "const chosen = owners[" + owner + "];" + """
                    const use = () => {""" + USE + """
                    };
                    for (const [owner, key] of methods.filter(([owner]) => owner === chosen)) {
                      const original = getOwnPropertyDescriptor(owner, key), { value, get } = original;
                      const wrapper = function () { return apply(value ?? get, this, arguments); };
                      defineProperty(owner, key, value ? { value: wrapper } : { get: wrapper });
                      use();
                      defineProperty(owner, key, original);
                    }
                    console.log('wrapped');
                    """);
            assertThat(Simulations.lines(wrapped)).containsExactly("wrapped");
            assertThat(bytes(Simulations.run(probe)))
                    .as("after owner %d", owner)
                    .isEqualTo(expected);
        }
    }

    /** Built-ins specialise on the arguments that they see, for all realms. */
    @Test
    void noBuiltInAnswersByWhatItWasGivenBefore() {
        SplittableRandom random = new SplittableRandom(Long.getLong("loopscope.test.seed", 1));
        List<String> sweeps = Stream.generate(() -> sweep(random))
                .limit(Integer.getInteger("loopscope.test.sweeps", 12))
                .toList();
        sweeps.forEach(Simulations::run);
        for (String sweep : sweeps) {
            assertThat(bytes(Simulations.run(sweep))).as(sweep).isEqualTo(alone(sweep));
        }
    }

    /** Calls every built-in function once, on a receiver of its own kind if there is one. */
    private static String sweep(SplittableRandom random) {
        List<String> arguments = random.ints(1 + random.nextInt(3), 0, VALUES.size())
                .mapToObj(VALUES::get)
                .toList();
        return METHODS + "const make = () => [" + String.join(", ", arguments) + "], turn = " + random.nextInt(12) + ";"
                + "const values = () => [" + String.join(", ", VALUES) + "];" + """
                let line = [];
                for (const [owner, key] of methods) {
                  // Sizes of 2 ** 31 would end the run.
                  if (/^(constructor|repeat|pad.*|transfer.*|as(Int|Uint)N)$/.test(String(key))) continue;
                  const all = values(), fit = all.filter((value) => value != null && owner.isPrototypeOf?.(Object(value)));
                  const { value, get } = getOwnPropertyDescriptor(owner, key);
                  let answer;
                  try { answer = apply(value ?? get, fit.length ? fit[turn % fit.length] : owner, make()); } catch (error) { answer = error.message; }
                  if (answer instanceof Promise) answer.catch(() => {});
                  if (line.push(key, answer) === 10) console.log(...line.splice(0), performance.now());
                }
                console.log(...line);
                """;
    }

    private static String alone(String script) {
        Result result = Simulations.with(
                unused -> new Simulator().prepare(Scenario.ofScript(script)).execute());
        assertThat(result.outcome().status()).as(result.outcome().message()).isEqualTo(Status.COMPLETED);
        assertThat(result.errors()).allMatch(error -> error.message().equals("Error: left"));
        return bytes(result);
    }

    private static String bytes(Result result) {
        return Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(result);
    }
}
