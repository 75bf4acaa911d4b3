package dev.loopscope.service.posted;

import dev.loopscope.Loopscope;
import dev.loopscope.intake.Envelope;
import dev.loopscope.intake.Folder;
import dev.loopscope.intake.QueryFields;
import dev.loopscope.intake.RecordedPage;
import dev.loopscope.intake.Zip;
import dev.loopscope.scenario.Fields;
import dev.loopscope.scenario.InvalidScenarioException;
import dev.loopscope.scenario.JsonText;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.ScenarioReader;
import dev.loopscope.service.access.Caller;
import dev.loopscope.service.access.Role;
import dev.loopscope.service.http.Bodies;
import dev.loopscope.service.http.HeapShare;
import dev.loopscope.service.http.Problem;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * The one way from a request to a scenario. It resolves {@code id}, applies the operator's caps, and restricts visitors to
 * saved scenarios, so an endpoint that gets its scenarios here needs no check of its own.
 */
@Component
public class Scenarios {
    private static final String ID = "id";

    /** The attribute that holds what is left of the query once a request has taken its own fields from it. */
    private static final String SCENARIO_QUERY = Scenarios.class.getName();

    /** What a visitor may send. The rest only choose how a saved scenario is watched, and in which allowed order. */
    private static final Set<String> OPEN_FIELDS = Set.of(ID, "trace", "screens", "schedule");

    private final Bodies bodies;
    private final KnownScenarios known;
    private final Loopscope loopscope;

    Scenarios(Bodies bodies, KnownScenarios known, Loopscope loopscope) {
        this.bodies = bodies;
        this.known = known;
        this.loopscope = loopscope;
    }

    /** The scenario that is the request's whole body, as JSON, a zip or a bare file, with the query's fields over it. */
    public Posted posted(HttpServletRequest request) throws IOException {
        byte[] bytes = bodies.bytes(request);
        if (Zip.isOne(bytes)) {
            return resolve(new Fields(Envelope.scenarioOf(folder(bytes, request)), ""), request, null);
        }
        String body = Bodies.text(bytes, request);
        MediaType label = Bodies.label(request);
        BodyKind kind = BodyKind.of(label, body);
        if (body.isBlank()) {
            Caller.of(request).requireMoreThanAnId();
            throw new Problem(
                    HttpStatus.BAD_REQUEST, "The body is empty. Send a scenario as JSON, or a script or page.");
        }
        JsonNode json =
                switch (kind) {
                    case SCENARIO -> RecordedPage.orScenario(JsonText.parse(body));
                    case SCRIPT -> object().put("script", body);
                    case TYPESCRIPT -> object().put("script", body).put("language", "typescript");
                    case PAGE -> object().put("html", body);
                };
        return resolve(new Fields(json, ""), request, StrippedNewlines.suspectedIn(kind, body, label));
    }

    /**
     * The body of a request that holds scenarios, as JSON or a zip, with the query's fields of that type over it. Read
     * each scenario in it with {@link #within}.
     */
    public Fields request(HttpServletRequest request, Class<? extends Record> type) throws IOException {
        byte[] bytes = bodies.bytes(request);
        JsonNode json =
                Zip.isOne(bytes) ? Envelope.of(folder(bytes, request), type) : requestJson(Bodies.text(bytes, request));
        if (json instanceof ObjectNode fields) {
            request.setAttribute(SCENARIO_QUERY, new Query(Envelope.takeFrom(queryOf(request), fields, type)));
        }
        return new Fields(json, "").only(Fields.namesOf(type));
    }

    private static JsonNode requestJson(String body) {
        try {
            return JsonText.parse(body);
        } catch (InvalidScenarioException e) {
            if (body.stripLeading().startsWith("{")) {
                throw e;
            }
            throw new InvalidScenarioException(
                    "", "This endpoint takes a JSON object or a zip, and no bare script or page. " + e.getMessage());
        }
    }

    private record Query(Map<String, String[]> fields) {}

    private Folder folder(byte[] zip, HttpServletRequest request) {
        Caller.of(request).requireMoreThanAnId();
        Folder folder = bodies.folder(zip, request);
        queryOf(request).forEach((name, values) -> folder.expect(name, values[0]));
        return folder;
    }

    private static Map<String, String[]> queryOf(HttpServletRequest request) {
        if (request.getAttribute(SCENARIO_QUERY) instanceof Query rest) {
            return rest.fields();
        }
        return request.getQueryString() == null ? Map.of() : request.getParameterMap();
    }

    /** The parameter map groups the values by name, and so loses the order of clicks and typing. */
    private static List<String> namesInQuery(HttpServletRequest request) {
        return Stream.of(request.getQueryString().split("&", -1))
                .map(parameter -> URLDecoder.decode(parameter.split("=", 2)[0], StandardCharsets.UTF_8))
                .toList();
    }

    /** A saved scenario, with the query's fields over it. */
    public Posted saved(String id, HttpServletRequest request) {
        return resolve(new Fields(object().put(ID, id), ""), request, null);
    }

    /** A scenario that is one part of a request's JSON, with the query's fields over it. */
    public Scenario within(Fields scenario, HttpServletRequest request) {
        return resolve(scenario.required(), request, null).scenario();
    }

    private Posted resolve(Fields sent, HttpServletRequest request, @Nullable StrippedNewlines oneLine) {
        Fields given = sent.node().has(ID) ? withoutUnset(sent) : sent;
        Map<String, String[]> query = queryOf(request);
        boolean hasId = given.node().has(ID);
        if (Caller.of(request).role() == Role.VISITOR
                && (!isOpen(given.node()) || QueryFields.changesScenario(query))) {
            Caller.of(request).requireMoreThanAnId();
        }
        // The saved fields come first, so that a click in the query adds to their inputs and does not replace them.
        JsonNode json = hasId ? overSaved(given, request) : given.node();
        if (json instanceof ObjectNode fields && QueryFields.changesScenario(query)) {
            QueryFields.apply(query, namesInQuery(request), fields);
            json = fields.hasNonNull(ID) ? overSaved(withoutUnset(new Fields(fields, given.path())), request) : fields;
        }
        Scenario scenario = ScenarioReader.read(json, given.path());
        try {
            return new Posted(loopscope.withinCaps(scenario), json, oneLine);
        } catch (InvalidScenarioException e) {
            throw e.under(given.path());
        }
    }

    private boolean isOpen(JsonNode scenario) {
        return scenario.has(ID) ? OPEN_FIELDS.containsAll(scenario.propertyNames()) : known.isLesson(scenario);
    }

    /** Generated clients send null, [] and {} for what was never set. An empty schedule is the usual order, and stays. */
    private static Fields withoutUnset(Fields scenario) {
        ObjectNode set = object();
        scenario.node().forEachEntry((name, value) -> {
            Fields field = scenario.get(name);
            if (field.isPresent() && (!field.isEmpty() || name.equals("schedule"))) {
                set.set(name, value);
            }
        });
        return new Fields(set, scenario.path());
    }

    private ObjectNode overSaved(Fields given, HttpServletRequest request) {
        Fields id = given.get(ID);
        ObjectNode merged = (ObjectNode) JsonText.parse(known.read(id.text(), HeapShare.of(request)));
        HarFiles.dropUnreadable(merged);
        for (Map.Entry<String, JsonNode> field : given.node().properties()) {
            if (!field.getKey().equals(ID)) {
                merged.set(field.getKey(), field.getValue());
            }
        }
        return merged;
    }

    private static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }
}
