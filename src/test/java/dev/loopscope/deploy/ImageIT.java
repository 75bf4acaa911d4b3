package dev.loopscope.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.rig.Http;
import dev.loopscope.rig.Needs;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.containers.wait.strategy.Wait;
import org.testcontainers.images.builder.ImageFromDockerfile;

class ImageIT {
    @Test
    void runsScenariosWithoutRootAndOnlyForAKey() throws Exception {
        Needs.docker();
        String key = UUID.randomUUID().toString();
        ImageFromDockerfile image =
                new ImageFromDockerfile().withDockerfile(Path.of("Dockerfile").toAbsolutePath());
        try (GenericContainer<?> container = new GenericContainer<>(image)) {
            container
                    .withEnv("LOOPSCOPE_API_KEYS", key)
                    .withExposedPorts(8080)
                    .waitingFor(Wait.forHealthcheck().withStartupTimeout(Duration.ofMinutes(3)))
                    .start();
            try (Http http = new Http(container.getMappedPort(8080))) {
                PackagedJarIT.assertRunsTheFirstExample(http, "Authorization: Bearer " + key);
                assertThat(http.run("1").status()).isEqualTo(401);
            }
            assertThat(container.execInContainer("id", "-u").getStdout().strip())
                    .isEqualTo("10001");
        }
    }
}
