package dev.loopscope.intake;

import dev.loopscope.scenario.InvalidScenarioException;
import dev.loopscope.scenario.JsonText;
import java.util.List;
import java.util.Map;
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

    /** A variable, another command, or a flag that loads more. */
    private static final Pattern DOES_MORE =
            Pattern.compile("(?:^|\\s)(?:\\w+=|-r\\s|--(?:env-file|require|import|loader))|[&|;]");

    private static final Pattern SCRIPT_FILE = Pattern.compile(".*\\.[cm]?[jt]sx?");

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
        String start = fileRunBy(command.isEmpty() && content != null ? USUAL_START : command);
        return Stream.of(start, textOf(manifest.path("main")))
                .map(Folder::tidyName)
                .flatMap(name -> Stream.of(name, name + ".js", name + "/index.js"));
    }

    /** Empty if the command does not run Node. */
    private static String fileRunBy(String command) {
        if (!RUNS_NODE.matcher(command).find()) {
            return "";
        }
        if (DOES_MORE.matcher(command).find()) {
            throw new InvalidScenarioException(
                    "scriptName",
                    "is needed in loopscope.json, since the start script in package.json does more than run one file."
                            + " Its variables, flags and other commands are not applied.");
        }
        List<String> words = List.of(command.strip().split("[\\s\"']+"));
        return words.stream().filter(SCRIPT_FILE.asMatchPredicate()).findFirst().orElse(words.get(words.size() - 1));
    }

    private static String textOf(JsonNode value) {
        return value.isString() ? value.asString() : "";
    }
}
