package dev.loopscope.service.posted;

import dev.loopscope.Loopscope;
import dev.loopscope.result.Finding;
import dev.loopscope.scenario.Fields;
import dev.loopscope.scenario.InvalidScenarioException;
import dev.loopscope.scenario.JsonText;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.ScenarioReader;
import dev.loopscope.service.access.Caller;
import dev.loopscope.service.http.Bodies;
import dev.loopscope.service.http.HeapShare;
import dev.loopscope.service.http.Problem;
import dev.loopscope.service.store.ScenarioStore;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * The one way from a request to a scenario. It resolves {@code id}, applies the operator's caps, and holds visitors to
 * saved scenarios, so an endpoint that gets its scenarios here needs no check of its own.
 */
@Component
public class Scenarios {
    private static final String ID = "id";

    private final Bodies bodies;
    private final ScenarioStore store;
    private final Loopscope loopscope;

    Scenarios(Bodies bodies, ScenarioStore store, Loopscope loopscope) {
        this.bodies = bodies;
        this.store = store;
        this.loopscope = loopscope;
    }

    /** The scenario that is the request's whole body, as JSON or as a bare file, with the query's fields over it. */
    public Posted posted(HttpServletRequest request) throws IOException {
        String body = bodies.text(request);
        MediaType label = Bodies.label(request);
        BodyKind kind = BodyKind.of(label, body);
        if (body.isBlank()) {
            Caller.of(request).requireMoreThanAnId();
            throw new Problem(
                    HttpStatus.BAD_REQUEST, "The body is empty. Send a scenario as JSON, or a script or page.");
        }
        JsonNode json =
                switch (kind) {
                    case SCENARIO -> JsonText.parse(body);
                    case SCRIPT -> object().put("script", body);
                    case TYPESCRIPT -> object().put("script", body).put("language", "typescript");
                    case PAGE -> object().put("html", body);
                };
        boolean isForm = label.equalsTypeAndSubtype(MediaType.APPLICATION_FORM_URLENCODED);
        return resolve(new Fields(json, ""), request, isForm ? StrippedNewlines.check(kind, body) : null);
    }

    /** A saved scenario, with the query's fields over it. */
    public Posted saved(String id, HttpServletRequest request) {
        return resolve(new Fields(object().put(ID, id), ""), request, null);
    }

    /** A scenario that is one part of a request's JSON, with the query's fields over it. */
    public Scenario within(Fields scenario, HttpServletRequest request) {
        return resolve(scenario.required(), request, null).scenario();
    }

    private Posted resolve(Fields given, HttpServletRequest request, @Nullable Finding warning) {
        Map<String, String[]> query = request.getQueryString() == null ? Map.of() : request.getParameterMap();
        boolean hasId = given.node().has(ID);
        if (!hasId || given.node().size() > 1 || QueryFields.changesScenario(query)) {
            Caller.of(request).requireMoreThanAnId();
        }
        // The saved fields come first, so that a click in the query adds to their inputs and does not replace them.
        JsonNode json = hasId ? overSaved(given, request) : given.node();
        if (json instanceof ObjectNode fields && QueryFields.changesScenario(query)) {
            QueryFields.apply(query, fields);
            json = fields.has(ID) ? overSaved(new Fields(fields, given.path()), request) : fields;
        }
        Scenario scenario = ScenarioReader.read(json, given.path());
        try {
            return new Posted(loopscope.withinCaps(scenario), json, warning);
        } catch (InvalidScenarioException e) {
            throw e.under(given.path());
        }
    }

    private ObjectNode overSaved(Fields given, HttpServletRequest request) {
        Fields id = given.get(ID);
        ObjectNode merged =
                id.isPresent() ? (ObjectNode) JsonText.parse(store.read(id.text(), HeapShare.of(request))) : object();
        for (Map.Entry<String, JsonNode> field : given.node().properties()) {
            if (!field.getKey().equals(ID) && !field.getValue().isNull()) {
                merged.set(field.getKey(), field.getValue());
            }
        }
        return merged;
    }

    private static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }
}
