package dev.loopscope.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.TraceLevel;
import dev.loopscope.simulation.Simulations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Programs as students write them. Each {@code NAME.txt} was recorded with Node 24: {@code node - < NAME.js}. */
class TextbookTest {
    private static final Path FOLDER = Path.of("src/test/resources/textbook");

    @TestFactory
    Stream<DynamicTest> eachPrintsWhatNodePrints() throws IOException {
        try (Stream<Path> files = Files.walk(FOLDER)) {
            List<Path> programs = files.filter(file -> file.toString().endsWith(".js"))
                    .sorted()
                    .toList();
            assertThat(programs).isNotEmpty();
            return programs.stream()
                    .map(program -> dynamicTest(FOLDER.relativize(program).toString(), () -> check(program)));
        }
    }

    private static void check(Path program) throws IOException {
        Scenario posted = Scenario.ofScript(Files.readString(program));
        String recorded = Files.readString(Path.of(program.toString().replaceFirst("js$", "txt")));
        for (TraceLevel level : TraceLevel.values()) {
            assertPrints(
                    posted.toBuilder().trace(level).build(), recorded, program + " with trace " + level.jsonName());
        }
        assertPrints(posted.toBuilder().runtime(RuntimeKind.NODE).build(), recorded, program + " in Node");
    }

    private static void assertPrints(Scenario scenario, String recorded, String description) {
        Result result = Simulations.run(scenario);
        assertThat(result.outcome().status())
                .as("%s: %s", description, result.outcome().message())
                .isEqualTo(Status.COMPLETED);
        assertThat(result.errors()).as(description).isEmpty();
        assertThat(String.join("\n", result.mainTexts()) + "\n").as(description).isEqualTo(recorded);
    }
}
