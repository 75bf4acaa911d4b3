package dev.loopscope.intake;

import dev.loopscope.scenario.InvalidScenarioException;
import dev.loopscope.scenario.JsonText;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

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

    static boolean isScript(String name) {
        return SCRIPT_FILE.matcher(name).matches();
    }

    /** Whether the folder has a program, even one that {@link #in} refuses to pick. */
    static boolean isIn(Map<String, byte[]> files) {
        return doesMore(startOf(manifestIn(files))) || in(files) != null;
    }

    static @Nullable String in(Map<String, byte[]> files) {
        return Stream.concat(namedByPackage(files), USUAL_NAMES.stream())
                .filter(files::containsKey)
                .findFirst()
                .orElse(null);
    }

    /** A missing node if there is none. The run reports a broken one, as Node does, if the program depends on it. */
    private static JsonNode manifestIn(Map<String, byte[]> files) {
        byte[] content = files.get(PACKAGE);
        try {
            return content == null ? MissingNode.getInstance() : JsonText.parse(FileText.of(content));
        } catch (InvalidScenarioException broken) {
            return MissingNode.getInstance();
        }
    }

    private static String startOf(JsonNode manifest) {
        String command = textOf(manifest.path("scripts").path("start"));
        return command.isEmpty() && !manifest.isMissingNode() ? USUAL_START : command;
    }

    private static boolean doesMore(String command) {
        return RUNS_NODE.matcher(command).find() && DOES_MORE.matcher(command).find();
    }

    private static Stream<String> namedByPackage(Map<String, byte[]> files) {
        JsonNode manifest = manifestIn(files);
        return Stream.of(fileRunBy(startOf(manifest)), textOf(manifest.path("main")))
                .map(Folder::tidyName)
                .flatMap(name -> Stream.of(name, name + ".js", name + "/index.js"));
    }

    /** Empty if the command does not run Node. */
    private static String fileRunBy(String command) {
        if (!RUNS_NODE.matcher(command).find()) {
            return "";
        }
        if (doesMore(command)) {
            throw new InvalidScenarioException(
                    "scriptName",
                    "is needed in loopscope.json, since the start script in package.json does more than run one file."
                            + " Its variables, flags and other commands are not applied.");
        }
        List<String> words = List.of(command.strip().split("[\\s\"']+"));
        return words.stream().filter(ProgramFile::isScript).findFirst().orElse(words.get(words.size() - 1));
    }

    private static String textOf(JsonNode value) {
        return value.isString() ? value.asString() : "";
    }
}
