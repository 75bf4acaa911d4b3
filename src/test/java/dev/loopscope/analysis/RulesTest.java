package dev.loopscope.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Finding;
import dev.loopscope.result.Result;
import dev.loopscope.result.Severity;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * Runs the model-labelled programs in {@code src/test/resources/findings}, where each rule has a file.
 *
 * <p>A program starts with {@code == faulty:} (the rule fires), {@code == near:} (it does not) or {@code == healthy:}
 * (nothing warns). A line that starts with {@code @} has scenario fields, and one with {@code >} has words of the finding.
 */
class RulesTest {
    private static final String PAGE =
            "<button id=go>Go</button> <button id=stop>Stop</button> <input id=search> <p id=out>ready</p>";
    private static final String SETUP = """
            function busy(ms) { const end = performance.now() + ms; while (performance.now() < end); }
            function sleep(ms) { return new Promise((resume) => setTimeout(resume, ms)); }""";

    @TestFactory
    List<DynamicTest> eachRuleTellsFaultyFromHealthy() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/findings"))) {
            for (Path file : files.sorted().toList()) {
                String rule = file.getFileName().toString().replace(".txt", "");
                Pattern.compile("(?m)^== ")
                        .splitAsStream(Files.readString(file))
                        .filter(program -> !program.isEmpty())
                        .map(program -> program.lines().toList())
                        .forEach(lines -> tests.add(
                                DynamicTest.dynamicTest(rule + ", " + lines.get(0), () -> check(rule, lines))));
            }
        }
        return tests;
    }

    private static void check(String rule, List<String> lines) {
        String title = lines.get(0);
        Result result = Simulations.run(scenario(lines, "none"));
        List<Finding> alarms = result.findings().stream()
                .filter(finding -> finding.severity() != Severity.INFO || rule.equals("nothing-triggered"))
                .toList();
        List<Finding> ofRule =
                alarms.stream().filter(finding -> finding.rule().equals(rule)).toList();
        if (title.startsWith("faulty")) {
            assertThat(ofRule).as(title).hasSize(1);
            Finding finding = ofRule.get(0);
            assertThat(finding.location()).as(title).isNotNull();
            marked(lines, "> ").forEach(words -> assertThat(finding.message() + finding.fix())
                    .contains(words));
            assertThat(Simulations.run(scenario(lines, "calls")).findings()).isEqualTo(result.findings());
        } else if (title.startsWith("healthy")) {
            assertThat(result.errors()).as(title).isEmpty();
            assertThat(alarms).as(title).isEmpty();
        } else {
            assertThat(ofRule).as(title).isEmpty();
        }
    }

    private static Scenario scenario(List<String> lines, String trace) {
        ObjectNode fields = (ObjectNode)
                JsonMapper.shared().readTree(marked(lines, "@ ").findFirst().orElse("{}"));
        if (!fields.has("runtime") && !fields.has("html")) {
            fields.put("html", PAGE);
        }
        String script = lines.stream()
                .skip(1)
                .filter(line -> !line.startsWith("@ ") && !line.startsWith("> "))
                .collect(Collectors.joining("\n"));
        return Scenario.fromJson(fields.put("script", script)
                .put("setup", SETUP)
                .put("trace", trace)
                .toString());
    }

    private static Stream<String> marked(List<String> lines, String mark) {
        return lines.stream().filter(line -> line.startsWith(mark)).map(line -> line.substring(mark.length()));
    }
}
