package dev.loopscope.differential;

import dev.loopscope.conformance.ConformanceCase;
import dev.loopscope.scenario.RuntimeKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** The command that compares Loopscope with real Chromium and Node. */
public final class Differential {

    private static final String USAGE = """
            Usage: .ci/differential browser|node|sockets|http|zlib [--programs=200] [--seed=1] [--out=target/differential] [--usual]
                     Runs seeded random programs there and here, and shrinks each disagreement to a case in --out.
                     The last three are conversations in Node, which listens on loopback only.
                     --usual also reports an allowed order that the engine always gives and that is not our usual one.
                   .ci/differential programs [--programs=200] [--seed=1]
                     Runs seeded programs from the whole language with shortcuts, without them and in Node 24.
                     Prints each program that differs, and shrinks the first five.
                   .ci/differential scenes [--programs=20] [--seed=1]
                     Hit tests and clicks seeded heaps of boxes in Chromium and here, and prints each scene that differs.
                   .ci/differential layouts [--programs=500] [--seed=1]
                     Measures seeded nests of boxes in Chromium and here, and prints each that differs with no finding.
                   .ci/differential apps FOLDER...
                     Runs built apps there and here, and prints how they differ. Each folder holds a dist folder and an
                     inputs.json, as those in src/test/apps do.
                   .ci/differential record [--runs=5] CASE_OR_FOLDER...
                     Records the console of each case afresh, but for model-labelled and timed ones.
            NODE_BIN and CHROMIUM name the programs, where they are not node and chromium on the PATH.""";

    private final Map<String, String> options = new HashMap<>();
    private final List<String> words = new ArrayList<>();

    private Differential(String[] arguments) {
        for (String argument : arguments) {
            if (argument.matches("--((programs|seed|runs)=[1-9]\\d{0,8}|out=.+|usual)")) {
                String[] parts = argument.substring(2).split("=", 2);
                options.put(parts[0], parts[parts.length - 1]);
            } else {
                words.add(argument);
            }
        }
    }

    public static void main(String[] args) throws IOException {
        System.exit(new Differential(args).run());
    }

    private int run() throws IOException {
        boolean isTopic = words.size() == 1 && Grammar.TOPICS.contains(words.get(0));
        if (isTopic || words.equals(List.of("browser")) || words.equals(List.of("node"))) {
            RuntimeKind runtime = words.contains("browser") ? RuntimeKind.BROWSER : RuntimeKind.NODE;
            Grammar grammar = isTopic ? new Grammar(words.get(0)) : new Grammar(runtime);
            try (RealEngine engine = RealEngine.start(runtime)) {
                Path folder = Path.of(options.getOrDefault("out", "target/differential"));
                Fuzzing fuzzing = new Fuzzing(grammar, engine, folder, options.containsKey("usual"));
                return fuzzing.run(number("seed", 1), number("programs", 200)) ? 0 : 1;
            }
        }
        if (words.equals(List.of("scenes"))) {
            try (RealEngine chromium = new RealChromium()) {
                return Scenes.compare(chromium, number("seed", 1), number("programs", 20)) ? 0 : 1;
            }
        }
        if (words.equals(List.of("layouts"))) {
            try (RealEngine chromium = new RealChromium()) {
                return Layouts.compare(chromium, number("seed", 1), number("programs", 500)) ? 0 : 1;
            }
        }
        if (words.equals(List.of("programs"))) {
            return comparePrograms();
        }
        if (words.size() > 1 && words.get(0).equals("apps")) {
            return compareApps() ? 0 : 1;
        }
        if (words.size() > 1
                && words.get(0).equals("record")
                && words.stream().noneMatch(word -> word.startsWith("--"))) {
            return recordAll() ? 0 : 1;
        }
        System.err.println(USAGE);
        return 2;
    }

    private int comparePrograms() {
        RealNode node = new RealNode();
        if (!node.isVersion24()) {
            System.err.println("This needs Node 24. Set NODE_BIN to it.");
            return 2;
        }
        return new ThreeWays(node).report(number("seed", 1), number("programs", 200)) ? 0 : 1;
    }

    private boolean compareApps() {
        boolean allMatch = true;
        try (RealChromium chromium = new RealChromium()) {
            for (String folder : words.subList(1, words.size())) {
                List<String> faults = AppComparison.faultsIn(Path.of(folder), chromium);
                System.out.println(folder + (faults.isEmpty() ? " matches." : " differs."));
                faults.forEach(System.out::println);
                allMatch &= faults.isEmpty();
            }
        }
        return allMatch;
    }

    private boolean recordAll() throws IOException {
        Map<RuntimeKind, RealEngine> engines = new EnumMap<>(RuntimeKind.class);
        boolean recorded = true;
        try {
            for (String word : words.subList(1, words.size())) {
                try (Stream<Path> files = Files.walk(Path.of(word))) {
                    for (Path file : files.filter(path -> path.toString().endsWith(".json"))
                            .sorted()
                            .toList()) {
                        recorded &= record(file, engines);
                    }
                }
            }
        } finally {
            engines.values().forEach(RealEngine::close);
        }
        return recorded;
    }

    private boolean record(Path file, Map<RuntimeKind, RealEngine> engines) throws IOException {
        ConformanceCase before = ConformanceCase.read(file.toAbsolutePath());
        if (before.json().has("labelled") || before.json().path("timing").asBoolean()) {
            System.out.println(file + ": left as it is");
            return true;
        }
        try {
            RuntimeKind runtime = Objects.requireNonNullElse(before.scenario().runtime(), RuntimeKind.BROWSER);
            RealEngine engine = engines.computeIfAbsent(runtime, RealEngine::start);
            List<List<String>> orders =
                    Recording.record((ObjectNode) before.json().deepCopy(), engine, number("runs", 5), file);
            System.out.println(
                    file + (before.recordedOrders().containsAll(orders) ? ": as before" : ": has a new order"));
            return true;
        } catch (RuntimeException e) {
            System.out.println(file + ": failed. " + e.getMessage());
            return false;
        }
    }

    private int number(String name, int usual) {
        return options.containsKey(name) ? Integer.parseInt(options.get(name)) : usual;
    }
}
