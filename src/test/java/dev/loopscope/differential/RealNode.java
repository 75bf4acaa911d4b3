package dev.loopscope.differential;

import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** The Node that {@code NODE_BIN} names, or else the one on the PATH. */
final class RealNode implements RealEngine {

    private static final int TIME_LIMIT_SECONDS = 60;

    private final String program = System.getenv().getOrDefault("NODE_BIN", "node");

    @Override
    public String version() {
        try (Scratch folder = new Scratch()) {
            return "Node " + outputOf(folder, "--version").strip();
        }
    }

    @Override
    public List<String> runAlone(Scenario scenario, int quietMs) {
        try (Scratch folder = new Scratch()) {
            String main = Boolean.TRUE.equals(scenario.module()) ? "main.mjs" : "main.js";
            scenario.files().forEach(folder::write);
            folder.write(main, scenario.script());
            return outputOf(folder, main).lines().toList();
        }
    }

    @Override
    public List<List<String>> runMany(List<Scenario> programs, List<List<String>> expectedLines) {
        // Only a fresh process starts a main module, or has no stale handle to drain the ticks that a throw left.
        Predicate<Scenario> needsProcess = program ->
                Boolean.TRUE.equals(program.module()) || program.script().contains("nextTick(() => { throw");
        try (Scratch folder = new Scratch()) {
            folder.write("many.cjs", Grammar.resource("many-in-node.cjs"));
            folder.write(
                    "scripts.json",
                    JsonMapper.shared()
                            .writeValueAsString(programs.stream()
                                    .filter(needsProcess.negate())
                                    .map(Scenario::script)
                                    .toList()));
            Iterator<List<String>> shared = RealEngine.logsIn(
                            JsonMapper.shared().readTree(outputOf(folder, "many.cjs", "scripts.json")))
                    .iterator();
            return programs.stream()
                    .map(program -> needsProcess.test(program) ? runAlone(program, 0) : shared.next())
                    .toList();
        }
    }

    /** False too if there is no Node. Other versions print and order some things differently. */
    boolean isVersion24() {
        try {
            return version().startsWith("Node v24.");
        } catch (IllegalStateException missing) {
            return false;
        }
    }

    /** The text of each {@code console.log} of each program. A browser's program runs as a classic script. */
    List<List<String>> runInFreshContexts(List<Scenario> programs) {
        List<Map<String, Object>> input = programs.stream()
                .map(program -> Map.<String, Object>of(
                        "script", program.script(), "commonJs", program.runtime() == RuntimeKind.NODE))
                .toList();
        try (Scratch folder = new Scratch()) {
            folder.write("run.cjs", Grammar.resource("in-fresh-contexts.cjs"));
            folder.write("programs.json", JsonMapper.shared().writeValueAsString(input));
            return RealEngine.logsIn(JsonMapper.shared().readTree(outputOf(folder, "run.cjs", "programs.json")));
        }
    }

    @Override
    public void close() {}

    private String outputOf(Scratch folder, String... arguments) {
        try (Scratch output = new Scratch()) {
            Path printed = output.path.resolve("stdout");
            Process process = new ProcessBuilder(Stream.concat(Stream.of(program), Stream.of(arguments))
                            .toList())
                    .directory(folder.path.toFile())
                    .redirectOutput(printed.toFile())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            if (!process.waitFor(TIME_LIMIT_SECONDS, TimeUnit.SECONDS)) {
                process.destroyForcibly();
                throw new IllegalStateException("Node was still running after " + TIME_LIMIT_SECONDS + " s");
            }
            return Files.readString(printed);
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException("Could not run " + program + ". Set NODE_BIN to Node 24.", e);
        }
    }
}
