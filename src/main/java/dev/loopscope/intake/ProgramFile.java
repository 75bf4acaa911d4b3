package dev.loopscope.intake;

import dev.loopscope.scenario.InvalidScenarioException;
import dev.loopscope.scenario.JsonText;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Finds the file that a folder with no page starts from: the one that its package names, or one with a usual name. */
final class ProgramFile {
    static final String PACKAGE = "package.json";

    /** In order of preference. */
    private static final List<String> USUAL_NAMES = Stream.of("main", "index", "server", "app")
            .flatMap(stem ->
                    Stream.of(".js", ".mjs", ".cjs", ".ts", ".jsx", ".tsx").map(stem::concat))
            .toList();

    /** What npm runs where a package has no start script. */
    private static final String USUAL_START = "node server.js";

    private static final Pattern RUNS_NODE = Pattern.compile("(?:^|\\s)(?:node|nodemon|tsx|ts-node)\\s");

    /** A command that runs one file, with only such flags as change nothing that the program can see. */
    private static final Pattern RUNS_ONE_FILE = Pattern.compile(
            "\\s*+(?:node|nodemon|tsx|ts-node)"
                    + "(?:\\s++--(?:watch|inspect|trace-|max-old-space-size|enable-source-maps)\\S*+)*+\\s++([^-\\s]\\S*+)\\s*+");

    private ProgramFile() {}

    static @Nullable String in(Map<String, byte[]> files) {
        return Stream.concat(namedByPackage(files), USUAL_NAMES.stream())
                .filter(files::containsKey)
                .findFirst()
                .orElse(null);
    }

    private static Stream<String> namedByPackage(Map<String, byte[]> files) {
        byte[] content = files.get(PACKAGE);
        JsonNode manifest;
        try {
            manifest = JsonText.parse(content == null ? "{}" : FileText.of(content));
        } catch (InvalidScenarioException broken) {
            // The run reports it, as Node does, if the program depends on it.
            return Stream.empty();
        }
        String command = textOf(manifest.path("scripts").path("start"));
        Matcher start = RUNS_ONE_FILE.matcher(command.isEmpty() && content != null ? USUAL_START : command);
        if (!start.matches() && RUNS_NODE.matcher(command).find()) {
            throw new InvalidScenarioException(
                    "scriptName",
                    "is needed in loopscope.json, since the start script in package.json does more than run one file."
                            + " Its variables, flags and other commands are not applied.");
        }
        return Stream.of(start.matches() ? start.group(1) : "", textOf(manifest.path("main")))
                .map(Folder::tidyName)
                .flatMap(name -> Stream.of(name, name + ".js", name + "/index.js"));
    }

    private static String textOf(JsonNode value) {
        return value.isString() ? value.asString() : "";
    }
}
