package dev.loopscope.bench;

import dev.loopscope.rig.Server;
import dev.loopscope.rig.Servers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Starts the packaged service on loopback, loads it, and exits with 0 if it met the target. */
public final class Benchmark {
    private static final String USAGE = """
            Usage: .ci/bench COMMAND... [--warm-up=SECONDS] [--java=PATH] [--PROPERTY=VALUE]...
              throughput [--seconds=10]   never-seen small scripts from 16 clients
              batch [--seconds=10]        the same scripts in batches of 200
              cached [--seconds=10]       one scenario, repeated
              start                       the time to the first answer, and how the rate climbs
              heavy                       the cost cases, the lessons and two large searches
              libraries [--runs=3]        npm libraries at work, beside Chromium; --only=REGEX picks some by name
              large [--runs=3]            a billion turns and large pages, beside Chromium; --only=REGEX picks some
                [--app=DIST --click=CSS]  also a built app, with one click
              growth                      each kind of size at 10,000 and 100,000
              interfaces                  each endpoint and form, on a small and a large program, and memory
              library                     the same from Java, with workers of its own
              messages                    10,000 and 100,000 messages between a page and a worker
              requests                    10,000 and 100,000 simulated requests to a plain Node server
              indexeddb                   10,000 and 100,000 IndexedDB writes
              freezes                     how soon endless loops are proven, and a spin on the clock is skipped
              typescript [--runs=20000]   a 50-line TypeScript scenario against its JavaScript twin
              orders                      all 924 orders of six timers and six messages, and the cost of no choice
              repeat [--runs=1000]        one scenario gives the same bytes on every worker
              mixed [--seconds=120]       8 clients of small scripts beside 4 of runaway ones
              classroom [--seconds=40]    a 0.6 s run, an exploration and small scripts beside four endless loops
              memory [--runs=500000]      resident memory of the service and its workers
              kills [--seconds=60]        a worker is killed every 5 seconds under load
              replicas [--seconds=20]     two replicas behind nginx, of which one is killed (needs PostgreSQL and nginx)
            Commands share one service. It warms up for 60 seconds unless the first is start, memory, replicas or library. Properties go to the service.""";

    private static final Set<String> COLD = Set.of("start", "memory", "replicas", "library");

    private final List<String> commands = new ArrayList<>();
    private final Map<String, String> options = new HashMap<>();
    private final List<String> properties = new ArrayList<>();

    private Benchmark() {}

    public static void main(String[] args) throws Exception {
        Benchmark benchmark = new Benchmark();
        if (!Stream.of(args).allMatch(benchmark::accept) || benchmark.commands.isEmpty()) {
            System.err.println(USAGE);
            System.exit(2);
        }
        boolean met = benchmark.runAll();
        System.exit(met ? 0 : 1);
    }

    private boolean accept(String argument) {
        if (argument.matches("[a-z]+")) {
            return USAGE.lines().anyMatch(line -> line.matches(" +" + argument + " .*")) && commands.add(argument);
        }
        if (argument.matches("--(seconds|runs|warm-up|java|only|app|click)=.+")) {
            int equals = argument.indexOf('=');
            options.put(argument.substring(2, equals), argument.substring(equals + 1));
            return true;
        }
        return argument.matches("--\\w+\\.[^=]+=.*") && properties.add(argument.substring(2));
    }

    private boolean runAll() throws Exception {
        boolean allMet = true;
        try (Server server = Servers.loopscope(options.getOrDefault("java", Servers.THIS_JAVA), properties)) {
            Duration warmUp = seconds("warm-up", COLD.contains(commands.get(0)) ? 0 : 60);
            if (!COLD.contains(commands.get(0))) {
                awaitIdleWorkers(server);
            }
            if (!warmUp.isZero()) {
                new Rates(server).warmUp(warmUp);
            }
            for (String command : commands) {
                boolean met = run(command, server);
                System.out.println(command + (met ? ": target met." : ": target missed."));
                allMet &= met;
            }
        }
        return allMet;
    }

    /** The heavy workers warm themselves up on an idle service, which would take cores from what is timed beside it. */
    private static void awaitIdleWorkers(Server server) throws InterruptedException {
        long beforeMs;
        do {
            beforeMs = workersCpuMs(server);
            Thread.sleep(3_000);
        } while (workersCpuMs(server) - beforeMs > 300);
    }

    private static long workersCpuMs(Server server) {
        return server.process()
                .children()
                .mapToLong(worker ->
                        worker.info().totalCpuDuration().orElse(Duration.ZERO).toMillis())
                .sum();
    }

    private boolean run(String command, Server server) throws Exception {
        Rates rates = new Rates(server);
        Features features = new Features(server);
        Strain strain = new Strain(server);
        return switch (command) {
            case "throughput" -> rates.throughput(seconds("seconds", 10));
            case "indexeddb" -> features.indexedDb();
            case "requests" -> new Growth(server).requests();
            case "messages" -> features.messages();
            case "orders" -> features.orders();
            case "freezes" -> features.freezes();
            case "typescript" -> features.typeScript(number("runs", 20_000));
            case "repeat" -> strain.repeat(number("runs", 1_000));
            case "mixed" -> strain.mixed(seconds("seconds", 120));
            case "classroom" -> new Classroom(server).check(seconds("seconds", 40));
            case "memory" -> strain.memory(number("runs", 500_000));
            case "batch" -> rates.batch(seconds("seconds", 10));
            case "cached" -> rates.cached(seconds("seconds", 10));
            case "start" -> rates.start();
            case "heavy" -> features.heavy();
            case "libraries" -> Libraries.check(besideChromium(server));
            case "large" -> Large.check(besideChromium(server), options.get("app"), options.get("click"));
            case "growth" -> new Growth(server).check();
            case "interfaces" -> Interfaces.overHttp(server);
            case "library" -> Interfaces.fromJava();
            case "replicas" -> Replicas.check(seconds("seconds", 20));
            default -> strain.kills(seconds("seconds", 60));
        };
    }

    private BesideChromium besideChromium(Server server) {
        return new BesideChromium(server, number("runs", 3), options.getOrDefault("only", ".*"));
    }

    private Duration seconds(String name, int usual) {
        return Duration.ofSeconds(number(name, usual));
    }

    private int number(String name, int usual) {
        return options.containsKey(name) ? Integer.parseInt(options.get(name)) : usual;
    }
}
