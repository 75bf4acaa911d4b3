package dev.loopscope.differential;

import dev.loopscope.scenario.Scenario;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The folder that a bundler made, and what a user does in it.
 *
 * @param inputs as in a scenario, but with no times: each comes when the page has come to rest
 */
public record BuiltApp(Path dist, JsonNode inputs) {

    /** Gives the page as lines of text, and changes nothing. */
    static final String PAGE_READER = Grammar.resource("read-page.js");

    /** Begins the console entry that holds the final page. */
    static final String PAGE_MARK = "The page at the end:\n";

    private static final int STEP_MS = 4000;

    static BuiltApp read(Path dist, Path inputs) {
        if (!Files.exists(dist.resolve("index.html"))) {
            throw new IllegalArgumentException(dist + " has no index.html");
        }
        return new BuiltApp(dist, JsonMapper.shared().readTree(textOf(inputs)));
    }

    /** The folder's files, unchanged. Its {@code setup} only prints the page, a while after the last input. */
    public Scenario scenarioAt(String url) {
        int endMs = (inputs.size() + 1) * STEP_MS;
        ObjectNode json = JsonMapper.shared()
                .createObjectNode()
                .put("url", url)
                .put("html", textOf(dist.resolve("index.html")))
                .put("untilMs", endMs + STEP_MS)
                .put("trace", "none")
                .put("setup", printerAt(endMs));
        ArrayNode timed = json.putArray("inputs");
        inputs.forEach(input -> timed.add(((ObjectNode) input.deepCopy()).put("atMs", (timed.size() + 1) * STEP_MS)));
        ObjectNode files = json.putObject("files");
        try (Stream<Path> paths = Files.walk(dist)) {
            paths.filter(path -> Files.isRegularFile(path) && !path.equals(dist.resolve("index.html")))
                    .sorted()
                    .forEach(path -> files.put(dist.relativize(path).toString().replace('\\', '/'), textOf(path)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Scenario.fromJson(json.toString());
    }

    /** It asks for a frame first, as the wait in Chromium does, and uses functions that the app has not yet replaced. */
    private static String printerAt(int ms) {
        return """
                setTimeout(requestAnimationFrame, %d, () => {});
                setTimeout((print) => print(`%s${(%s)()}`), %d, console.log);""".formatted(ms - STEP_MS / 2, PAGE_MARK, PAGE_READER, ms);
    }

    private static String textOf(Path file) {
        try {
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
