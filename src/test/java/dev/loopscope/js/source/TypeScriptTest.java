package dev.loopscope.js.source;

import static dev.loopscope.simulation.Simulations.lines;
import static dev.loopscope.simulation.Simulations.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Location;
import dev.loopscope.result.Outcome;
import dev.loopscope.result.Status;
import dev.loopscope.result.UncaughtError;
import dev.loopscope.scenario.Language;
import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypeScriptTest {
    /** Each .out file is what Node 24 printed for the output of tsc 5.9. */
    @ParameterizedTest
    @ValueSource(strings = {"classes", "enums", "expressions", "namespaces", "orders", "using"})
    void printsWhatTheCompilersOutputPrints(String name) throws IOException {
        Path folder = Path.of("src/test/resources/typescript");
        assertThat(lines(Files.readString(folder.resolve(name + ".ts"))))
                .isEqualTo(Files.readAllLines(folder.resolve(name + ".out")));
    }

    @Test
    void lessThanAfterAKeywordTypeCompares() {
        assertThat(lines("const n: unknown = 1; console.log(n as number < 2, 3 as any < 2)"))
                .containsExactly("true false");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "interface A {\n  a: 1\n}\nconst a: Array<A> = []; nope",
                "\n\n\nenum E { A, B = A + 1 } nope",
                "\n\n\nclass P { constructor(private x: number) { nope } } new P(1)",
                "namespace N {\n\n\n  export const a = <number>1; nope }"
            })
    void locationsPointIntoThePostedText(String code) {
        Location posted = new Location("main.js", 4, code.indexOf("nope") - code.lastIndexOf('\n'));
        UncaughtError error = run(code).errors().get(0);
        assertThat(error.location()).isEqualTo(posted);
        assertThat(error.stack()).contains("main.js:4:" + posted.column());
    }

    @ParameterizedTest
    @ValueSource(strings = {"browser", "node"})
    void filesAreCompiledAndImportsOfTypesDropped(String runtime) {
        Map<String, String> files = Map.of(
                "shapes.ts",
                        "export interface Shape { n: number }\ntype Id = 1;\nconst one = 1;\nexport { Id, one };\nexport enum Kind { Flat }\nexport default Shape;",
                "twice.ts",
                        "export type { Shape } from './nowhere';\nexport default function twice(n: number): number;\nexport default function twice(n: any) { return 2 * n }");
        String script = """
                import Default, { Shape, type Id, Kind, one } from "./shapes.ts";
                import type { Absent } from "./nowhere";
                import { Unused } from "./nowhere";
                import twice from "./twice";
                const shape: Shape = { n: twice(one) };
                console.log(shape, Kind[0], (await import("./twice.js")).default(4));
                """;
        RuntimeKind kind = RuntimeKind.valueOf(runtime.toUpperCase(Locale.ROOT));
        assertThat(lines(run(Scenario.builder()
                        .runtime(kind)
                        .script(script)
                        .files(files)
                        .build())))
                .containsExactly("{ n: 2 } Flat 8");
    }

    @Test
    void workersSetupAndTabsMayBeTyped() {
        Scenario scenario = Scenario.builder()
                .setup("const start: number = 20;")
                .script(
                        "const w = new Worker('w.ts'); w.onmessage = (e: MessageEvent) => console.log(e.data); w.postMessage(start)")
                .files(Map.of("w.ts", "onmessage = ({ data }: { data: number }) => postMessage(data + 1)"))
                .build();
        assertThat(lines(run(scenario))).containsExactly("21");
    }

    @Test
    void codeThatIsAlsoJavaScriptRunsAsJavaScriptUnlessToldOtherwise() {
        String code = "const f = x => x, T = 1; console.log(f<T>(5))";
        assertThat(lines(code)).containsExactly("false");
        assertThat(lines(run(Scenario.builder()
                        .script(code)
                        .language(Language.TYPESCRIPT)
                        .build())))
                .containsExactly("5");
        assertThat(run(Scenario.builder()
                                .script("let a: number")
                                .language(Language.JAVASCRIPT)
                                .build())
                        .outcome()
                        .message())
                .isEqualTo("SyntaxError: Unexpected token ':'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            let b: = 1          | Unexpected token '='                     | 8
            let a: string       | Identifier 'a' has already been declared | 5
            class { m(): void } | Unexpected token '{'                     | 7
            """)
    void aFaultIsReportedWhereItIsAndNotAtTheFirstType(String line, String message, int column) {
        Outcome outcome = run("let a: number = 1;\n" + line).outcome();
        assertThat(outcome.message()).isEqualTo("SyntaxError: " + message);
        assertThat(outcome.location()).isEqualTo(new Location("main.js", 2, column));
    }

    @ParameterizedTest
    @ValueSource(strings = {"let a: Array<", "let a = (b = ", "let a: {", "let a = <T>", "let a = f<", "namespace A {"})
    void deepNestingIsASyntaxError(String start) {
        String unit = start.replaceFirst("^let a(:| =)", "");
        Outcome outcome = run(Scenario.builder()
                        .script(start + unit.repeat(20_000))
                        .language(Language.TYPESCRIPT)
                        .build())
                .outcome();
        assertThat(outcome.status()).isEqualTo(Status.SYNTAX_ERROR);
        assertThat(outcome.message()).contains("nested too deeply");
    }

    @Test
    void usingWorksInJavaScriptToo() {
        String code = """
                {
                  using stack = new DisposableStack();
                  stack.defer(() => console.log("last"));
                  using items = (function* () { try { yield 1 } finally { console.log("closed") } })();
                  console.log(items.next().value);
                }""";
        assertThat(lines(run(Scenario.builder()
                        .script(code)
                        .language(Language.JAVASCRIPT)
                        .build())))
                .containsExactly("1", "closed", "last");
    }

    @Test
    void typedExportsMayFollowUsing() {
        String code = """
                using a: Disposable = { [Symbol.dispose]() { console.log("closed"); } };
                export type Count = number;
                export const enum Kind { One = 1 }
                export abstract class Base<T> { static size: Count = Kind.One }
                export const size: Count = Base.size;
                export default size as Count;
                console.log(size);""";
        assertThat(lines(code)).containsExactly("1", "closed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            switch (1) { case 1: using b = null } | needs a block around it
            let b = ;          | Unexpected token ';'
            using b;           | Missing initializer in using declaration
            for (using b in {}); | Invalid 'using' in for-in loop
            for (using b = null of []); | may not have an initializer
            function f() { await using b = null } | await is only valid in async functions
            """)
    void aFaultAfterUsingIsNamedInJavaScriptToo(String line, String message) {
        Scenario scenario = Scenario.builder()
                .script("using a = null;\n" + line)
                .language(Language.JAVASCRIPT)
                .build();
        assertThat(run(scenario).outcome().message()).contains(message);
    }
}
