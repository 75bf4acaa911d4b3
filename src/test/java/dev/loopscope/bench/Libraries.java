package dev.loopscope.bench;

import dev.loopscope.bench.BesideChromium.Figures;
import dev.loopscope.scenario.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Real npm libraries at work. The first line of each program names the files that it loads. */
final class Libraries {
    private static final Path FOLDER = Path.of("src/test/libraries");
    private static final String LOADS = "// Loads ";
    private static final double TARGET_RATIO = 20;

    private Libraries() {}

    static boolean check(BesideChromium bench) throws IOException {
        Collection<Figures> all = bench.measure(scenarios()).values();
        long right = all.stream().filter(figures -> figures.fault() == null).count();
        // A run that was cut short must not count as a quick one.
        double median = BesideChromium.median(all.stream()
                .mapToDouble(figures -> figures.fault() == null ? figures.ratio() : Double.POSITIVE_INFINITY));
        System.out.printf(
                Locale.ROOT,
                "%d of %d finish and print what Chromium prints. The median is %.1f times Chromium's time.%n",
                right,
                all.size(),
                median);
        return right == all.size() && median <= TARGET_RATIO;
    }

    static Map<String, Scenario> scenarios() throws IOException {
        Map<String, Scenario> scenarios = new TreeMap<>();
        try (Stream<Path> programs = Files.list(FOLDER.resolve("programs"))) {
            for (Path program : programs.toList()) {
                scenarios.put(program.getFileName().toString().replace(".js", ""), pageFor(Files.readString(program)));
            }
        }
        return scenarios;
    }

    private static Scenario pageFor(String program) throws IOException {
        Map<String, String> files = new TreeMap<>(Map.of("inputs.js", Files.readString(FOLDER.resolve("inputs.js"))));
        StringBuilder html = new StringBuilder("<script src=inputs.js></script>");
        for (String path :
                program.substring(LOADS.length(), program.indexOf('\n')).split(" ", -1)) {
            files.put(path, Files.readString(FOLDER.resolve("node_modules").resolve(path)));
            // A program imports a module by itself.
            html.append(path.endsWith(".mjs") ? "" : "<script src=" + path + "></script>");
        }
        return Scenario.builder()
                .html(html.toString())
                .script(program)
                .files(files)
                .build();
    }
}
