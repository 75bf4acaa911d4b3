package dev.loopscope.bench;

import dev.loopscope.differential.RealEngine;
import dev.loopscope.rig.Http;
import dev.loopscope.rig.Http.Answer;
import dev.loopscope.rig.Server;
import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.DoubleStream;
import tools.jackson.databind.json.JsonMapper;

/**
 * Runs scenarios in real Chromium and in the service, which must print the same. Our time is that of the whole request.
 * Chromium's is only the sum of what the scenario reports in lines of the form "took MILLISECONDS".
 */
final class BesideChromium {
    private static final String TOOK = "took ";
    private static final int CHROMIUM_RUNS = 3;
    private static final int QUIET_MS = 1_000;

    /** Both times are medians. The fault is null if every run completed and printed what Chromium did. */
    record Figures(double ourMs, double chromiumMs, String fault) {
        double ratio() {
            return ourMs / chromiumMs;
        }
    }

    private final Server server;
    private final int runs;
    private final String wantedNames;

    BesideChromium(Server server, int runs, String wantedNames) {
        this.server = server;
        this.runs = runs;
        this.wantedNames = wantedNames;
    }

    /** Prints a line for each wanted scenario. Chromium goes first and is closed, so the two never share the cores. */
    Map<String, Figures> measure(Map<String, Scenario> scenarios) {
        Map<String, List<List<String>>> printed = new LinkedHashMap<>();
        try (RealEngine chromium = RealEngine.start(RuntimeKind.BROWSER)) {
            System.out.println("Beside " + chromium.version());
            scenarios.forEach((name, scenario) -> {
                for (int i = 0; i < CHROMIUM_RUNS && name.matches(wantedNames); i++) {
                    printed.computeIfAbsent(name, unused -> new ArrayList<>())
                            .add(chromium.runAlone(scenario, QUIET_MS));
                }
            });
        }
        if (printed.isEmpty()) {
            throw new IllegalArgumentException("--only matches none of " + scenarios.keySet());
        }
        Map<String, Figures> figures = new LinkedHashMap<>();
        printed.forEach((name, lines) -> figures.put(name, measure(name, scenarios.get(name), lines)));
        return figures;
    }

    static double median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    private Figures measure(String name, Scenario scenario, List<List<String>> inChromium) {
        List<String> expected = withoutTimes(inChromium.get(0));
        String fault = expected.isEmpty() ? "Chromium printed nothing" : null;
        String body = JsonMapper.shared().writeValueAsString(scenario);
        double[] ourMs = new double[runs];
        try (Http http = server.connect()) {
            for (int i = 0; i < runs; i++) {
                long start = System.nanoTime();
                Answer answer = http.post("/api/v1/runs?name=" + Load.neverSeen(), body, Http.JSON);
                ourMs[i] = (System.nanoTime() - start) / 1e6;
                fault = fault == null ? faultIn(answer, expected) : fault;
            }
        }
        Figures figures = new Figures(
                median(DoubleStream.of(ourMs)),
                median(inChromium.stream().mapToDouble(BesideChromium::reportedMs)),
                fault);
        System.out.printf(
                Locale.ROOT,
                "%-16s %,7.0f ms (first %,7.0f), Chromium %,5.0f ms: %6.1fx%s%n",
                name,
                figures.ourMs(),
                ourMs[0],
                figures.chromiumMs(),
                figures.ratio(),
                fault == null ? "" : "  FAILED: " + fault);
        return figures;
    }

    private static String faultIn(Answer answer, List<String> expected) {
        if (answer.status() != 200) {
            return answer.body();
        }
        if (!answer.text("/outcome/status").equals("completed")) {
            return answer.text("/outcome/status") + ": " + answer.text("/outcome/message");
        }
        List<String> lines = withoutTimes(answer.console());
        return lines.equals(expected) ? null : "printed " + lines + " where Chromium printed " + expected;
    }

    private static List<String> withoutTimes(List<String> lines) {
        return lines.stream().filter(line -> !line.startsWith(TOOK)).toList();
    }

    private static double reportedMs(List<String> lines) {
        return lines.stream()
                .filter(line -> line.startsWith(TOOK))
                .mapToDouble(line -> Double.parseDouble(line.substring(TOOK.length())))
                .sum();
    }
}
