package dev.loopscope.bench;

import dev.loopscope.rig.Http;
import dev.loopscope.rig.Server;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How many small runs a service answers in a second. */
final class Rates {
    private static final int BATCH = 200;

    private final Server server;

    Rates(Server server) {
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

    boolean batch(Duration length) throws InterruptedException {
        long single = Load.ofSmallScripts(server, 16).stopAfter(length).count() / length.toSeconds();
        Tally batches = new Load(server, 2, http -> {
                    String scenarios =
                            Stream.generate(Load::smallScenario).limit(BATCH).collect(Collectors.joining(","));
                    return Timings.faultOf(
                            http.post("/api/v1/runs/batch", "{\"scenarios\":[" + scenarios + "]}", Http.JSON));
                })
                .stopAfter(length);
        long batched = (long) batches.count() * BATCH / length.toSeconds();
        System.out.printf("%,d runs a second in batches of %d, and %,d singly: %s%n", batched, BATCH, single, batches);
        return batches.allRight() && batched >= 1.5 * single;
    }

    boolean cached(Duration length) throws InterruptedException {
        String scenario = Load.smallScenario();
        Tally tally = new Load(server, 16, http -> Timings.faultOf(http.post("/api/v1/runs", scenario, Http.JSON)))
                .stopAfter(length);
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
}
