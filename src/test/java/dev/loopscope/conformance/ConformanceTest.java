package dev.loopscope.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.loopscope.rig.TestService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Runs every case in the sandbox. A known failure that passes fails too, so that the list stays true. */
class ConformanceTest {
    private static final Path KNOWN_FAILURES = Path.of("src/test/resources/cases/known-failures.txt");

    /** Cases that list every allowed order are for explorations, and are tested with them. */
    @TestFactory
    Stream<DynamicTest> eachCaseGivesItsRightAnswer() throws IOException {
        Set<String> known = knownFailures();
        return ConformanceCase.all().stream()
                .filter(testCase -> !testCase.expect().has("orders"))
                .map(testCase -> dynamicTest(testCase.name(), () -> {
                    Optional<String> fault =
                            testCase.faultIn(TestService.workers().run(testCase.scenario()));
                    if (known.contains(testCase.name())) {
                        assertThat(fault)
                                .as("%s passes: take it off %s", testCase.name(), KNOWN_FAILURES)
                                .isPresent();
                    } else {
                        assertThat(fault).as(testCase.name()).isEmpty();
                    }
                }));
    }

    @Test
    void eachKnownFailureIsACase() throws IOException {
        assertThat(ConformanceCase.all()).extracting(ConformanceCase::name).containsAll(knownFailures());
    }

    private static Set<String> knownFailures() throws IOException {
        return Files.readAllLines(KNOWN_FAILURES).stream()
                .map(line -> line.replaceFirst("#.*", "").strip())
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toSet());
    }
}
