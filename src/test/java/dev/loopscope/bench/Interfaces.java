package dev.loopscope.bench;

import dev.loopscope.Loopscope;
import dev.loopscope.protocol.Json;
import dev.loopscope.result.Status;
import dev.loopscope.rig.Http;
import dev.loopscope.rig.Http.Answer;
import dev.loopscope.rig.Server;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.SweepPlan;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Each way to ask for each kind of answer, on a small and a large program, at its first call and once it is warm. */
final class Interfaces {
    private static final int SMALL_STEPS = 3;
    private static final int LARGE_STEPS = 3_000;
    private static final int WARM_SMALL_LIMIT_MS = 50;
    private static final int WARM_LARGE_LIMIT_MS = 2_000;

    /** A program that has one allowed order, and that no cache has seen. */
    private record Program(int steps) {
        String script() {
            return """
                    async function step(n) { await new Promise((resolve) => setTimeout(resolve, 10)); return n; }
                    (async () => { for (let n = 0; n < %d; n++) if (await step(n) %% 10 === 0) console.log(n); })(); // %d
                    """.formatted(steps, Load.neverSeen());
        }

        String json() {
            return Http.scenarioOf(script());
        }

        /** The same with a click halfway through, whose handler has two costly parts. */
        Scenario clicked() {
            return Scenario.builder()
                    .html("<button id=go>Go</button>")
                    .script(script() + "go.onclick = () => { sort(); draw(); };"
                            + " function sort() { loopscope.work(200); } function draw() { loopscope.work(100); }")
                    .inputs(List.of(Input.click(5.0 * steps, "#go")))
                    .build();
        }

        SweepPlan sweep() {
            return new SweepPlan(clicked(), 0, 20, 10.0 * steps, 4, List.of(1.0, 4.0));
        }

        List<String> printed() {
            return IntStream.range(0, steps)
                    .filter(n -> n % 10 == 0)
                    .mapToObj(String::valueOf)
                    .toList();
        }
    }

    private Interfaces() {}

    static boolean overHttp(Server server) throws IOException {
        try (Http http = server.connect()) {
            Map<String, Function<Program, String>> calls = new LinkedHashMap<>();
            for (String form : List.of("json", "text", "svg", "chrome-trace")) {
                calls.put("run as " + form, program -> post(http, "runs?format=" + form, program.json(), ""));
            }
            calls.put(
                    "batch of 4",
                    program -> post(
                            http,
                            "runs/batch",
                            "{\"scenarios\":[%s]}"
                                    .formatted(Stream.generate(program::json)
                                            .limit(4)
                                            .collect(Collectors.joining(","))),
                            "completed"));
            calls.put(
                    "comparison of 2",
                    program -> post(
                            http,
                            "comparisons",
                            "{\"variants\":{\"a\":%s,\"b\":%s}}".formatted(program.json(), program.json()),
                            "completed"));
            calls.put("exploration", program -> post(http, "explorations", program.json(), "\"deterministic\":true"));
            calls.put(
                    "graded prediction",
                    program -> post(
                            http,
                            "gradings",
                            "{\"scenario\":%s,\"prediction\":%s}"
                                    .formatted(program.json(), Json.MAPPER.writeValueAsString(program.printed())),
                            "\"correct\""));
            calls.put(
                    "graded budget",
                    program -> post(
                            http,
                            "gradings",
                            "{\"scenario\":%s,\"budget\":{\"longestTaskMs\":50}}".formatted(program.json()),
                            "\"pass\""));
            for (String form : List.of("json", "text")) {
                calls.put(
                        "diagnosis as " + form,
                        program -> post(
                                http,
                                "diagnoses?format=" + form,
                                Json.MAPPER.writeValueAsString(program.clicked()),
                                "`sort`"));
            }
            calls.put(
                    "sweep of 8",
                    program -> post(http, "sweeps", Json.MAPPER.writeValueAsString(program.sweep()), "\"worst\":{"));
            calls.put("save, then run", program -> {
                String id = http.post("/api/v1/scenarios", program.json(), Http.JSON)
                        .text("/id");
                return Timings.faultOf(http.get("/api/v1/scenarios/" + id + "/run"));
            });
            return time(calls, server.process());
        }
    }

    static boolean fromJava() throws IOException {
        try (Loopscope loopscope = Loopscope.start()) {
            Map<String, Function<Program, String>> calls = new LinkedHashMap<>();
            calls.put(
                    "run",
                    program -> unless(
                            loopscope
                                    .run(Scenario.ofScript(program.script()))
                                    .outcome()
                                    .status(),
                            Status.COMPLETED));
            calls.put(
                    "explore",
                    program -> unless(
                            loopscope
                                    .explore(Scenario.ofScript(program.script()))
                                    .deterministic(),
                            true));
            calls.put(
                    "grade",
                    program -> unless(
                            loopscope
                                    .grade(Scenario.ofScript(program.script()), program.printed())
                                    .verdict()
                                    .toString(),
                            "correct"));
            calls.put(
                    "diagnose",
                    program -> unless(
                            loopscope
                                    .diagnose(program.clicked())
                                    .causes()
                                    .get(0)
                                    .name(),
                            "sort"));
            calls.put(
                    "sweep",
                    program -> unless(loopscope.sweep(program.sweep()).runs().size(), 8));
            return time(calls, ProcessHandle.current());
        }
    }

    private static boolean time(Map<String, Function<Program, String>> calls, ProcessHandle host) throws IOException {
        boolean met = true;
        for (String name : calls.keySet()) {
            Function<Program, String> call = calls.get(name);
            Program small = new Program(SMALL_STEPS);
            Program large = new Program(LARGE_STEPS);
            met &= !Double.isNaN(Timings.medianMs(name + ", first call", 1, () -> call.apply(small)));
            met &= Timings.medianMs(name + ", small", 2_000, () -> call.apply(small)) < WARM_SMALL_LIMIT_MS;
            met &= Timings.medianMs(name + ", large", 15, () -> call.apply(large)) < WARM_LARGE_LIMIT_MS;
        }
        System.out.println("Resident, with the workers: " + Timings.residentMegabytes(host) + " MB");
        return met;
    }

    private static String post(Http http, String endpoint, String body, String expected) {
        Answer answer = http.post("/api/v1/" + endpoint, body, Http.JSON);
        return answer.body().contains(expected) ? Timings.faultOf(answer) : answer.body();
    }

    private static String unless(Object actual, Object expected) {
        return expected.equals(actual) ? null : String.valueOf(actual);
    }
}
