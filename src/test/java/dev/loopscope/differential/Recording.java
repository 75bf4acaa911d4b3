package dev.loopscope.differential;

import dev.loopscope.scenario.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Writes into a case the console orders that a real engine gives. All else that the case expects stays as it is. */
final class Recording {

    private static final int QUIET_MS = 400;

    private static final ObjectWriter WRITER = JsonMapper.shared()
            .writer()
            .with(new DefaultPrettyPrinter()
                    .withSeparators(Separators.createDefaultInstance()
                            .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                            .withArrayEmptySeparator("")
                            .withObjectEmptySeparator(""))
                    .withArrayIndenter(new DefaultIndenter("  ", "\n")));

    private Recording() {}

    /** Returns the distinct orders, commonest first. */
    static List<List<String>> record(ObjectNode testCase, RealEngine engine, int runs, Path file) throws IOException {
        Scenario scenario = Scenario.fromJson(testCase.get("scenario").toString());
        Map<List<String>, Integer> counts = new LinkedHashMap<>();
        for (int run = 0; run < runs; run++) {
            counts.merge(engine.runAlone(scenario, testCase.path("quietMs").asInt(QUIET_MS)), 1, Integer::sum);
        }
        List<List<String>> orders = counts.keySet().stream()
                .sorted(Comparator.comparing(counts::get, Comparator.reverseOrder()))
                .toList();
        ObjectNode expect = testCase.withObjectProperty("expect");
        expect.remove(orders.size() == 1 ? "anyOf" : "console");
        expect.putPOJO(orders.size() == 1 ? "console" : "anyOf", orders.size() == 1 ? orders.get(0) : orders);
        testCase.put("recordedWith", engine.version() + ", " + runs + " runs");
        write(testCase, file);
        return orders;
    }

    static void write(JsonNode testCase, Path file) throws IOException {
        Files.createDirectories(file.toAbsolutePath().getParent());
        Files.writeString(file, WRITER.writeValueAsString(testCase) + "\n");
    }
}
