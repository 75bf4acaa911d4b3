package dev.loopscope.rig;

import dev.loopscope.protocol.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The conformance cases' scenarios, as request bodies. */
public final class Cases {
    private Cases() {}

    public static List<String> scenarios(String... folders) throws IOException {
        List<String> scenarios = new ArrayList<>();
        for (String folder : folders) {
            try (Stream<Path> files = Files.list(Path.of("src/test/resources/cases", folder))) {
                files.sorted()
                        .forEach(file -> scenarios.add(
                                Json.MAPPER.readTree(file).get("scenario").toString()));
            }
        }
        return scenarios;
    }
}
