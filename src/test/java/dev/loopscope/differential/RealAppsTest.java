package dev.loopscope.differential;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The apps in {@code src/test/apps} end as they do in Chromium. They are skipped until {@code .ci/apps} has built them. */
class RealAppsTest {

    private static final Path APPS = Path.of("src/test/apps");

    private static RealChromium chromium;

    static List<String> apps() throws IOException {
        try (Stream<Path> folders = Files.list(APPS)) {
            return folders.filter(folder -> Files.exists(folder.resolve("inputs.json")))
                    .map(folder -> folder.getFileName().toString())
                    .sorted()
                    .toList();
        }
    }

    @AfterAll
    static void closeChromium() {
        if (chromium != null) {
            chromium.close();
        }
    }

    @ParameterizedTest
    @MethodSource("apps")
    void endsAsInChromium(String name) {
        Path folder = APPS.resolve(name);
        assumeTrue(Files.exists(folder.resolve("dist")), "needs .ci/apps");
        if (chromium == null) {
            chromium = new RealChromium();
        }

        assertThat(AppComparison.faultsIn(folder, chromium)).isEmpty();
    }
}
