package dev.loopscope.service.posted;

import dev.loopscope.scenario.Budget;
import dev.loopscope.scenario.Har;
import dev.loopscope.scenario.Scenario;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Keeps a scenario's JSON, which is what gets stored, in step with the cleaning of its HAR files. */
final class HarFiles {
    private HarFiles() {}

    /** The JSON that gave this scenario, without what the scenario's files lost. */
    static JsonNode cleaned(JsonNode json, Scenario scenario) {
        ObjectNode clean = shallowCopy(json);
        if (scenario.files().keySet().stream().anyMatch(Har::isNamed)) {
            scenario.files().forEach(clean.putObject("files")::put);
            if (clean.has("binaryFiles")) {
                scenario.binaryFiles().forEach(clean.putObject("binaryFiles")::put);
            }
        }
        Budget budget = scenario.budget();
        Scenario reference = budget == null ? null : budget.sameAs();
        if (reference != null) {
            JsonNode given = json.get("budget");
            clean.set("budget", shallowCopy(given).set("sameAs", cleaned(given.get("sameAs"), reference)));
        }
        return clean;
    }

    /** Release 0.1 saved any text under any name. A HAR that cannot be read is refused now, but its scenario must run. */
    static void dropUnreadable(JsonNode saved) {
        if (saved.get("files") instanceof ObjectNode files) {
            files.remove(files.propertyStream()
                    .filter(file ->
                            Har.isUnreadable(file.getKey(), file.getValue().asString("")))
                    .map(Map.Entry::getKey)
                    .toList());
        }
    }

    private static ObjectNode shallowCopy(JsonNode object) {
        return JsonNodeFactory.instance.objectNode().setAll((ObjectNode) object);
    }
}
