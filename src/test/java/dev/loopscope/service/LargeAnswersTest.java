package dev.loopscope.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.loopscope.rig.Http;
import dev.loopscope.rig.TestService;
import java.io.IOException;
import java.time.Duration;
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
    void anAnswerGivesItsRoomToItsOtherForm() {
        await().until(() -> http.post("/api/v1/runs?format=text", LARGE).status() == 200);
    }
}
