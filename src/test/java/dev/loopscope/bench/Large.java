package dev.loopscope.bench;

import dev.loopscope.bench.BesideChromium.Figures;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.Scenario;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A long loop, large pages and a built app, each of which must answer in a time that a user will wait. */
final class Large {
    private static final int PAGE_LIMIT_MS = 1_000;
    private static final int SCRIPT_LIMIT_MS = 3_000;

    /** Late enough for real Chromium to have shown the page. */
    private static final int FIRST_CLICK_MS = 2_000;

    private static final String BILLION_TURNS = """
            const start = performance.now();
            let s = 0;
            for (let i = 0; i < 1e9; i++) s += i;
            console.log(String(s));
            console.log(`took ${performance.now() - start}`);""";

    /** Reports the time from the start, and from each click, to the end of the next frame, and what a click leaves. */
    private static final String PROBE = """
            (() => {
              const afterFrame = (then) => requestAnimationFrame(() => setTimeout(then));
              const took = (since) => console.log(`took ${performance.now() - since}`);
              addEventListener("load", () => afterFrame(() => took(0)));
              addEventListener("click", (click) => afterFrame(() => {
                took(click.timeStamp);
                const { body } = document;
                console.log(`${body.querySelectorAll("*").length} elements, ${body.textContent.trim().length} characters`);
              }), true);
            })();""";

    private Large() {}

    /** The app's folder and selector are null if there is none. */
    static boolean check(BesideChromium bench, String app, String click) throws IOException {
        boolean met = true;
        for (Map.Entry<String, Figures> entry :
                bench.measure(scenarios(app, click)).entrySet()) {
            int limitMs = entry.getKey().endsWith("-page") ? PAGE_LIMIT_MS : SCRIPT_LIMIT_MS;
            met &= entry.getValue().fault() == null && entry.getValue().ourMs() <= limitMs;
        }
        return met;
    }

    static Map<String, Scenario> scenarios(String app, String click) throws IOException {
        if ((app == null) != (click == null)) {
            throw new IllegalArgumentException("--app and --click go together");
        }
        Map<String, Scenario> scenarios = new LinkedHashMap<>();
        scenarios.put("billion-turns", Scenario.ofScript(BILLION_TURNS));
        for (LargePage.Shape shape : LargePage.Shape.values()) {
            scenarios.put(shape.label() + "-page", clicking(new LargePage(shape).html(), Map.of(), LargePage.BUTTONS));
        }
        if (app != null) {
            Map<String, String> files = textFilesIn(Path.of(app));
            scenarios.put("app", clicking(Files.readString(Path.of(app, "index.html")), files, List.of(click)));
        }
        return scenarios;
    }

    private static Scenario clicking(String html, Map<String, String> files, List<String> targets) {
        return Scenario.builder()
                .setup(PROBE)
                .html(html)
                .files(files)
                .inputs(IntStream.range(0, targets.size())
                        .mapToObj(index -> Input.click(FIRST_CLICK_MS + 1_000 * index, targets.get(index)))
                        .toList())
                .build();
    }

    private static Map<String, String> textFilesIn(Path folder) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.filter(path -> path.toString().matches(".*\\.(m?js|css|json)"))
                    .toList()) {
                files.put(folder.relativize(path).toString().replace(File.separatorChar, '/'), Files.readString(path));
            }
        }
        return files;
    }
}
