package dev.loopscope.bench;

import dev.loopscope.rig.Server;
import dev.loopscope.rig.Servers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Starts the packaged service on loopback, loads it, and exits with 0 if it met the target. */
public final class Benchmark {
    private static final String USAGE = """
            Usage: .ci/bench COMMAND [--warm-up=SECONDS] [--java=PATH] [--PROPERTY=VALUE]...
              throughput [--seconds=10]   never-seen small scripts from 16 clients
              messages                    10,000 and 100,000 messages between a page and a worker
              indexeddb                   10,000 and 100,000 IndexedDB writes
              freezes                     how soon endless loops are proven, and a spin on the clock is skipped
              typescript [--runs=20000]   a 50-line TypeScript scenario against its JavaScript twin
              orders                      all 924 orders of six timers and six messages, and the cost of no choice
              repeat [--runs=1000]        one scenario gives the same bytes on every worker
              mixed [--seconds=120]       8 clients of small scripts beside 4 of runaway ones
              memory [--runs=500000]      resident memory of the service and its workers
              kills [--seconds=60]        a worker is killed every 5 seconds under load
              replicas [--seconds=20]     two replicas behind nginx, of which one is killed (needs PostgreSQL and nginx)
            throughput, freezes, orders, messages, indexeddb and mixed warm up for 60 seconds first. Properties go to the service.""";

    private static final Set<String> WARMED =
            Set.of("throughput", "freezes", "orders", "messages", "indexeddb", "mixed");
    private static final Set<String> COLD = Set.of("typescript", "repeat", "memory", "kills", "replicas");

    private final Map<String, String> options = new HashMap<>();
    private final List<String> properties = new ArrayList<>();

    private Benchmark() {}

    public static void main(String[] args) throws Exception {
        Benchmark benchmark = new Benchmark();
        if (args.length == 0
                || !(WARMED.contains(args[0]) || COLD.contains(args[0]))
                || !List.of(args).subList(1, args.length).stream().allMatch(benchmark::accept)) {
            System.err.println(USAGE);
            System.exit(2);
        }
        boolean met = benchmark.run(args[0]);
        System.out.println(met ? "Target met." : "Target missed.");
        System.exit(met ? 0 : 1);
    }

    private boolean accept(String argument) {
        if (argument.matches("--(seconds|runs|warm-up|java)=.+")) {
            int equals = argument.indexOf('=');
            options.put(argument.substring(2, equals), argument.substring(equals + 1));
            return true;
        }
        return argument.matches("--\\w+\\.[^=]+=.*") && properties.add(argument.substring(2));
    }

    private boolean run(String command) throws Exception {
        if (command.equals("replicas")) {
            return Replicas.check(seconds("seconds", 20));
        }
        try (Server server = Servers.loopscope(options.getOrDefault("java", Servers.THIS_JAVA), properties)) {
            Checks checks = new Checks(server);
            Duration warmUp = seconds("warm-up", WARMED.contains(command) ? 60 : 0);
            if (!warmUp.isZero()) {
                checks.warmUp(warmUp);
            }
            return switch (command) {
                case "throughput" -> checks.throughput(seconds("seconds", 10));
                case "indexeddb" -> checks.indexedDb();
                case "messages" -> checks.messages();
                case "orders" -> checks.orders();
                case "freezes" -> checks.freezes();
                case "typescript" -> checks.typeScript(number("runs", 20_000));
                case "repeat" -> checks.repeat(number("runs", 1_000));
                case "mixed" -> checks.mixed(seconds("seconds", 120));
                case "memory" -> checks.memory(number("runs", 500_000));
                default -> checks.kills(seconds("seconds", 60));
            };
        }
    }

    private Duration seconds(String name, int usual) {
        return Duration.ofSeconds(number(name, usual));
    }

    private int number(String name, int usual) {
        return options.containsKey(name) ? Integer.parseInt(options.get(name)) : usual;
    }
}
