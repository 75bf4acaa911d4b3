package dev.loopscope.bench;

import dev.loopscope.conformance.ConformanceCase;
import dev.loopscope.rig.Http;
import dev.loopscope.rig.Http.Answer;
import dev.loopscope.rig.Server;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The speed of each interface beside single runs, of heavy programs, and of growth. */
final class Speeds {
    private static final int BATCH = 200;

    /** Each repeats its part N times. */
    private static final Map<String, String> GROWING = new TreeMap<>(Map.of(
            "timers", "for (let i = 0; i < N; i++) setTimeout(() => {}, i % 100);",
            "microtasks", "for (let i = 0; i < N; i++) Promise.resolve(i).then(() => {});",
            "DOM nodes", "for (let i = 0; i < N; i++) document.body.append(document.createElement('p'));",
            "listeners",
                    "for (let i = 0; i < N; i++) addEventListener('ping', () => i); dispatchEvent(new Event('ping'));",
            "console lines", "for (let i = 0; i < N; i++) console.log('line', i);"));

    private final Server server;

    Speeds(Server server) {
        this.server = server;
    }

    boolean batch(Duration length) throws InterruptedException {
        long single = Load.ofSmallScripts(server, 16).stopAfter(length).count() / length.toSeconds();
        Tally batches = new Load(server, 2, http -> {
                    String scenarios =
                            Stream.generate(Load::smallScenario).limit(BATCH).collect(Collectors.joining(","));
                    return faultOf(http.post("/api/v1/runs/batch", "{\"scenarios\":[" + scenarios + "]}", Http.JSON));
                })
                .stopAfter(length);
        long batched = (long) batches.count() * BATCH / length.toSeconds();
        System.out.printf("%,d runs a second in batches of %d, and %,d singly: %s%n", batched, BATCH, single, batches);
        return batches.allRight() && batched >= 1.5 * single;
    }

    boolean cached(Duration length) throws InterruptedException {
        String scenario = Load.smallScenario();
        Tally tally =
                new Load(server, 16, http -> faultOf(http.post("/api/v1/runs", scenario, Http.JSON))).stopAfter(length);
        System.out.printf("%,d repeated runs a second: %s%n", tally.count() / length.toSeconds(), tally);
        return tally.allRight();
    }

    /** The service must have only just started. */
    boolean start() throws InterruptedException {
        try (Http http = server.connect()) {
            http.run("console.log(1)");
        }
        long firstMs = Duration.between(server.process().info().startInstant().orElseThrow(), Instant.now())
                .toMillis();
        List<Integer> rates = new ArrayList<>();
        while (rates.size() < 16) {
            rates.add(Load.ofSmallScripts(server, 16)
                            .stopAfter(Duration.ofSeconds(5))
                            .count()
                    / 5);
        }
        System.out.printf("First answer after %,d ms. Runs a second, in each 5 s after that: %s%n", firstMs, rates);
        return firstMs < 8_000 && 2 * rates.get(3) >= Collections.max(rates);
    }

    boolean heavy() {
        boolean met = true;
        try (Http http = server.connect()) {
            for (ConformanceCase cost : ConformanceCase.all()) {
                if (cost.name().startsWith("cost/")) {
                    met &= medianMs(
                                    http,
                                    cost.name(),
                                    "runs?",
                                    cost.json().get("scenario").toString(),
                                    3)
                            < (cost.name().contains("empty") ? 50 : 2_000);
                }
            }
            for (JsonNode lesson : http.get("/api/v1/examples").json().get("examples")) {
                String name = lesson.get("name").asString();
                String scenario = http.get("/api/v1/examples/" + name)
                        .json()
                        .get("scenario")
                        .toString();
                met &= medianMs(http, name, "runs?", scenario, 7) < (name.contains("search") ? 1_000 : 50);
            }
            for (String search : List.of("search-renders-every-match", "search-sliced-guarded-capped")) {
                met &= medianMs(http, search, "runs?", read("src/test/resources/scenarios/" + search + ".json"), 7)
                        < 1_000;
            }
        }
        return met;
    }

    /** Ten times the size may take twenty times as long, which leaves room for the collector. */
    boolean growth() {
        Map<String, IntFunction<String>> bodies = new LinkedHashMap<>();
        GROWING.forEach(
                (name, script) -> bodies.put(name, size -> Http.scenarioOf(script.replace("< N", "< " + size))));
        bodies.put("source lines", size -> Http.scenarioOf("var x = 0;\n" + "x += 1;\n".repeat(size)));
        bodies.put(
                "keys typed / 100",
                size ->
                        "{\"html\":\"<input>\",\"inputs\":[{\"atMs\":1,\"type\":\"type\",\"target\":\"input\",\"intervalMs\":20,\"text\":\""
                                + "a".repeat(size / 100) + "\"}]}");
        bodies.put(
                "trace steps",
                size -> "{\"trace\":\"statements\",\"limits\":{\"traceEntries\":" + size
                        + "},\"script\":\"for (let i = 0, a = []; i < " + size / 4 + "; i++) a[0] = i\"}");
        boolean met = true;
        try (Http http = server.connect()) {
            for (Map.Entry<String, IntFunction<String>> body : bodies.entrySet()) {
                double large = medianMs(
                        http,
                        body.getKey() + ", 100,000",
                        "runs?",
                        body.getValue().apply(100_000),
                        5);
                met &= large
                        < 20
                                * medianMs(
                                        http,
                                        body.getKey() + ", 10,000",
                                        "runs?",
                                        body.getValue().apply(10_000),
                                        5);
            }
            for (String form : List.of("json", "text", "svg", "chrome-trace")) {
                met &= medianMs(
                                http,
                                form + ", 10,000 timers",
                                "runs?format=" + form + "&",
                                bodies.get("timers").apply(10_000),
                                7)
                        < 1_000;
            }
        }
        return met;
    }

    /** A name of its own keeps each run from the cache. Not a number if any run fails or passes a limit. */
    private static double medianMs(Http http, String label, String endpoint, String scenario, int times) {
        Tally tally = new Tally();
        for (int i = 0; i < times; i++) {
            long start = System.nanoTime();
            Answer answer = http.post("/api/v1/" + endpoint + "name=" + Load.neverSeen(), scenario, Http.JSON);
            tally.add(System.nanoTime() - start, faultOf(answer));
        }
        System.out.println(label + ": " + tally);
        return tally.allRight() ? tally.percentileMs(50) : Double.NaN;
    }

    private static String faultOf(Answer answer) {
        return answer.status() == 200 && !answer.body().contains("limit-exceeded") ? null : answer.body();
    }

    private static String read(String file) {
        try {
            return Files.readString(Path.of(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
