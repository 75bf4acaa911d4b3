package dev.loopscope.bench;

import dev.loopscope.conformance.ConformanceCase;
import dev.loopscope.explore.ExplorationTest;
import dev.loopscope.rig.Http;
import dev.loopscope.rig.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** How long single runs take that lean on one feature. */
final class Features {
    private final Server server;

    Features(Server server) {
        this.server = server;
    }

    boolean orders() {
        String fixed = "setTimeout(() => console.log(1)); queueMicrotask(() => console.log(2))";
        double raceMs = medianMs("explorations", 10, ExplorationTest.SIX_AGAINST_SIX, "exactly 924 orders");
        double runMs = medianMs("runs", 2_000, fixed, "completed");
        return raceMs < 3_000 && medianMs("explorations", 2_000, fixed, "only this order") < 2 * runMs;
    }

    boolean freezes() {
        List<Boolean> met = List.of(
                answersWithin(100, "function spin() { queueMicrotask(spin) } spin()", "\"proven\":true"),
                answersWithin(100, "let ready; while (!ready) await null", "\"proven\":true"),
                answersWithin(100, "while (true);", "\"proven\":true"),
                answersWithin(
                        20,
                        "const end = performance.now() + 10000; while (performance.now() < end);",
                        "\"completed\""));
        return !met.contains(false);
    }

    boolean messages() {
        String script = """
                const worker = new Worker("data:text/javascript,onmessage = (e) => postMessage(e.data)");
                worker.onmessage = ({ data }) => data.n < %d ? worker.postMessage({ n: data.n + 2 }) : console.log("all");
                worker.postMessage({ n: 2 });""";
        return answersWithin(500, script.formatted(10_000), "\"all\"")
                && answersWithin(5_000, script.formatted(100_000), "\"all\"");
    }

    boolean indexedDb() {
        String script = """
                const request = indexedDB.open("notes");
                request.onupgradeneeded = () => request.result.createObjectStore("notes");
                request.onsuccess = () => {
                  const store = request.result.transaction("notes", "readwrite").objectStore("notes");
                  for (let n = 0; n < %d; n++) store.put({ n, text: "note" }, n);
                  store.transaction.oncomplete = () => console.log("all");
                };""";
        return answersWithin(500, script.formatted(10_000), "\"all\"")
                && answersWithin(5_000, script.formatted(100_000), "\"all\"");
    }

    /** The two take turns, so that both see the same machine. The first half of the runs only warms up. */
    boolean typeScript(int runs) throws IOException {
        List<String> twins = List.of(
                Files.readString(Path.of("src/test/resources/typescript/orders.ts")),
                Files.readString(Path.of("src/test/resources/typescript/orders.js")));
        List<Tally> tallies = List.of(new Tally(), new Tally());
        try (Http http = server.connect()) {
            for (int i = 0; i < runs; i++) {
                long start = System.nanoTime();
                String body =
                        http.run(twins.get(i % 2) + "// " + Load.neverSeen()).body();
                if (i >= runs / 2) {
                    tallies.get(i % 2).add(System.nanoTime() - start, body.contains("total 250") ? null : body);
                }
            }
        }
        double ratio = tallies.get(0).percentileMs(50) / tallies.get(1).percentileMs(50);
        System.out.printf(
                "TypeScript: %s%nJavaScript: %s%nRatio of medians: %.2f%n", tallies.get(0), tallies.get(1), ratio);
        return tallies.stream().allMatch(Tally::allRight) && ratio <= 3;
    }

    boolean heavy() throws IOException {
        boolean met = true;
        try (Http http = server.connect()) {
            for (ConformanceCase cost : ConformanceCase.all()) {
                if (cost.name().startsWith("cost/")) {
                    String scenario = cost.json().get("scenario").toString();
                    met &= Timings.runMs(http, cost.name(), scenario, 3)
                            < (cost.name().contains("empty") ? 50 : 2_000);
                }
            }
            for (JsonNode lesson : http.get("/api/v1/examples").json().get("examples")) {
                String name = lesson.get("name").asString();
                JsonNode scenario = http.get("/api/v1/examples/" + name).json().get("scenario");
                met &= Timings.runMs(http, name, scenario.toString(), 7) < (name.contains("search") ? 1_000 : 50);
            }
            for (String search : List.of("search-renders-every-match", "search-sliced-guarded-capped")) {
                String scenario = Files.readString(Path.of("src/test/resources/scenarios", search + ".json"));
                met &= Timings.runMs(http, search, scenario, 7) < 1_000;
            }
        }
        return met;
    }

    private boolean answersWithin(int limitMs, String script, String expected) {
        return medianMs("runs", 50, script, expected) < limitMs;
    }

    /** Not a number if any answer lacks the expected text. */
    private double medianMs(String endpoint, int times, String script, String expected) {
        try (Http http = server.connect()) {
            return Timings.medianMs(script + "\n  " + endpoint, times, () -> {
                String scenario = Http.scenarioOf(script + " // " + Load.neverSeen());
                String body =
                        http.post("/api/v1/" + endpoint, scenario, Http.JSON).body();
                return body.contains(expected) ? null : body;
            });
        }
    }
}
