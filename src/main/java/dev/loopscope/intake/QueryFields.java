package dev.loopscope.intake;

import dev.loopscope.scenario.Fields;
import dev.loopscope.scenario.InvalidScenarioException;
import dev.loopscope.scenario.JsonText;
import dev.loopscope.scenario.Spelling;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** Lays a request's query over its scenario, so that a bare file can have fields too. */
public final class QueryFields {
    public static final String CLICK = "click";

    /** Picks the form of the answer, and is no part of the scenario. */
    public static final String FORMAT = "format";

    public static final String TYPE = "type";
    public static final String TEXT = "text";

    /** Makes the query's clicks wait for the page, in place of their fixed times. */
    public static final String WAIT = "wait";

    private static final String DISABLE = "disable";
    private static final String SCHEDULE = "schedule";
    private static final int MS_BETWEEN_CLICKS = 500;
    private static final Pattern LITERAL =
            Pattern.compile("true|false|-?(0|[1-9]\\d{0,18})(\\.\\d{1,18})?([eE][+-]?\\d{1,3})?");

    private static final List<String> TEXTS = List.of(
            "runtime",
            "language",
            "trace",
            "url",
            "script",
            "scriptName",
            "html",
            "setup",
            "name",
            "title",
            "question",
            "id",
            "device.preset");
    private static final List<String> LITERALS = List.of(
            "module",
            "seed",
            "untilMs",
            "traceFrom",
            "dialogMs",
            "jitterMs",
            "anyResponseOrder",
            "screens",
            "device.cpuSlowdown",
            "device.refreshHz",
            "device.touch",
            "device.viewport.width",
            "device.viewport.height",
            "limits.work",
            "limits.jobs",
            "limits.consoleEntries",
            "limits.traceEntries");
    private static final List<String> ALL = Stream.of(
                    TEXTS, LITERALS, List.of(DISABLE, SCHEDULE, CLICK, TYPE, TEXT, WAIT, FORMAT))
            .flatMap(List::stream)
            .toList();

    private QueryFields() {}

    public static boolean changesScenario(Map<String, String[]> query) {
        return query.size() > (query.containsKey(FORMAT) ? 1 : 0);
    }

    /** The order lists the name of each parameter as it was written, repeats included. */
    public static void apply(Map<String, String[]> query, List<String> order, ObjectNode scenario) {
        query.forEach((name, values) -> {
            if (!ALL.contains(name)) {
                throw new InvalidScenarioException(name, "is not a query field. " + Spelling.suggest(name, ALL));
            }
            switch (name) {
                case FORMAT, WAIT, CLICK, TYPE -> {}
                case TEXT -> {
                    if (!query.containsKey(TYPE)) {
                        throw new InvalidScenarioException(TEXT, "needs a type, the target to type it into.");
                    }
                }
                case DISABLE -> items(values).forEach(array(scenario, DISABLE)::add);
                case SCHEDULE -> setList(scenario, SCHEDULE, values, false);
                default -> set(scenario, name, values, !LITERALS.contains(name));
            }
        });
        if (query.containsKey(CLICK) || query.containsKey(TYPE)) {
            addInputs(query, order, array(scenario, "inputs"));
        }
    }

    /** Typing always waits, so clicks beside it must too, or their order would be lost. */
    private static boolean waits(Map<String, String[]> query) {
        String[] asked = query.getOrDefault(WAIT, new String[] {"false"});
        return new Fields(literal(asked[0]), WAIT).flag() || query.containsKey(TYPE);
    }

    private static void addInputs(Map<String, String[]> query, List<String> order, ArrayNode inputs) {
        String[] clicked = query.getOrDefault(CLICK, new String[0]);
        String[] typedInto = query.getOrDefault(TYPE, new String[0]);
        String[] texts = query.getOrDefault(TEXT, new String[0]);
        if (texts.length != typedInto.length) {
            throw new InvalidScenarioException(TYPE, "needs a text for each target, as in type=input&text=oak.");
        }
        boolean waits = waits(query);
        int clicks = 0;
        int typings = 0;
        for (String name : order) {
            if (name.equals(CLICK)) {
                ObjectNode click = inputs.addObject();
                if (!waits) {
                    click.put("atMs", MS_BETWEEN_CLICKS * (clicks + 1));
                }
                aim(click, CLICK, clicked[clicks]);
                clicks++;
            } else if (name.equals(TYPE)) {
                aim(inputs.addObject(), TYPE, typedInto[typings]).put(TEXT, texts[typings]);
                typings++;
            }
        }
    }

    private static ObjectNode aim(ObjectNode input, String type, String target) {
        if (target.isEmpty()) {
            throw new InvalidScenarioException(type, "needs a CSS selector. In a query, write # as %23.");
        }
        return input.put("type", type).put("target", target);
    }

    static void set(ObjectNode request, String name, String[] values, boolean isText) {
        if (values.length > 1) {
            throw new InvalidScenarioException(name, "is in the query more than once.");
        }
        put(request, name, isText ? StringNode.valueOf(values[0]) : literal(values[0]));
    }

    /** Numbers may have commas between them. A text may hold one, so each text is a parameter of its own. */
    static void setList(ObjectNode request, String name, String[] values, boolean isText) {
        ArrayNode list = request.arrayNode();
        if (isText) {
            Stream.of(values).forEach(list::add);
        } else {
            items(values).map(QueryFields::literal).forEach(list::add);
        }
        put(request, name, list);
    }

    private static void put(ObjectNode request, String name, JsonNode value) {
        String[] path = name.split("\\.", -1);
        ObjectNode fields = request;
        for (int i = 0; i < path.length - 1; i++) {
            fields = object(fields, path[i]);
        }
        fields.set(path[path.length - 1], value);
    }

    /** Text where a number belongs is passed on as text, and the scenario's reader says what is wrong with it. */
    private static JsonNode literal(String text) {
        return LITERAL.matcher(text).matches() ? JsonText.parse(text) : StringNode.valueOf(text);
    }

    private static Stream<String> items(String[] lists) {
        return Stream.of(lists).flatMap(list -> Stream.of(list.split(",", -1))).filter(item -> !item.isEmpty());
    }

    /** The object to set fields in. A value of another type stays, for the scenario's reader to refuse. */
    public static ObjectNode object(ObjectNode owner, String name) {
        if (owner.get(name) instanceof ObjectNode given) {
            return given;
        }
        return owner.hasNonNull(name) ? owner.objectNode() : owner.putObject(name);
    }

    /** The array to add to. A value of another type stays, for the scenario's reader to refuse. */
    public static ArrayNode array(ObjectNode owner, String name) {
        if (owner.get(name) instanceof ArrayNode given) {
            // The versions of a folder share their arrays, so the query adds to a copy.
            return owner.putArray(name).addAll(given);
        }
        return owner.hasNonNull(name) ? owner.arrayNode() : owner.putArray(name);
    }
}
