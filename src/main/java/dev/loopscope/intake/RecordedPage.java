package dev.loopscope.intake;

import dev.loopscope.scenario.Har;
import dev.loopscope.scenario.InvalidScenarioException;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A HAR file with nothing else to run: the first page that it recorded is the scenario's. */
public final class RecordedPage {
    private RecordedPage() {}

    /** The scenario that this JSON makes if it is a HAR file, and otherwise the JSON itself. */
    public static JsonNode orScenario(JsonNode json) {
        if (!json.path("log").path("entries").isArray()) {
            return json;
        }
        ObjectNode scenario = JsonNodeFactory.instance.objectNode();
        scenario.putObject("files").put("recording.har", json.toString());
        if (!addTo(scenario)) {
            throw new InvalidScenarioException(
                    "",
                    "The HAR file has no page with its content. Record it from a reload, or put it in a zip beside"
                            + " the app's index.html.");
        }
        return scenario;
    }

    /** False if no HAR among the scenario's files has a page. */
    static boolean addTo(ObjectNode scenario) {
        for (Map.Entry<String, JsonNode> file : scenario.path("files").properties()) {
            if (Har.isNamed(file.getKey())) {
                for (Har.Entry entry : Har.read(file.getKey(), file.getValue().asString(""))) {
                    byte[] page = entry.isPage() ? entry.bytes() : null;
                    if (page != null) {
                        scenario.put("html", FileText.of(page));
                        scenario.putIfAbsent("url", scenario.stringNode(entry.url()));
                        return true;
                    }
                }
            }
        }
        return false;
    }
}
