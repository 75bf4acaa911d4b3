package dev.loopscope.js;

import static dev.loopscope.simulation.Simulations.lines;
import static dev.loopscope.simulation.Simulations.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Realms are copies of one template, on one engine, so these look for anything that one run could leave to the next. */
class IsolationTest {
    /** Defines {@code everything}: each object that script can reach from the global or from syntax. */
    private static final String REACH = """
            const { ownKeys, getPrototypeOf, getOwnPropertyDescriptor, defineProperty } = Reflect;
            const everything = new Set([
              Object, Function, Array, String, Number, Boolean, Symbol, BigInt, Date, RegExp, Error, TypeError, Map, Set,
              WeakMap, WeakRef, Promise, Proxy, Reflect, JSON, Math, Intl, Atomics, Uint8Array, ArrayBuffer, DataView,
              Iterator, Event, EventTarget, console, performance, setTimeout, function* () {}, async () => {},
              async function* () {}, [].values(), new Map().keys(), new Set().keys(), ''[Symbol.iterator]()]);
            for (const object of everything) {
              const found = [getPrototypeOf(object)];
              for (const key of ownKeys(object)) {
                const { value, get, set } = getOwnPropertyDescriptor(object, key);
                found.push(value, get, set);
              }
              for (const value of found) if (Object(value) === value) everything.add(value);
            }
            """;

    @Test
    void noBuiltInObjectIsSharedBetweenRuns() {
        List<String> marked = lines(REACH + """
                for (const object of everything) defineProperty(object, 'leftBehind', { value: true });
                console.log(everything.size);
                """);
        List<String> next = lines(REACH + """
                console.log(everything.size);
                console.log([...everything].filter((object) => 'leftBehind' in object).length);
                """);

        assertThat(Integer.parseInt(marked.get(0))).isGreaterThan(600);
        assertThat(next).containsExactly(marked.get(0), "0");
    }

    @Test
    void replacedAndDeletedBuiltInsComeBack() {
        run(
                "Array.prototype.map = null; delete JSON.parse; Array.prototype[0] = 1; setTimeout = 1; var left = 1; let also = 2; /(x)/.test('x')");

        assertThat(
                        lines(
                                "console.log(typeof [].map, typeof JSON.parse, [][0], typeof setTimeout, typeof left, typeof also, RegExp.$1 === '')"))
                .containsExactly("function function undefined function undefined undefined true");
    }

    @Test
    void codeFromTheFunctionConstructorChargesTheRunThatMadeIt() {
        String script = "new Function('for (let i = 0, a = []; i < 1e5; i++) a[0] = i')()";

        assertThat(run(script).outcome())
                .isEqualTo(run(script).outcome())
                .extracting(Outcome::atMs)
                .isNotEqualTo(run("1").outcome().atMs());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Java", "Packages", "java", "Polyglot", "Graal", "load", "read", "quit", "arguments"})
    void theEnginesOwnWaysOutAreAbsent(String name) {
        assertThat(lines("console.log('" + name + "' in globalThis)")).containsExactly("false");
    }

    @Test
    void weakReferencesNeverSeeACollection() {
        assertThat(lines("""
                const ref = new WeakRef({ kept: 'kept' });
                new FinalizationRegistry(() => console.log('collected')).register({}, 1);
                for (let i = 0; i < 400; i++) new ArrayBuffer(4e6);
                setTimeout(() => console.log(ref.deref().kept), 10);
                """)).containsExactly("kept");
    }
}
