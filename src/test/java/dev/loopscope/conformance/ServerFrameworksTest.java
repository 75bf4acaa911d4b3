package dev.loopscope.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.loopscope.result.ConsoleEntry;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Server libraries, unchanged, from {@code files}. Each program in {@code src/test/servers/programs} calls its own
 * server, and the text file beside it is what Node 24 printed. Without {@code npm ci} in that folder these are skipped.
 */
class ServerFrameworksTest {
    private static final Path ROOT = Path.of("src/test/servers");

    @ParameterizedTest
    @ValueSource(strings = {"express", "fastify", "koa", "pino", "ws"})
    void answersAsInNode(String library) throws IOException {
        assumeTrue(Files.exists(ROOT.resolve("node_modules")), "needs npm ci in " + ROOT);
        Map<String, String> files = new TreeMap<>(Map.of("ask.js", program("ask.js")));
        addPackage(
                library,
                JsonMapper.shared().readTree(ROOT.resolve("package-lock.json")).get("packages"),
                files);

        Result result = Simulations.run(Scenario.builder()
                .runtime(RuntimeKind.NODE)
                .script(program(library + ".js"))
                .files(files)
                .build());

        assertThat(result.errors()).isEmpty();
        assertThat(result.outcome().departures()).isEmpty();
        assertThat(result.outcome().status()).isEqualTo(Status.COMPLETED);
        assertThat(result.console())
                .map(ConsoleEntry::text)
                .isEqualTo(program(library + ".txt").lines().toList());
    }

    private static String program(String name) throws IOException {
        return Files.readString(ROOT.resolve("programs").resolve(name));
    }

    /** Adds every version of it that is installed, and all that those depend on. */
    private static void addPackage(String name, JsonNode packages, Map<String, String> files) throws IOException {
        for (String folder : packages.propertyNames()) {
            if (folder.endsWith("node_modules/" + name) && files.putIfAbsent(folder + "/.added", "") == null) {
                try (Stream<Path> all = Files.walk(ROOT.resolve(folder))) {
                    for (Path file : all.filter(ServerFrameworksTest::isCode).toList()) {
                        files.put(ROOT.relativize(file).toString(), Files.readString(file));
                    }
                }
                for (String dependency :
                        packages.get(folder).path("dependencies").propertyNames()) {
                    addPackage(dependency, packages, files);
                }
            }
        }
    }

    private static boolean isCode(Path file) {
        String path = ROOT.relativize(file).toString();
        return Files.isRegularFile(file) && path.matches(".*\\.([cm]?js|json)") && !path.contains("/test/");
    }
}
