package dev.loopscope.js;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.simulation.Simulations;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One program for each repair, with what V8 gives. When an upgrade mends a fault, this names the repair to delete. */
class RepairsTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            createBinary                    | true,1    | let n = 1; return [n === 1, await n++];
            createArrayLiteral              | 1.5,7.5   | const f = (a, b) => [1.5, a * b]; f(2, 3); return f(2.5, 3);
            createCompoundWriteElementNode  | 3         | const o = { a: 1 }, k = 'a'; o[k] += await 2; return o.a;
            createComputedDataMember        | kv        | let s = ''; ({ [{ toString: () => (s += 'k') }]: await (s += 'v') }); return s;
            createForOfRepeatingNode        | 7         | const o = {}; for (o[await 'a'] of [7]); return o.a;
            createReadElementNode           | 1         | const a = [{}, {}]; a.shift()?.[await 'x']; return a.length;
            createOptionalChainShortCircuit | 1         | const o = {}; let k = 0; (o[await k++] = await 'a')?.[0]; return k;
            createDeleteProperty            | 1         | const a = [{}, {}]; delete a.shift()[await 'x']; return a.length;
            createPrivateFieldSet           | 1         | class C { #n; static async go(a) { a.shift().#n = await 7; } } const a = [new C(), new C()]; await C.go(a); return a.length;
            """)
    void isStillNeeded(String repair, String inV8, String body) {
        String run = "(async () => { " + body + " })().then(String, String)";

        assertThat(Simulations.lines(run + ".then(console.log)")).containsExactly(inV8);
        assertThat(inPlainGraalJs(run))
                .as("GraalJS now gets this right, so RepairingFactory.%s may go", repair)
                .isNotEqualTo(inV8);
    }

    private static String inPlainGraalJs(String promise) {
        return Simulations.with(unused -> {
            try (Context context = Context.newBuilder("js")
                    .option("engine.WarnInterpreterOnly", "false")
                    .build()) {
                context.eval("js", "var answer; " + promise + ".then((text) => (answer = text))");
                return context.eval("js", "answer").asString();
            } catch (PolyglotException crash) {
                return crash.toString();
            }
        });
    }
}
