package dev.loopscope.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopscope.rig.Http;
import dev.loopscope.rig.TestService;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Settings that take effect as the service starts. */
class StartUpTest {
    @Test
    void theKeyThatComposeTakesGuardsTheServiceToo() {
        try (TestService service = new TestService("LOOPSCOPE_API_KEY=secret");
                Http http = service.connect()) {
            assertThat(http.run("1").status()).isEqualTo(401);
            assertThat(http.post("/api/v1/runs", "{\"script\": \"1\"}", "Authorization: Bearer secret")
                            .status())
                    .isEqualTo(200);
        }
    }

    @Test
    void aDatabaseThatDoesNotOpenGivesAdvice(@TempDir Path folder) throws IOException {
        Path notAFolder = Files.createFile(folder.resolve("data"));

        ByteArrayOutputStream log = new ByteArrayOutputStream();
        PrintStream console = System.out;
        System.setOut(new PrintStream(log, true, StandardCharsets.UTF_8));
        try {
            assertThatThrownBy(() -> new TestService("spring.datasource.url=jdbc:h2:file:" + notAFolder
                                    + "/loopscope;TRACE_LEVEL_FILE=0")
                            .close())
                    .isInstanceOf(RuntimeException.class);
        } finally {
            System.setOut(console);
        }
        assertThat(log.toString(StandardCharsets.UTF_8))
                .contains("The database did not open: ", "Set loopscope.data-dir to a folder");
    }
}
