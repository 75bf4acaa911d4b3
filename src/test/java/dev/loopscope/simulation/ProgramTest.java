package dev.loopscope.simulation;

import static dev.loopscope.simulation.Simulations.lines;
import static dev.loopscope.simulation.Simulations.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Location;
import dev.loopscope.result.Outcome;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProgramTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "process.nextTick(() => {})",
                "setImmediate(() => {})",
                "const { EventEmitter } = require('events')",
                "import { setTimeout } from 'node:timers/promises'; setTimeout(1)",
                "import events from 'events'",
                "import('node:events')",
                "const { nextTick } = process; process.title",
                "function f(document) { return document.title } process.nextTick(f, {})",
                "console.log(typeof window); process.exit()",
                "if (typeof window !== 'undefined') window.x = 1; setImmediate(() => {})",
                "const n: number = process.pid",
                "module.exports = {}",
                "const o = { window: 1 }; o.document = process.pid; return"
            })
    void runsInNode(String script) {
        Result result = run(script);
        assertThat(result.runtime()).isEqualTo(RuntimeKind.NODE);
        assertThat(result.errors()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "// process.nextTick and require('fs')",
                "console.log('setImmediate', `process.exit()`, /require/)",
                "if (typeof process !== 'undefined') process.nextTick(() => {})",
                "(typeof setImmediate === 'function' ? setImmediate : setTimeout)(() => {})",
                "function process(item) {} process.call(null, 1)",
                "const require = name => name; require('a')",
                "[1].forEach(process => process.toFixed())",
                "try { [1].forEach(process) } catch {}",
                "const queue = { process() {}, require: 1 }; queue.process(); class A { setImmediate() {} }",
                "window.setImmediate = setTimeout; setImmediate(() => {})",
                "try { document.title; process.nextTick(() => {}) } catch {}"
            })
    void runsInABrowser(String script) {
        Result result = run(script);
        assertThat(result.runtime()).isEqualTo(RuntimeKind.BROWSER);
        assertThat(result.errors()).isEmpty();
    }

    @Test
    void aNameThatSetupDeclaresIsTheUsersOwn() {
        Scenario scenario = Scenario.builder()
                .setup("const process = { step() {} }")
                .script("process.step()")
                .build();
        assertThat(run(scenario).runtime()).isEqualTo(RuntimeKind.BROWSER);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            let ready = true; while (!ready) await null      | true
            const x = 1; await (x)                           | true
            for await (const x of []) {}                     | true
            export const a = 1                               | true
            import.meta.url                                  | true
            const n: number = await 1                        | true
            async function f() { await (1) }                 | false
            function await(x) {} await (1)                   | false
            const text = 'import a from "a"; export await'   | false
            import('./absent.js').catch(() => {})            | false
            """)
    void isAModuleOnlyByItsSyntax(String script, boolean module) {
        assertThat(lines(script + ";\nconsole.log(this === undefined)")).containsExactly(String.valueOf(module));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "process.pid;", "export {};", "let n: number;"})
    void savedFilesGiveTheSameResult(String lead) {
        String clean = "#!/usr/bin/env node\n" + lead
                + "\nconst größe = `a\nб`;\n\tconsole.log(größe, (() => {\n}) + '');\nnope";
        Result expected = run(clean);
        assertThat(lines(expected)).containsExactly("a", "б () => {", "}");
        assertThat(run("\uFEFF" + clean.replace("\n", "\r\n"))).isEqualTo(expected);
        assertThat(run(clean.replace("\n", "\r"))).isEqualTo(expected);
    }

    @Test
    void aSyntaxErrorHasAFrame() {
        Outcome outcome =
                run("import a from './a.js';\n\n\nif (a) {\n\tlet b = ;\n}").outcome();
        assertThat(outcome.status()).isEqualTo(Status.SYNTAX_ERROR);
        assertThat(outcome.message()).isEqualTo("SyntaxError: Unexpected token ';'");
        assertThat(outcome.location()).isEqualTo(new Location("main.js", 5, 10));
        assertThat(outcome.codeFrame())
                .isEqualTo("  3 |\n  4 | if (a) {\n> 5 | \tlet b = ;\n    | \t        ^\n  6 | }");
    }

    @Test
    void aSyntaxErrorInAPageIsFramedByThePage() {
        Outcome outcome = run(Scenario.builder()
                        .html("\uFEFF<p>\r\n<script>let a b</script>")
                        .build())
                .outcome();
        assertThat(outcome.codeFrame()).isEqualTo("  1 | <p>\n> 2 | <script>let a b</script>\n    |               ^");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            console.log(“hi”)                      | typographic quote
            console.log(‘hi’)                      | typographic quote
            console.log('hi’)                      | typographic quote
            let a: string = “hi”                   | typographic quote
            let a = 2 – 1                          | U+2013
            console.log(1)；                       | U+FF1B
            ```js¶console.log(1)¶```               | Markdown code fence
            Try this:¶```¶console.log(1)¶```       | Markdown code fence
            console.log(1)¶```                     | Markdown code fence
            """)
    void pastingAccidentsAreNamed(String script, String cause) {
        Outcome outcome = run(script.replace('¶', '\n')).outcome();
        assertThat(outcome.status()).isEqualTo(Status.SYNTAX_ERROR);
        assertThat(outcome.message()).contains(cause);
    }

    @Test
    void deepNestingIsASyntaxError() {
        assertThat(run("(".repeat(400_000)).outcome().message()).contains("nested too deeply");
    }
}
