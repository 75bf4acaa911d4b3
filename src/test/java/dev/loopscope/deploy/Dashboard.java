package dev.loopscope.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.loopscope.protocol.Json;
import dev.loopscope.rig.Http;
import dev.loopscope.rig.TestService;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Checks the Grafana dashboard's queries against a real Prometheus. */
final class Dashboard {
    static final String KEY = "scrape-key";
    static final String BEARER = "Authorization: Bearer " + KEY;

    private Dashboard() {}

    static void assertEveryQueryHasData(TestService service, int prometheusPort) throws IOException {
        List<String> queries = Json.MAPPER
                .readTree(Files.readString(Path.of("deploy/grafana/dashboards/loopscope.json")))
                .findValuesAsString("expr");
        assertThat(queries).hasSizeGreaterThan(10);
        try (Http http = service.connect();
                Http prometheus = new Http(prometheusPort)) {
            await().atMost(Duration.ofSeconds(90))
                    .pollInterval(Duration.ofSeconds(1))
                    .untilAsserted(() -> {
                        mixedLoad(http);
                        assertThat(queries.stream().filter(query -> values(prometheus, query).stream()
                                        .noneMatch(Double::isFinite)))
                                .as("queries without data")
                                .isEmpty();
                    });
            assertThat(prometheus.get("/api/v1/rules").json().findValuesAsString("health"))
                    .isNotEmpty()
                    .containsOnly("ok");
        }
    }

    static void mixedLoad(Http http) throws IOException {
        for (String file : List.of("slow-search.json", "starvation.json", "order.js", "ticks.js")) {
            String scenario = Files.readString(Path.of("http-examples/scenarios", file));
            assertThat(http.post("/api/v1/runs?name=week-1", scenario, BEARER).status())
                    .isEqualTo(200);
        }
        assertThat(http.post("/api/v1/gradings", "{\"scenario\": {\"script\": \"1\"}, \"prediction\": []}", BEARER)
                        .status())
                .isEqualTo(200);
    }

    private static List<Double> values(Http prometheus, String panelQuery) {
        String query = panelQuery.replace("$lesson", ".+").replaceAll("\\$__(rate_interval|range)", "1m");
        return prometheus
                .get("/api/v1/query?query=" + URLEncoder.encode(query, UTF_8))
                .json()
                .at("/data/result")
                .valueStream()
                .map(series -> Double.valueOf(series.at("/value/1").asString()))
                .toList();
    }
}
