package dev.loopscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Result;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The answers for a script of another origin without CORS are Chromium's. */
class MutedErrorsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            src=//cdn.example/lib.js             | fail()                                  | Script error.
            src=//cdn.example/lib.js             | call(() => { throw new Error('own') })  | Uncaught Error: own
            src=//cdn.example/lib.js             | again(() => { throw new Error('own') }) | Script error.
            src=//cdn.example/lib.js             | guard(() => { throw new Error('own') }) | Uncaught Error: own
            src=//cdn.example/lib.js             | try { fail() } catch (e) { throw e }    | Uncaught Error: x
            src=//cdn.example/lib.js             | reject()                                | ``
            src=//cdn.example/lib.js             | (async () => { await 0; fail() })()     | ``
            src=//cdn.example/lib.js             | later(fail).then(() => {})              | ``
            src=//cdn.example/lib.js             | later(() => { throw new Error('own') }) | unhandledrejection
            src=//cdn.example/lib.js crossorigin | fail()                                  | Uncaught Error: x
            src=/lib.js                          | reject()                                | unhandledrejection
            """)
    void aPageHearsOnlyWhatItMay(String attributes, String statement, String heard) {
        Result result = Simulations.run(Scenario.fromJson("""
                {"html": "<script %s></script>",
                 "script": "onerror = (m) => console.log(m); onunhandledrejection = (e) => console.log(e.type); %s",
                 "network": {"/lib.js": {"body": "function fail() { throw new Error('x') } function call(f) { f() } \
                function guard(f) { try { f() } finally { call(() => {}) } } \
                async function later(f) { await 0; f() } \
                function again(f) { try { f() } catch (e) { throw e } } function reject() { Promise.reject(1) }"}}}""".formatted(attributes, statement)));

        assertThat(String.join("", Simulations.lines(result))).isEqualTo(heard);
        assertThat(result.errors()).hasSize(1);
    }
}
