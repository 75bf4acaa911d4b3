package dev.loopscope.js;

import static dev.loopscope.simulation.Simulations.lines;
import static dev.loopscope.simulation.Simulations.run;
import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.truffle.api.source.Source;
import dev.loopscope.js.engine.GraalEngine;
import dev.loopscope.js.syntax.SyntaxTree.Goal;
import dev.loopscope.result.Result;
import dev.loopscope.scenario.Scenario;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParsesTest {
    private static final String PADDING = "\n//" + "-".repeat(20_000);
    private static final String LIBRARY = """
            let calls = 0;
            const tag = (strings) => strings;
            class Counter { #n = 0; add() { return ++this.#n + calls++; } }
            globalThis.library = {
              count: () => [new Counter().add(), new Counter().add()].join(),
              literals: () => [tag`a` instanceof Array, /a/g.test("a"), [1, 2].pop(), 2n ** 70n].join(),
              early() { try { return late; } catch (error) { return error.stack; } let late; },
            };""";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "script.js|<script src=script.js></script>|0",
                "module.js|<body>|import './module.js'",
                "common.js||require('./common.js')"
            })
    void aRunGivesTheSameResultWhetherOrNotItsLibraryWasParsedBefore(String file, String html, String load) {
        Scenario all = Scenario.builder()
                .html(html)
                .files(Map.of(file, LIBRARY + PADDING))
                .script(load + ";console.log(library.count(), library.literals(), library.early())")
                .build();

        Result first = run(all);
        run(all.toBuilder()
                .script(load + ";library.count(); library.count = null")
                .build());

        assertThat(lines(first).get(0)).startsWith("1,2 true,true,2,1180591620717411303424 ReferenceError");
        assertThat(run(all)).isEqualTo(first);
    }

    @Test
    void onlyTheSameLargeTextIsKeptAndOnlyWhileThereIsRoom() {
        Engine engine = GraalEngine.start();
        try {
            engine.seated(() -> {
                FunctionNode tree = parse(engine, "one" + PADDING, Goal.SCRIPT);
                assertThat(parse(engine, "one" + PADDING, Goal.SCRIPT)).isSameAs(tree);
                assertThat(parse(engine, "two" + PADDING, Goal.SCRIPT)).isNotSameAs(tree);
                assertThat(parse(engine, "one" + PADDING, Goal.MODULE)).isNotSameAs(tree);
                for (Goal goal : Goal.values()) {
                    for (String unkept : new String[] {"short", "(a = () => eval('1')) => a" + PADDING}) {
                        assertThat(parse(engine, unkept, goal)).isNotSameAs(parse(engine, unkept, goal));
                    }
                }
                parse(engine, PADDING.repeat(99), Goal.SCRIPT);
                assertThat(parse(engine, "one" + PADDING, Goal.SCRIPT)).isNotSameAs(tree);
            });
        } finally {
            engine.discard();
        }
    }

    private static FunctionNode parse(Engine engine, String code, Goal goal) {
        return engine.parses().of(Source.newBuilder("js", code, "library.js").build(), goal);
    }
}
