package dev.loopscope.js;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.js.internals.Internals;
import dev.loopscope.loop.Recorder;
import dev.loopscope.loop.World;
import dev.loopscope.result.Status;
import dev.loopscope.rig.Cases;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import dev.loopscope.simulation.Simulator;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** An engine outlives its runs. If it kept one whole, later runs would lack that memory. */
class LeftoversTest {
    private static final String CALLBACKS = """
            const sorted = [3, 1, 2].map((n) => n * 2).filter((n) => n > 2).sort((a, b) => a - b);
            Promise.resolve(sorted).then((list) => list.forEach((n) => console.log('a'.replace(/a/, () => n))));
            setTimeout(() => JSON.stringify({ toJSON: () => sorted.reduce((a, b) => a + b) }));
            //# sourceMappingURL=data:application/json,%7B%22version%22:3,%22sources%22:[%22a.js%22],%22mappings%22:%22AAAA%22%7D
            """;

    @Test
    void aRunWithASourceMapIsLetGo() {
        Simulations.with(unused -> {
            Simulator simulator = new Simulator();
            Status status = simulator
                    .prepare(Scenario.ofScript(CALLBACKS))
                    .execute()
                    .outcome()
                    .status();

            assertThat(status).isEqualTo(Status.COMPLETED);
            assertThat(fieldsThatHoldARun(simulator)).isEmpty();
            return simulator;
        });
    }

    @Test
    void soAreRunsOfEveryKind() throws IOException {
        List<String> scenarios = Cases.scenarios("console", "errors", "core", "platform", "servers");
        Simulations.with(unused -> {
            Simulator simulator = new Simulator();
            scenarios.forEach(json -> simulator.prepare(Scenario.fromJson(json)).execute());

            assertThat(fieldsThatHoldARun(simulator)).isEmpty();
            return simulator;
        });
    }

    private static Set<String> fieldsThatHoldARun(Simulator simulator) {
        Set<String> fields = new TreeSet<>();
        // What only a weak reference holds goes first.
        System.gc();
        ObjectGraph.walk(Internals.read(Internals.field(Simulator.class, "engine"), simulator), (value, field) -> {
            if (value instanceof World || value instanceof Recorder) {
                fields.add(field);
            }
        });
        return fields;
    }
}
