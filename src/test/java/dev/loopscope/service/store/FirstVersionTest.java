package dev.loopscope.service.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.rig.Http;
import dev.loopscope.rig.TestService;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.AnnotatedElementContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.io.TempDirFactory;
import org.springframework.core.io.support.PropertiesLoaderUtils;

/** The database file is one that version 0.1.0 wrote. Never write it again: links to its ids are out in the world. */
class FirstVersionTest {
    private static final Map<String, String> PRINTS = Map.of(
            "6a5b18ebbaf6e1d983f2bbd0fe4a3861", "one",
            "ec402a53a4215938e5922be931c5e81a", "two",
            "ff47046317060284d33904d8e0c9b04b", "three 0.1");

    @Test
    void itsScenariosOpenRunAndKeepTheirIds(@TempDir(factory = InTarget.class) Path folder) throws IOException {
        try (InputStream file = new GZIPInputStream(getClass().getResourceAsStream("/saved/0.1.0.mv.db.gz"))) {
            Files.copy(file, folder.resolve("loopscope.mv.db"));
        }
        String url = PropertiesLoaderUtils.loadAllProperties("dev/loopscope/service.properties")
                .getProperty("spring.datasource.url");
        try (TestService service = new TestService("spring.datasource.url=" + url, "loopscope.data-dir=" + folder);
                Http http = service.connect()) {
            PRINTS.forEach((id, printed) -> {
                String path = "/api/v1/scenarios/" + id;
                assertThat(http.get(path + "/run").console()).containsExactly(printed);
                assertThat(http.post("/api/v1/scenarios", http.get(path).body()).text("/id"))
                        .isEqualTo(id);
            });
            assertThat(http.get("/api/v1/scenarios").json().findValuesAsString("id"))
                    .containsExactlyInAnyOrderElementsOf(PRINTS.keySet());
        }
    }

    /** A relative path with no leading dot, as operators write it. */
    static class InTarget implements TempDirFactory {
        @Override
        public Path createTempDirectory(AnnotatedElementContext element, ExtensionContext test) throws IOException {
            return Files.createTempDirectory(Path.of("target"), "data");
        }
    }
}
