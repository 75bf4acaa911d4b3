package dev.loopscope.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.loopscope.rig.Http;
import dev.loopscope.rig.TestService;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class LargeBodiesTest {
    private static final String LARGE = "1" + " ".repeat(60_000);

    @Test
    void largeBodiesShareABudgetThatSmallOnesDoNotNeed() throws IOException {
        try (TestService service =
                        new TestService("loopscope.max-bodies-size=100KB", "loopscope.sandbox.queue-timeout=1s");
                Http stalled = service.connect();
                Http http = service.connect()) {
            String saved = http.post("/api/v1/scenarios", LARGE).headers().get("Location");
            String neverFinished = Integer.toHexString(LARGE.length()) + "\r\n" + LARGE + "\r\n";
            stalled.write("POST", "/api/v1/runs", neverFinished.getBytes(UTF_8), "Transfer-Encoding: chunked");

            await().until(() -> http.run(LARGE).status() == 503);
            assertThat(http.get(saved + "/run").status()).isEqualTo(503);
            assertThat(http.run("1").status()).isEqualTo(200);
            stalled.disconnect();
            await().until(() -> http.run(LARGE).status() == 200);
            assertThat(http.get(saved).text("/script")).isEqualTo(LARGE);
        }
    }
}
