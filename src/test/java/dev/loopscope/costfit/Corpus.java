package dev.loopscope.costfit;

import dev.loopscope.costfit.TimedProgram.Group;
import dev.loopscope.differential.BuiltApp;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** Finds the timed programs. */
final class Corpus {
    static final Path FOLDER = Path.of("src/test/resources/cost");

    private static final Path APPS = Path.of("src/test/apps");
    private static final Path LIBRARIES = Path.of("src/test/libraries");
    private static final Pattern ENTRY = Pattern.compile("(?m)^(?:  // Loads (.*)\n)?  (\\w+): ");
    private static final int ALSO_IN_NODE_EVERY = 3;
    private static final String TWO_CLICKS = """
            [{"type": "click", "target": "#go"}, {"type": "click", "target": "#go"}]""";

    private Corpus() {}

    /** The repository's own. Apps need {@code .ci/apps} and {@code .ci/apps heavy}, and libraries {@code npm ci}. */
    static List<TimedProgram> programs() {
        List<TimedProgram> all = new ArrayList<>();
        for (Path app : filesIn(APPS)) {
            if (Files.exists(app.resolve("inputs.json"))) {
                all.add(app(app.getFileName().toString(), app.resolve("dist"), "", textOf(app.resolve("inputs.json"))));
            }
        }
        for (Path page : filesIn(APPS.resolve("heavy/pages"))) {
            String name = page.getFileName().toString().replace(".jsx", "");
            all.add(app(name, APPS.resolve("heavy/dist"), "?" + name, TWO_CLICKS));
        }
        addScripts(all, "pages.js", Group.PAGES, false);
        addScripts(all, "computation.js", Group.COMPUTATION, true);
        addScripts(all, "algorithms.js", Group.COMPUTATION, true);
        addScripts(all, "application-logic.js", Group.COMPUTATION, true);
        addScripts(all, "libraries.js", Group.COMPUTATION, false);
        addScripts(all, "builtins.js", Group.BUILT_INS, true);
        addScripts(all, "hosts.js", Group.BROWSER_APIS, false);
        addScripts(all, "node.js", Group.NODE, false);
        addOperations(all);
        return all;
    }

    private static void addOperations(List<TimedProgram> all) {
        boolean inNodeToo = false;
        for (String line : textOf(FOLDER.resolve("operations.txt")).lines().toList()) {
            inNodeToo |= line.equals("# In Node too.");
            if (!line.startsWith("#")) {
                String[] parts = line.split(" \\| ", -1);
                all.add(operation(parts[0], parts, Group.OPERATIONS));
                if (inNodeToo) {
                    all.add(operation(parts[0] + TimedProgram.IN_NODE, parts, Group.OPERATIONS_IN_NODE));
                }
            }
        }
    }

    private static TimedProgram operation(String name, String[] parts, Group group) {
        String script = harness() + "const range = (n) => Array.from({ length: n }, (_, i) => i);"
                + "timeOnce(() => { " + parts[1] + " return " + (parts[2].contains("await ") ? "async " : "")
                + "() => { "
                + parts[2] + " }; });";
        return new TimedProgram(name, group, () -> scenarioOf(script, group, List.of()), null, "");
    }

    /** Built apps from elsewhere, which {@code apps.json} lists by their name, dist, query and inputs. */
    static List<TimedProgram> appsIn(Path folder) {
        return JsonMapper.shared()
                .readTree(textOf(folder.resolve("apps.json")))
                .valueStream()
                .map(app -> app(
                        app.path("name").asString(),
                        folder.resolve(app.path("dist").asString()),
                        app.path("query").asString(""),
                        app.path("inputs").toString()))
                .toList();
    }

    private static TimedProgram app(String name, Path dist, String query, String inputs) {
        Supplier<Scenario> scenario =
                () -> new BuiltApp(dist, JsonMapper.shared().readTree(inputs))
                        .scenarioAt("https://app.example/" + query).toBuilder()
                                .setup(null)
                                .build();
        return new TimedProgram(name, Group.APPS, scenario, dist, query);
    }

    private static void addScripts(List<TimedProgram> all, String file, Group group, boolean someInNode) {
        String code = textOf(FOLDER.resolve(file));
        Matcher entries = ENTRY.matcher(code.substring(code.indexOf("const programs")));
        for (int count = 0; entries.find(); count++) {
            String name = entries.group(2);
            List<String> loads = entries.group(1) == null
                    ? List.of()
                    : List.of(entries.group(1).split(" "));
            String script = textOf(LIBRARIES.resolve("inputs.js")) + harness() + code
                    + (group.hasInputs() ? "timeClicks" : "timeOnce") + "(programs." + name + ");";
            all.add(new TimedProgram(name, group, () -> scenarioOf(script, group, loads), null, ""));
            if (someInNode && count % ALSO_IN_NODE_EVERY == 0) {
                all.add(new TimedProgram(
                        name + TimedProgram.IN_NODE,
                        Group.NODE,
                        () -> scenarioOf(script, Group.NODE, loads),
                        null,
                        ""));
            }
        }
    }

    private static Scenario scenarioOf(String script, Group group, List<String> loads) {
        if (group.isInNode()) {
            return Scenario.builder().runtime(RuntimeKind.NODE).script(script).build();
        }
        Map<String, String> files = new TreeMap<>();
        StringBuilder html = new StringBuilder("<!doctype html><body>");
        for (String path : loads) {
            files.put(path, textOf(LIBRARIES.resolve("node_modules").resolve(path)));
            html.append("<script src=").append(path).append("></script>");
        }
        return Scenario.builder()
                .html(html.toString())
                .script(script)
                .files(files)
                .inputs(group.hasInputs() ? List.of(Input.click(4000, "#go"), Input.click(8000, "#go")) : List.of())
                .build();
    }

    static String harness() {
        return textOf(FOLDER.resolve("harness.js"));
    }

    static List<Path> filesIn(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String textOf(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
