package dev.loopscope.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.loopscope.rig.Http;
import dev.loopscope.rig.TestService;
import java.io.IOException;
import java.time.Duration;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class LargeAnswersTest {
    /** More than the system's socket buffers take, so that the service has to wait for its reader. */
    private static final String HUGE = "for (let i = 0; i < 8000; i++) console.log('x'.repeat(1900))";

    private static final String RUN_HUGE = "/api/v1/runs?limits.consoleEntries=8000";
    private static final String LARGE = "console.log('x'.repeat(60000))";

    @AutoClose
    private static final TestService SERVICE = new TestService("loopscope.max-answers-size=100KB");

    @AutoClose
    private final Http http = SERVICE.connect();

    @Test
    void answersThatAreNotReadLeaveNoRoomForOtherLargeOnes() throws IOException {
        await().until(() -> http.post(RUN_HUGE, HUGE).status() == 200);
        try (Http stalled = SERVICE.connect()) {
            stalled.write("POST", RUN_HUGE, HUGE.getBytes(UTF_8));
            stalled.awaitFirstByte();

            assertThat(http.run(LARGE).text("/detail")).contains("loopscope.max-answers-size");
            assertThat(http.run(LARGE).headers()).containsKey("Retry-After");
            assertThat(http.run("1").status()).isEqualTo(200);
            assertThat(http.post(RUN_HUGE, HUGE).status())
                    .as("an answer that is held already")
                    .isEqualTo(200);
        }
        await().atMost(Duration.ofSeconds(30)).until(() -> http.run(LARGE).status() == 200);
    }

    @Test
    void aBatchDoesNotCrowdOutItsOwnResults() {
        String batch = IntStream.range(0, 8)
                .mapToObj(i -> Http.scenarioOf(LARGE + ";console.log(" + i + ")"))
                .collect(Collectors.joining(",", "{\"scenarios\":[", "]}"));
        // The second time they all come from the cache at once.
        for (int time = 0; time < 2; time++) {
            await().untilAsserted(() -> assertThat(http.post("/api/v1/runs/batch", batch, Http.JSON)
                            .json()
                            .get("results")
                            .valueStream()
                            .map(result -> result.at("/console/1/text").asString("")))
                    .containsExactly("0", "1", "2", "3", "4", "5", "6", "7"));
        }
    }

    @Test
    void aComparisonThatCanNeverFitIsNotToBeRetried() {
        String variants = "{\"variants\":{\"a\":%s,\"b\":%s}}"
                .formatted(Http.scenarioOf(LARGE), Http.scenarioOf(LARGE + ";console.log(2)"));
        Http.Answer answer = await().until(
                        () -> http.post("/api/v1/comparisons", variants, Http.JSON), given -> given.status() != 503);
        assertThat(answer.status()).isEqualTo(400);
        assertThat(answer.text("/field")).isEqualTo("variants");
        assertThat(answer.text("/detail")).contains("loopscope.max-answers-size");
        assertThat(answer.headers()).doesNotContainKey("Retry-After");
    }

    @Test
    void anAnswerGivesItsRoomToItsOtherForm() {
        await().until(() -> http.post("/api/v1/runs?format=text", LARGE).status() == 200);
    }
}
