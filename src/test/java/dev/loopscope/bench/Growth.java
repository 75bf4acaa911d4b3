package dev.loopscope.bench;

import dev.loopscope.rig.Http;
import dev.loopscope.rig.Server;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;

/** How the time of a run grows with each kind of size. */
final class Growth {
    /** Each repeats its part N times. */
    private static final Map<String, String> GROWING = new TreeMap<>(Map.of(
            "timers", "for (let i = 0; i < N; i++) setTimeout(() => {}, i % 100);",
            "microtasks", "for (let i = 0; i < N; i++) Promise.resolve(i).then(() => {});",
            "DOM nodes", "for (let i = 0; i < N; i++) document.body.append(document.createElement('p'));",
            "listeners",
                    "for (let i = 0; i < N; i++) addEventListener('ping', () => i); dispatchEvent(new Event('ping'));",
            "console lines", "for (let i = 0; i < N; i++) console.log('line', i);"));

    private final Server server;

    Growth(Server server) {
        this.server = server;
    }

    /** Ten times the size may take twenty times as long, which leaves room for the collector. */
    boolean check() {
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
            for (String name : bodies.keySet()) {
                double largeMs =
                        Timings.runMs(http, name + ", 100,000", bodies.get(name).apply(100_000), 7);
                met &= largeMs
                        < 20
                                * Timings.runMs(
                                        http,
                                        name + ", 10,000",
                                        bodies.get(name).apply(10_000),
                                        7);
            }
        }
        return met;
    }

    /** 10,000 requests must take under 3 s, and ten times as many under twenty times as long. */
    boolean requests() {
        IntFunction<String> body = count -> """
                {"script": "require('http').createServer((req, res) => res.end('ok')).listen(3000)",
                 "inputs": [{"atMs": 10, "type": "request", "count": %d, "intervalMs": 0.5}]}""".formatted(count);
        try (Http http = server.connect()) {
            double smallMs = Timings.runMs(http, "10,000 requests", body.apply(10_000), 7);
            double largeMs = Timings.runMs(http, "100,000 requests", body.apply(100_000), 3);
            return smallMs < 3_000 && largeMs < 20 * smallMs;
        }
    }
}
