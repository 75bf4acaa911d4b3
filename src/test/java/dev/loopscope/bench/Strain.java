package dev.loopscope.bench;

import dev.loopscope.rig.Cases;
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

/** What a service does under long load, runaways and kills. */
final class Strain {
    private final Server server;

    Strain(Server server) {
        this.server = server;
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

    /** All clients share one address and name no user, and no runaway is sent twice: the hardest case for the scheduler. */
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
            megabytes.add(Timings.residentMegabytes(server.process()));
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

    private static void waitForRuns(Load load, int runs) throws InterruptedException {
        while (load.tally.count() < runs) {
            Thread.sleep(50);
        }
    }
}
