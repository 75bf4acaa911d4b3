package dev.loopscope.bench;

import dev.loopscope.rig.Http;
import dev.loopscope.rig.Http.Answer;
import dev.loopscope.rig.Server;
import java.time.Duration;

/** A class behind one address, in which four students have written an endless loop that cannot be proven so. */
final class Classroom {
    private static final int LOOPING_STUDENTS = 4;
    private static final int OTHER_STUDENTS = 24;
    private static final Duration THINKING = Duration.ofMillis(250);
    private static final int RUN_MS = 600;

    /** Its state never repeats, so it runs until the work budget or the time limit ends it. */
    private static final String ENDLESS = """
            const s = { done: false, n: %d };
            while (!s.done) s.n++;
            """;

    private static final String RUN = """
            const counts = new Map();
            for (let i = 0; i < %d; i++) {
              const word = 'word' + (i * 7919) %% 1000;
              counts.set(word, (counts.get(word) ?? 0) + 1);
            }
            console.log(counts.size, %d);
            """;

    /** It has 252 orders, which is too many for the quick slice. */
    private static final String ORDERS = """
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = ({ data }) => console.log('message', data);
            for (let i = 0; i < 5; i++) {
              setTimeout(() => console.log('timer', i, %d));
              port2.postMessage(i);
            }
            """;

    private final Server server;

    Classroom(Server server) {
        this.server = server;
    }

    boolean check(Duration length) throws InterruptedException {
        int turns = turnsOfTheRun();
        Load loops = new Load(server, LOOPING_STUDENTS, http -> {
            Answer answer = http.post("/api/v1/runs", ENDLESS.formatted(Load.neverSeen()));
            return answer.status() == 200 && !answer.text("/outcome/status").equals("completed") ? null : answer.body();
        });
        Thread.sleep(THINKING.toMillis());
        Load small = new Load(server, OTHER_STUDENTS, THINKING, Load::smallScript);
        Load explorations = new Load(server, 1, THINKING.multipliedBy(20), Classroom::explore);
        Load runs = new Load(server, 1, THINKING.multipliedBy(8), http -> run(http, turns));
        Thread.sleep(length.toMillis());
        loops.stopAsking();
        System.out.println("The 0.6 s run: " + runs.stopAfter(Duration.ZERO));
        System.out.println("Explorations: " + explorations.stopAfter(Duration.ZERO));
        System.out.println("Small scripts: " + small.stopAfter(Duration.ZERO));
        System.out.println("Endless loops: " + loops.stopAfter(Duration.ZERO));
        return runs.tally.allRight()
                && runs.tally.percentileMs(100) < 3_000
                && explorations.tally.allRight()
                && small.tally.allRight()
                && small.tally.percentileMs(99) < 100
                && loops.tally.allRight();
    }

    /** Sizes the run to this machine and these workers, while it has them to itself. */
    private int turnsOfTheRun() {
        try (Http http = server.connect()) {
            int turns = 100_000;
            for (int i = 0; ; i++) {
                int tried = turns;
                Tally alone = new Tally();
                while (alone.count() < 3) {
                    alone.time(() -> run(http, tried));
                }
                double share = alone.percentileMs(50) / RUN_MS;
                if (i == 10 || (i > 2 && Math.abs(share - 1) < 0.1)) {
                    System.out.printf("Alone, the run of %,d turns: %s%n", turns, alone);
                    return turns;
                }
                turns = (int) Math.max(1_000, turns / Math.max(0.25, share));
            }
        }
    }

    private static String run(Http http, int turns) {
        long mark = Load.neverSeen();
        Answer answer = http.post("/api/v1/runs", RUN.formatted(turns, mark));
        return answer.body().contains("\"text\":\"1000 " + mark + '"') ? null : answer.body();
    }

    private static String explore(Http http) {
        Answer answer = http.post("/api/v1/explorations", ORDERS.formatted(Load.neverSeen()));
        return answer.status() == 200 && answer.json().path("orders").size() == 252 ? null : answer.body();
    }
}
