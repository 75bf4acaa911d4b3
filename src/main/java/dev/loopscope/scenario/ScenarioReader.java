package dev.loopscope.scenario;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** Turns JSON into a scenario. It is strict: a misspelt field would otherwise give a quietly different run. */
public final class ScenarioReader {
    private static final List<String> SCENARIO = Fields.namesOf(Scenario.class);
    private static final List<String> INPUT = Fields.namesOf(Input.class);
    private static final List<String> TAB = Fields.namesOf(Tab.class);
    private static final List<String> ROUTE = Fields.namesOf(Route.class);
    private static final List<String> SOCKET_MESSAGE = Fields.namesOf(SocketMessage.class);
    private static final List<String> DEVICE = Fields.namesOf(Device.class);
    private static final List<String> VIEWPORT = Fields.namesOf(Device.Viewport.class);
    private static final List<String> LIMITS = Fields.namesOf(Limits.class);

    private ScenarioReader() {}

    /**
     * Reads a scenario, or throws an {@link InvalidScenarioException}.
     *
     * @param path where the scenario sits in the request, for messages; empty when it is the whole request
     */
    public static Scenario read(JsonNode json, String path) {
        ScenarioBuilder scenario = Scenario.builder();
        if (json.isArray() && path.isEmpty()) {
            throw new InvalidScenarioException(
                    "",
                    "The body must be a JSON object, not an array. To run several scenarios, post"
                            + " {\"scenarios\": [...]} to /api/v1/runs/batch.");
        }
        if (json.has("scenarios") && path.isEmpty()) {
            throw new InvalidScenarioException(
                    "scenarios", "is not a field of one scenario. Post a batch to /api/v1/runs/batch.");
        }
        Fields fields = new Fields(json, path).only(SCENARIO);
        for (String name : json.propertyNames()) {
            Fields value = fields.get(name);
            if (value.isPresent()) {
                set(scenario, name, value);
            }
        }
        try {
            return scenario.build();
        } catch (InvalidScenarioException e) {
            throw e.under(path);
        }
    }

    /** Reads a request to grade, whose scenario the caller resolves. */
    public static Submission readSubmission(Fields request, Function<Fields, Scenario> scenarios) {
        request.only(Fields.namesOf(Submission.class));
        Fields prediction = request.get("prediction");
        Fields budget = request.get("budget");
        Scenario scenario = scenarios.apply(request.get("scenario").required());
        // Where there is something else to grade by, an empty one is a client's way of leaving it out.
        boolean dropsEmpty = scenario.budget() != null || isFilledIn(prediction) || isFilledIn(budget);
        boolean hasPrediction = dropsEmpty ? isFilledIn(prediction) : prediction.isPresent();
        boolean hasBudget = dropsEmpty ? isFilledIn(budget) : budget.isPresent();
        return new Submission(
                scenario,
                hasPrediction ? lines(prediction) : null,
                hasBudget ? BudgetReader.read(budget, scenarios) : null);
    }

    private static boolean isFilledIn(Fields value) {
        return value.isPresent() && !value.isEmpty();
    }

    /** Reads a request to sweep, whose scenario the caller resolves. */
    public static SweepPlan readSweep(Fields request, Function<Fields, Scenario> scenarios) {
        return new SweepPlan(
                scenarios.apply(request.get("scenario").required()),
                request.get("input").integerOr(0),
                request.get("fromMs").numberOr(0),
                request.get("toMs").required().number(),
                request.get("steps").integerOr(SweepPlan.DEFAULT_STEPS),
                request.get("cpuSlowdowns").list(Fields::number));
    }

    private static List<String> lines(Fields prediction) {
        return prediction.node().isValueNode() ? List.of(prediction.textOrJson()) : prediction.list(Fields::textOrJson);
    }

    private static void set(ScenarioBuilder scenario, String name, Fields value) {
        switch (name) {
            case "runtime" -> scenario.runtime(value.choice(RuntimeKind.class));
            case "script" -> scenario.script(source(value));
            case "scriptName" -> scenario.scriptName(value.text());
            case "module" -> scenario.module(value.flag());
            case "language" -> scenario.language(value.choice(Language.class));
            case "setup" -> scenario.setup(source(value));
            case "url" -> scenario.url(value.text());
            case "html" -> scenario.html(source(value));
            case "files" -> scenario.files(value.map(ScenarioReader::source));
            case "binaryFiles" -> scenario.binaryFiles(value.map(Fields::text));
            case "network" -> scenario.network(value.map(ScenarioReader::route));
            case "inputs" -> scenario.inputs(value.list(ScenarioReader::input));
            case "tabs" -> scenario.tabs(value.list(ScenarioReader::tab));
            case "disable" -> scenario.disable(value.list(Fields::text));
            case "device" -> scenario.device(device(value));
            case "seed" -> scenario.seed(value.wholeNumber());
            case "untilMs" -> scenario.untilMs(value.number());
            case "trace" -> scenario.trace(value.choice(TraceLevel.class));
            case "screens" -> scenario.screens(value.flag());
            case "traceFrom" -> scenario.traceFrom(value.integer());
            case "dialogMs" -> scenario.dialogMs(value.number());
            case "schedule" -> scenario.schedule(value.list(Fields::integer));
            case "jitterMs" -> scenario.jitterMs(value.number());
            case "anyResponseOrder" -> scenario.anyResponseOrder(value.flag());
            case "limits" -> scenario.limits(limits(value));
            case "name" -> scenario.name(value.text());
            case "title" -> scenario.title(value.text());
            case "question" -> scenario.question(value.text());
            case "budget" -> scenario.budget(BudgetReader.read(value));
            default -> throw new IllegalStateException("No reader for the field " + name);
        }
    }

