package dev.loopscope.service.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.protocol.Json;
import dev.loopscope.rig.Http;
import dev.loopscope.rig.TestService;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.Comparator;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.AnnotatedElementContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.io.TempDirFactory;
import org.springframework.core.io.support.PropertiesLoaderUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The database files are ones that version 0.1.0 wrote. Never write them again: links to their ids are out in the world. */
class FirstVersionTest {
    private static final Map<String, String> PRINTS = Map.of(
            "6a5b18ebbaf6e1d983f2bbd0fe4a3861", "one",
            "ec402a53a4215938e5922be931c5e81a", "two",
            "ff47046317060284d33904d8e0c9b04b", "three 0.1");

    @Test
    void itsScenariosOpenRunAndKeepTheirIds(@TempDir(factory = InTarget.class) Path folder) throws IOException {
        try (TestService service = serviceOn("0.1.0.mv.db.gz", folder);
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

    /** It holds that version's lessons, every field and kind of input, and each kind of body, from both kinds of caller. */
    @Test
    void aFullFolderOpensWhole(@TempDir Path folder) throws IOException {
        JsonNode before = Json.MAPPER.readTree(unzipped("lessons.json.gz"));
        try (TestService service = serviceOn("lessons.mv.db.gz", folder);
                Http http = service.connect()) {
            assertThat(before.get("texts").size()).isEqualTo(48);
            before.get("texts").properties().forEach(saved -> {
                String text = saved.getValue().asString();
                String path = "/api/v1/scenarios/" + saved.getKey();
                assertThat(http.get(path).body()).isEqualTo(text);
                // That was the default of limits.work. Spelt out, it is now a lower limit, and so another scenario.
                if (!text.contains("300000000")) {
                    assertThat(http.post("/api/v1/scenarios", text).text("/id")).isEqualTo(saved.getKey());
                }
                assertThat(http.get(path + "/run").text("/outcome/status")).isNotIn("", "syntax-error", "crashed");
            });
            assertThat(http.get("/api/v1/scenarios?size=500").json().get("scenarios"))
                    .usingElementComparator(Comparator.comparing(FirstVersionTest::inUtc))
                    .containsExactlyElementsOf(before.at("/listing/scenarios"));
        }
    }

    private static String inUtc(JsonNode entry) {
        ObjectNode copy = (ObjectNode) entry.deepCopy();
        return OffsetDateTime.parse(copy.remove("savedAt").asString()).toInstant() + " " + copy;
    }

    private static TestService serviceOn(String file, Path folder) throws IOException {
        Files.write(folder.resolve("loopscope.mv.db"), unzipped(file));
        String url = PropertiesLoaderUtils.loadAllProperties("dev/loopscope/service.properties")
                .getProperty("spring.datasource.url");
        return new TestService("spring.datasource.url=" + url, "loopscope.data-dir=" + folder);
    }

    private static byte[] unzipped(String name) throws IOException {
        try (InputStream file = new GZIPInputStream(FirstVersionTest.class.getResourceAsStream("/saved/" + name))) {
            return file.readAllBytes();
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
