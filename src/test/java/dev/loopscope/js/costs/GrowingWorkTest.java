package dev.loopscope.js.costs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Result;
import dev.loopscope.simulation.Simulations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Work that grows with its input is charged by size, in built-ins and host functions alike. */
class GrowingWorkTest {
    /** So that the smallest costs show in a result, which is given to the microsecond. */
    private static final int SLOWDOWN = 200;

    private static final String HARNESS = """
            const signal = new AbortController().signal;
            function time(n, prepare) {
              const list = Array.from({ length: n }, (_, i) => i), text = 'lorem '.repeat(n), bytes = new Uint8Array(8 * n);
              const object = Object.fromEntries(list.map((i) => ['k' + i, i]));
              const rows = () => Object.assign(document.createElement('p'), { innerHTML: '<i>a</i>'.repeat(n) });
              const call = prepare(n, list, text, bytes, object, rows);
              console.log('.');
              call();
              console.log('.');
            }
            """;

    @ParameterizedTest
    @ValueSource(strings = {"browser", "node"})
    void aLargerInputCostsMore(String runtime) throws IOException {
        List<String[]> calls = Files.readAllLines(Path.of("src/test/resources/prices/growing.txt")).stream()
                .filter(line -> line.startsWith("both") || line.startsWith(runtime))
                .map(line -> line.split(" \\| ", -1))
                .toList();
        // The first call of each pays for whatever is set up once.
        String script = calls.stream()
                .map(call -> "for (const n of [2, 2, 1100]) time(n, (n, list, text, bytes, object, rows) => { let a; "
                        + call[1] + "; return () => " + call[2] + "; });\n")
                .collect(Collectors.joining("", HARNESS, ""));

        Result result = Simulations.run(PriceListTest.scenario(runtime, script, SLOWDOWN));

        assertThat(result.errors()).isEmpty();
        assertThat(result.console()).hasSize(6 * calls.size());
        List<String> flat = new ArrayList<>();
        for (int i = 0; i < calls.size(); i++) {
            if (microseconds(result, 6 * i + 4) - microseconds(result, 6 * i + 2) < 1.5) {
                flat.add(calls.get(i)[2]);
            }
        }
        assertThat(flat).isEmpty();
    }

    private static double microseconds(Result result, int line) {
        return 1000
                * (result.console().get(line + 1).atMs()
                        - result.console().get(line).atMs());
    }
}
