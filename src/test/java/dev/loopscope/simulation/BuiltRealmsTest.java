package dev.loopscope.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.js.engine.GraalEngine;
import dev.loopscope.protocol.Json;
import dev.loopscope.result.Result;
import dev.loopscope.rig.Cases;
import dev.loopscope.scenario.Scenario;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** Where {@code Unsafe} is gone, realms are built and not copied. Nothing in a result may show which it was. */
class BuiltRealmsTest {
    /** Between them these have Node, pages, workers and threads, and most of the language's built-ins. */
    private static final String[] FOLDERS = {"console", "contexts", "errors", "node"};

    @Test
    void builtRealmsGiveTheSameBytesAsCopies() throws IOException {
        AtomicInteger engines = new AtomicInteger();
        Simulator building = Simulations.with(unused -> new Simulator(() -> {
            engines.incrementAndGet();
            return GraalEngine.start(false);
        }));
        List<String> scenarios = Cases.scenarios(FOLDERS);

        assertThat(scenarios).isNotEmpty().allSatisfy(json -> {
            Scenario scenario = Scenario.fromJson(json);
            Result built = Simulations.with(unused -> building.prepare(scenario).execute());
            assertThat(Json.MAPPER.writeValueAsString(built))
                    .isEqualTo(Json.MAPPER.writeValueAsString(Simulations.run(scenario)));
        });
        assertThat(engines).as("building a realm must not cost the engine").hasValue(1);
    }
}
