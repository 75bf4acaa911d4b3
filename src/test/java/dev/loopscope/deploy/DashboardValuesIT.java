package dev.loopscope.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.protocol.Json;
import dev.loopscope.rig.Http;
import dev.loopscope.rig.Needs;
import dev.loopscope.rig.TestService;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/**
 * Holds the dashboard's queries to known runs. Two real scrapes, from before and after a service's first burst, become
 * half an hour of samples for promtool. The burst falls just before minute 20.
 */
class DashboardValuesIT {
    private static final String JUST_AFTER = "20m15s";
    private static final String LATER = "29m";

    private final JsonNode panels = Json.MAPPER
            .readTree(Path.of("deploy/grafana/dashboards/loopscope.json"))
            .get("panels");
    private final List<Object> expectations = new ArrayList<>();

    @Test
    void panelsShowWhatRan(@TempDir Path folder) throws IOException {
        Needs.programs("promtool");
        try (TestService service = new TestService("loopscope.lessons=a,b,c,mixed");
                Http http = service.connect()) {
            Map<String, String> before = scrape(http);
            long[] inp = {click(http, "a", 290, 6), click(http, "b", 1000, 3), click(http, "c", 3000, 1)};
            click(http, "mixed", 20, 2);
            long third = click(http, "mixed", 120, 1);
            click(http, "mixed", 700, 1);
            http.post("/api/v1/runs?name=c", "null.x");
            for (int i = 0; i < 3; i++) {
                http.post("/api/v1/runs", "{\"nothing\": 1}");
            }
            http.post("/api/v1/gradings?name=a", "{\"scenario\": {\"script\": \"1\"}, \"prediction\": [\"x\"]}");

            expect(
                    "INP by lesson",
                    LATER,
                    "round(1000 * (%s))",
                    "a|b|mixed",
                    Map.of("lesson='a'", inp[0], "lesson='b'", inp[1], "lesson='mixed'", third));
            expectNear("INP by lesson", LATER, "c", inp[2] / 1000.0, 0.05);
            expectNear("Long task length", JUST_AFTER, "a", 0.29, 0.1);
            expect("Long tasks in a run", LATER, "%s", "a|mixed", Map.of("lesson='a'", 1, "lesson='mixed'", 0.5));
            expect("Runs that fail", LATER, "%s", "a|c", Map.of("lesson='a'", 0, "lesson='c'", 0.5));
            expect("Findings", LATER, "%s", "b", Map.of("lesson='b', rule='long-task'", 3));
            expect("Quiz verdicts", LATER, "%s", "a", Map.of("lesson='a', verdict='wrong'", 1));
            expect("Outcomes", JUST_AFTER, "round(60 * (%s))", "a|b", Map.of("status='completed'", 9));
            expect("Outcomes", LATER, "%s", "a|b", Map.of("status='completed'", 0));
            expect("Runs and cache hits", JUST_AFTER, "round(60 * (%s))", "", Map.of("", 15));
            expect("Refusals", JUST_AFTER, "round(60 * (%s)) > 0", "", Map.of("status='400'", 3));
            expect("Latency", JUST_AFTER, "count((%s) > 0)", "", Map.of("", 1));

            Path file = folder.resolve("test.yml");
            Json.MAPPER.writeValue(
                    file,
                    Map.of(
                            "tests",
                            List.of(Map.of(
                                    "interval",
                                    "15s",
                                    "input_series",
                                    samples(before, scrape(http)),
                                    "promql_expr_test",
                                    expectations))));
            PrometheusIT.promtool("", "promtool", "test", "rules", file.toString());
        }
    }

    /** Runs a click that works that long, and gives its INP. */
    private static long click(Http http, String lesson, int workMs, int times) {
        String page = "<button onclick='loopscope.work(" + workMs + ")'>Go</button>";
        Http.Answer answer = null;
        for (int i = 0; i < times; i++) {
            answer = http.post("/api/v1/runs?click=button&name=" + lesson, page);
        }
        long inpMs = answer.json().at("/inp/valueMs").asLong();
        assertThat(inpMs).isGreaterThan(workMs);
        return inpMs;
    }

    private static Map<String, String> scrape(Http http) {
        Map<String, String> values = new HashMap<>();
        http.get("/actuator/prometheus")
                .body()
                .lines()
                .filter(line -> line.startsWith("loopscope_"))
                .forEach(line -> {
                    int space = line.lastIndexOf(' ');
                    values.put(line.substring(0, space), line.substring(space + 1));
                });
        return values;
    }

    private static List<Map<String, String>> samples(Map<String, String> before, Map<String, String> after) {
        List<Map<String, String>> series = new ArrayList<>();
        after.forEach((name, value) -> series.add(Map.of(
                "series",
                name,
                "values",
                (before.getOrDefault(name, "_") + " ").repeat(80) + (value + " ").repeat(40))));
        return series;
    }

    private void expectNear(String title, String time, String lesson, double seconds, double share) {
        expect(
                title,
                time,
                "abs((%s) / " + seconds + " - 1) < bool " + share,
                lesson,
                Map.of("lesson='" + lesson + "'", 1));
    }

    /** The panel's first query, put into the format, gives those values by their labels. */
    private void expect(String title, String time, String format, String lessons, Map<String, Number> values) {
        String query = panels.valueStream()
                .filter(panel -> panel.get("title").asString().startsWith(title))
                .findFirst()
                .orElseThrow()
                .at("/targets/0/expr")
                .asString()
                .replace("$lesson", lessons)
                .replace("$__rate_interval", "1m")
                .replace("$__range", "15m");
        List<Object> wanted = new ArrayList<>();
        values.forEach((labels, value) -> wanted.add(Map.of("labels", "{" + labels + "}", "value", value)));
        expectations.add(Map.of("expr", format.formatted(query), "eval_time", time, "exp_samples", wanted));
    }
}
