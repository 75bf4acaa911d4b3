package dev.loopscope.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.rig.Http;
import dev.loopscope.rig.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.containers.wait.strategy.Wait;
import org.testcontainers.images.builder.ImageFromDockerfile;
import org.testcontainers.shaded.com.github.dockerjava.core.dockerfile.Dockerfile;

class ImageIT {
    /** This is the part of a build that needs no engine. */
    @Test
    void theBuildContextHasTheDockerfileAndWhatItCopies(@TempDir Path checkout) throws IOException {
        for (String name :
                List.of("pom.xml", "src/main/java/A.java", "src/test/B.java", ".env", "data/loopscope.mv.db")) {
            Files.createDirectories(checkout.resolve(name).getParent());
            Files.createFile(checkout.resolve(name));
        }
        Files.copy(Path.of(".dockerignore"), checkout.resolve(".dockerignore"));
        Path dockerfile = Files.copy(Path.of("Dockerfile"), checkout.resolve("Dockerfile"));

        assertThat(new Dockerfile(dockerfile.toFile(), checkout.toFile())
                        .parse()
                        .toString())
                .contains("Dockerfile", "pom.xml", "A.java")
                .doesNotContain("B.java", ".env", "mv.db");
    }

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
