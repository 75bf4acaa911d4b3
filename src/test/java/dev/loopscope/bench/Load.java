package dev.loopscope.bench;

import dev.loopscope.rig.Http;
import dev.loopscope.rig.Http.Answer;
import dev.loopscope.rig.Server;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;

/** Clients that each send the next request as soon as they have the last answer, until they are stopped. */
final class Load {
    private static final AtomicLong NEVER_SEEN = new AtomicLong();
    private static final List<String> ORDER = List.of(
            "start", "load", "fetch", "executor", "end", "loaded", "then", "microtask", "chained", "timeout", "late");
    private static final String SMALL = Http.scenarioOf("""
            console.log('start');
            setTimeout(() => console.log('timeout'));
            async function fetchUser() { console.log('fetch'); }
            async function load() {
              console.log('load');
              await fetchUser();
              console.log('loaded');
            }
            load();
            new Promise((resolve) => { console.log('executor'); resolve(); })
              .then(() => console.log('then'))
              .then(() => console.log('chained'));
            queueMicrotask(() => console.log('microtask'));
            setTimeout(() => Promise.resolve().then(() => console.log('late', NUMBER)), 10);
            console.log('end');
            """);

    final Tally tally = new Tally();
    private final List<Thread> clients = new ArrayList<>();
    private volatile boolean stopped;

    /** The request returns what was wrong with its answer, or null. */
    Load(Server server, int clientCount, Function<Http, String> request) {
        this(server, clientCount, Duration.ZERO, request);
    }

    /** Each client pauses after each answer. */
    Load(Server server, int clientCount, Duration pause, Function<Http, String> request) {
        for (int i = 0; i < clientCount; i++) {
            Thread client = new Thread(() -> {
                try (Http http = server.connect()) {
                    while (!stopped) {
                        tally.time(() -> attempt(request, http));
                        LockSupport.parkNanos(pause.toNanos());
                    }
                }
            });
            client.start();
            clients.add(client);
        }
    }

    /** Never-seen 15-line scripts, each checked for its order and for its own number. */
    static Load ofSmallScripts(Server server, int clientCount) {
        return new Load(server, clientCount, Load::smallScript);
    }

    static String smallScenario() {
        return SMALL.replace("NUMBER", String.valueOf(neverSeen()));
    }

    static long neverSeen() {
        return NEVER_SEEN.incrementAndGet();
    }

    void stopAsking() {
        stopped = true;
    }

    Tally stopAfter(Duration duration) throws InterruptedException {
        Thread.sleep(duration.toMillis());
        stopAsking();
        for (Thread client : clients) {
            client.join();
        }
        return tally;
    }

    static String smallScript(Http http) {
        String number = String.valueOf(neverSeen());
        Answer answer = http.post("/api/v1/runs", SMALL.replace("NUMBER", number), Http.JSON);
        // Parsing the JSON would take more of the shared cores than the check is worth.
        int at = 0;
        for (String line : ORDER) {
            at = answer.body().indexOf("\"text\":\"" + (line.equals("late") ? "late " + number : line) + '"', at);
            if (at < 0) {
                return answer.status() + " " + answer.body();
            }
        }
        return null;
    }

    private static String attempt(Function<Http, String> request, Http http) {
        try {
            return request.apply(http);
        } catch (UncheckedIOException e) {
            return e.getMessage();
        }
    }
}
