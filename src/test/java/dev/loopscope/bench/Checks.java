package dev.loopscope.bench;

import dev.loopscope.explore.ExplorationTest;
import dev.loopscope.rig.Cases;
import dev.loopscope.rig.Http;
import dev.loopscope.rig.Http.Answer;
import dev.loopscope.rig.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/** The benchmarks of one service. Each prints its figures, and returns whether they meet the project's target. */
final class Checks {
    private final Server server;

    Checks(Server server) {
        this.server = server;
    }

    void warmUp(Duration length) throws InterruptedException {
        System.out.println("Warm-up: " + Load.ofSmallScripts(server, 16).stopAfter(length));
    }

    boolean throughput(Duration length) throws InterruptedException {
        Tally tally = Load.ofSmallScripts(server, 16).stopAfter(length);
        System.out.printf("%,d never-seen runs a second: %s%n", tally.count() / length.toSeconds(), tally);
        return tally.allRight();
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

    /** Each run has a name of its own, which keeps it from the cache and is no part of the result. */
    boolean repeat(int runs) throws IOException, InterruptedException {
        String scenario = Files.readString(Path.of("http-examples/scenarios/slow-search.json"));
        Set<String> answers = ConcurrentHashMap.newKeySet();
        Load load = new Load(server, 8, http -> {
            Answer answer = http.post("/api/v1/runs?name=" + Load.neverSeen(), scenario);
            answers.add(answer.body());
            return answer.status() == 200 ? null : answer.body();
        });
        waitForRuns(load, runs);
        Tally tally = load.stopAfter(Duration.ZERO);
        System.out.println(answers.size() + " distinct answers: " + tally);
        return answers.size() == 1 && tally.allRight();
    }

    /** All clients share one address and name no user, and no runaway is sent twice: the hardest case for the lanes. */
    boolean mixed(Duration length) throws IOException, InterruptedException {
        List<String> runaways = Cases.scenarios("runaway");
        Load heavy = new Load(server, 4, http -> {
            String scenario = runaways.get(ThreadLocalRandom.current().nextInt(runaways.size()));
            Answer answer = http.post("/api/v1/runs?seed=" + Load.neverSeen(), scenario);
            return answer.status() == 200 ? null : answer.body();
        });
        Tally small = Load.ofSmallScripts(server, 8).stopAfter(length);
        System.out.println("Small scripts: " + small);
        System.out.println("Runaways: " + heavy.stopAfter(Duration.ZERO));
        return small.allRight() && small.percentileMs(99) < 100;
    }

    /** Flat means that the second half adds under 5%. It reads /proc, so it needs Linux. */
    boolean memory(int runs) throws IOException, InterruptedException {
        Load load = Load.ofSmallScripts(server, 16);
        List<Long> megabytes = new ArrayList<>();
        for (int tenth = 1; tenth <= 10; tenth++) {
            waitForRuns(load, runs / 10 * tenth);
            megabytes.add(residentMegabytes());
        }
        Tally tally = load.stopAfter(Duration.ZERO);
        System.out.println(tally + "\nResident MB of the service and its workers, after each tenth: " + megabytes);
        return tally.allRight() && Collections.max(megabytes) < 1_500 && megabytes.get(9) < 1.05 * megabytes.get(4);
    }

    /** Every other kill takes the busiest worker, and the rest take one at random. */
    boolean kills(Duration length) throws InterruptedException {
        Load load = Load.ofSmallScripts(server, 8);
        Random random = new Random(1);
        long kills = length.toSeconds() / 5;
        for (int i = 0; i < kills; i++) {
            Thread.sleep(5_000);
            List<ProcessHandle> workers = server.process()
                    .children()
                    .sorted(Comparator.comparing(
                            worker -> worker.info().totalCpuDuration().orElse(Duration.ZERO)))
                    .toList();
            workers.get(i % 2 == 0 ? workers.size() - 1 : random.nextInt(workers.size()))
                    .destroyForcibly();
        }
        Tally tally = load.stopAfter(Duration.ofSeconds(2));
        System.out.println(kills + " workers killed: " + tally);
        return tally.allRight();
    }

    private boolean answersWithin(int limitMs, String script, String expected) {
        return medianMs("runs", 50, script, expected) < limitMs;
    }

    /** Not a number if any answer lacks the expected text. */
    private double medianMs(String endpoint, int times, String script, String expected) {
        Tally tally = new Tally();
        try (Http http = server.connect()) {
            for (int i = 0; i < times; i++) {
                long start = System.nanoTime();
                String body = http.post(
                                "/api/v1/" + endpoint, Http.scenarioOf(script + " // " + Load.neverSeen()), Http.JSON)
                        .body();
                tally.add(System.nanoTime() - start, body.contains(expected) ? null : body);
            }
        }
        System.out.println(script + "\n  " + endpoint + ": " + tally);
        return tally.allRight() ? tally.percentileMs(50) : Double.NaN;
    }

    private static void waitForRuns(Load load, int runs) throws InterruptedException {
        while (load.tally.count() < runs) {
            Thread.sleep(50);
        }
    }

    private long residentMegabytes() throws IOException {
        long kilobytes = 0;
        for (ProcessHandle process : Stream.concat(
                        Stream.of(server.process()), server.process().children())
                .toList()) {
            String status = Files.readString(Path.of("/proc", String.valueOf(process.pid()), "status"));
            kilobytes += Long.parseLong(status.replaceFirst("(?s).*VmRSS:\\s*(\\d+).*", "$1"));
        }
        return kilobytes / 1024;
    }
}
