package dev.loopscope.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.loopscope.rig.Cases;
import dev.loopscope.rig.Http;
import dev.loopscope.rig.Http.Answer;
import dev.loopscope.rig.Server;
import dev.loopscope.rig.Servers;
import dev.loopscope.rig.TestService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The jar as a user runs it, alone in a folder. */
class PackagedJarIT {
    private static final String ENDLESS = "console.log('before'); for (let i = 0; ; i++) Math.random()";
    private static final Pattern HEAVY_RUN = Pattern.compile("loopscope_workers_busy\\{lane=\"(medium|slow)\"} 1");

    @Test
    void aKillEndsTheWorkersAndLosesNoSavedScenarioAndAStopDrains() throws IOException {
        try (Server server = Servers.loopscope("loopscope.sandbox.quick-workers=1", "loopscope.sandbox.time-limit=5s");
                Http http = server.connect();
                Http busy = server.connect()) {
            assertRunsTheFirstExample(http);
            busy.write("POST", "/api/v1/runs", ENDLESS.getBytes(UTF_8));
            awaitAHeavyRun(http);
            // Where the compiler starts from plain jars, it must start from nested ones.
            assertThat(http.get("/actuator/info").text("/workers/heavyCode"))
                    .isEqualTo(TestService.workers().workerRuntime().compiles() ? "compiled" : "interpreted");
            List<ProcessHandle> workers = server.process().children().toList();
            String saved = http.post("/api/v1/scenarios", "console.log('kept')")
                    .headers()
                    .get("Location");
            server.kill();

            assertThat(workers).isNotEmpty();
            // A process that has ended but is not yet reaped has no command.
            await().atMost(Duration.ofSeconds(30)).until(() -> workers.stream()
                    .allMatch(worker -> worker.info().command().isEmpty()));
            server.restart();
            http.disconnect();
            busy.disconnect();
            assertThat(http.get(saved + "/run").console()).containsExactly("kept");

            CompletableFuture<Answer> underWay =
                    CompletableFuture.supplyAsync(() -> busy.post("/api/v1/runs", ENDLESS));
            awaitAHeavyRun(http);
            server.process().destroy();
            assertThat(underWay.join().console()).containsExactly("before");
        }
    }

    @Test
    void anotherJdkGivesTheSameBytes() throws IOException {
        String otherJava = System.getProperty("loopscope.test.otherJava", "");
        assumeFalse(otherJava.isEmpty(), "-Dloopscope.test.otherJava=PATH runs this");
        // Workers take a JDK 25 where there is one, so the other service is told to use the JDK that these did not
        // take.
        String own = System.getProperty("java.home");
        boolean tookOwn = TestService.workers().workerRuntime().javaHome().equals(own);
        String home = tookOwn
                ? Path.of(otherJava).toRealPath().getParent().getParent().toString()
                : own;
        List<String> properties = List.of("loopscope.sandbox.quick-workers=1", "loopscope.sandbox.java-home=" + home);
        try (Server other = Servers.loopscope(otherJava, properties);
                Http there = other.connect();
                Http here = TestService.usual().connect()) {
            for (String scenario : Cases.scenarios("core", "console", "timing", "node")) {
                assertThat(there.post("/api/v1/runs", scenario).body())
                        .isEqualTo(here.post("/api/v1/runs", scenario).body());
            }
        }
    }

    private static void awaitAHeavyRun(Http http) {
        await().atMost(Duration.ofMinutes(1)).until(() -> HEAVY_RUN
                .matcher(http.get("/actuator/prometheus").body())
                .find());
    }

    static void assertRunsTheFirstExample(Http http, String... headers) throws IOException {
        String script = Files.readString(Path.of("http-examples/scenarios/order.js"));
        assertThat(http.post("/api/v1/runs", script, headers).console())
                .containsExactly("script", "promise", "timeout");
    }
}