    /** Tools that put a file into a JSON string keep its byte-order mark. */
    private static String source(Fields value) {
        return JsonText.withoutByteOrderMark(value.text());
    }

    private static Input input(Fields input) {
        input.only(INPUT);
        InputType type = input.get("type").required().choice(InputType.class);
        Map<String, String> headers = headers(input);
        return new Input(
                input.get("atMs").numberOr(Input.WHEN_READY),
                type,
                input.get("target").textOrNull(),
                input.get("text").textOrNull(),
                input.get("key").textOrNull(),
                input.get("intervalMs").numberOr(type == InputType.REQUEST ? 0 : Input.DEFAULT_INTERVAL_MS),
                input.get("deltaY").numberOr(0),
                input.get("tag").textOrNull(),
                input.get("tab").integerOr(0),
                input.get("holdMs").numberOr(0),
                input.get("to").textOrNull(),
                input.get("method").textOrNull(),
                input.get("path").textOrNull(),
                headers.isEmpty() ? null : headers,
                input.get("body").isPresent() ? input.get("body").textOrJson() : null,
                input.get("count").isPresent() ? input.get("count").integer() : null);
    }

    private static Tab tab(Fields tab) {
        Fields script = tab.only(TAB).get("script");
        Fields html = tab.get("html");
        Fields module = tab.get("module");
        return new Tab(
                tab.get("openAtMs").numberOr(0),
                script.isPresent() ? source(script) : null,
                html.isPresent() ? source(html) : null,
                module.isPresent() ? module.flag() : null);
    }

    private static Route route(Fields route) {
        Fields body = route.only(ROUTE).get("body");
        return new Route(
                route.get("delayMs").numberOr(0),
                route.get("status").integerOr(200),
                headers(route),
                body.isPresent() ? body.textOrJson() : "",
                route.get("fail").isPresent() && route.get("fail").flag(),
                route.get("messages").list(ScenarioReader::socketMessage));
    }

    /** A body that is JSON brings its media type. */
    private static Map<String, String> headers(Fields message) {
        Fields body = message.get("body");
        Map<String, String> headers = message.get("headers").map(ScenarioReader::headerValue);
        boolean isJson = body.isPresent() && !body.node().isString();
        if (isJson && headers.keySet().stream().noneMatch("content-type"::equalsIgnoreCase)) {
            headers.put("content-type", "application/json");
        }
        return headers;
    }

    private static String headerValue(Fields value) {
        return value.node().isNumber() ? value.textOrJson() : value.text();
    }

    private static SocketMessage socketMessage(Fields message) {
        message.only(SOCKET_MESSAGE);
        return new SocketMessage(
                message.get("afterMs").numberOr(0),
                message.get("data").required().textOrJson());
    }

    private static Device device(Fields device) {
        Fields preset = device.only(DEVICE).get("preset");
        Fields viewport = device.get("viewport");
        Fields touch = device.get("touch");
        Device base = preset.isPresent() ? Device.of(preset.choice(Device.Preset.class)) : Device.DEFAULT;
        return new Device(
                device.get("cpuSlowdown").numberOr(base.cpuSlowdown()),
                device.get("refreshHz").numberOr(base.refreshHz()),
                viewport.isPresent() ? viewport(viewport) : null,
                touch.isPresent() ? touch.flag() : null,
                base.preset());
    }

    private static Device.Viewport viewport(Fields viewport) {
        viewport.only(VIEWPORT);
        return new Device.Viewport(
                viewport.get("width").required().integer(),
                viewport.get("height").required().integer());
    }

    private static Limits limits(Fields limits) {
        Fields work = limits.only(LIMITS).get("work");
        return new Limits(
                work.isPresent() ? work.wholeNumber() : Limits.DEFAULT.work(),
                limits.get("jobs").integerOr(Limits.DEFAULT.jobs()),
                limits.get("consoleEntries").integerOr(Limits.DEFAULT.consoleEntries()),
                limits.get("traceEntries").integerOr(Limits.DEFAULT.traceEntries()));
    }
}
