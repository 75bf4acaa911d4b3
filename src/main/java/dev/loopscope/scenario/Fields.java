package dev.loopscope.scenario;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One value in a request, with its path, so that every complaint about it names the field. JSON null is absent. */
public record Fields(JsonNode node, String path) {
    private static final int MAX_QUOTED_LENGTH = 60;

    /** The JSON names of a record's fields. */
    public static List<String> namesOf(Class<? extends Record> type) {
        return Arrays.stream(type.getRecordComponents())
                .map(RecordComponent::getName)
                .toList();
    }

    /** Checks that this is an object with no field but the named ones. */
    public Fields only(List<String> names) {
        expect(node.isObject(), "a JSON object");
        for (String name : node.propertyNames()) {
            if (!names.contains(name)) {
                throw new InvalidScenarioException(
                        join(path, shorten(name)), "is not a field. " + Spelling.suggest(name, names));
            }
        }
        return this;
    }

    public Fields get(String name) {
        return new Fields(node.path(name), join(path, name));
    }

    public boolean isPresent() {
        return !node.isMissingNode() && !node.isNull();
    }

    /** True for {@code []} and <code>{}</code>. */
    public boolean isEmpty() {
        return node.isContainer() && node.isEmpty();
    }

    public Fields required() {
        if (!isPresent()) {
            throw fault("is needed.");
        }
        return this;
    }

    public String text() {
        expect(node.isString(), "a string");
        return node.stringValue();
    }

    public @Nullable String textOrNull() {
        return isPresent() ? text() : null;
    }

    /** A string as it is, and any other value as its JSON text. */
    public String textOrJson() {
        return node.isString() ? node.stringValue() : node.toString();
    }

    public boolean flag() {
        expect(node.isBoolean(), "true or false");
        return node.booleanValue();
    }

    public double number() {
        expect(node.isNumber(), "a number");
        double value = node.numberValue().doubleValue();
        expect(Double.isFinite(value), "a finite number");
        return value;
    }

    public double numberOr(double absent) {
        return isPresent() ? number() : absent;
    }

    public long wholeNumber() {
        expect(node.isNumber() && node.canConvertToLong(), "a whole number that fits 64 bits");
        return node.longValue();
    }

    public int integer() {
        expect(node.isNumber() && node.canConvertToInt(), "a whole number below 2147483648");
        return node.intValue();
    }

    public int integerOr(int absent) {
        return isPresent() ? integer() : absent;
    }

    /** The constant with this name in lower case, with hyphens between its words. */
    public <E extends Enum<E>> E choice(Class<E> type) {
        String given = text();
        List<String> names = new ArrayList<>();
        for (E constant : type.getEnumConstants()) {
            String name = constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
            if (name.equals(given)) {
                return constant;
            }
            names.add(name);
        }
        throw fault("cannot be \"" + shorten(given) + "\". " + Spelling.suggest(given, names));
    }

    /** The items of an array. An absent array has none. */
    public <T> List<T> list(Function<Fields, T> item) {
        expect(node.isArray() || !isPresent(), "an array");
        List<T> items = new ArrayList<>(node.size());
        for (int i = 0; i < node.size(); i++) {
            items.add(item.apply(new Fields(node.get(i), path + "[" + i + "]")));
        }
        return items;
    }

    /** The entries of an object, in their order. An absent object has none. */
    public <T> Map<String, T> map(Function<Fields, T> value) {
        expect(node.isObject() || !isPresent(), "a JSON object");
        Map<String, T> entries = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> entry : node.properties()) {
            entries.put(entry.getKey(), value.apply(new Fields(entry.getValue(), keyed(path, entry.getKey()))));
        }
        return entries;
    }

    public InvalidScenarioException fault(String fault) {
        return new InvalidScenarioException(path, path.isEmpty() ? "The body " + fault : fault);
    }

    private void expect(boolean holds, String wanted) {
        if (!holds) {
            throw fault("must be " + wanted + ", not " + found() + ".");
        }
    }

    private String found() {
        return switch (node.getNodeType()) {
            case ARRAY -> "an array";
            case OBJECT -> "an object";
            case MISSING -> "nothing";
            default -> shorten(node.toString());
        };
    }

    static String join(String path, String name) {
        return path.isEmpty() ? name : path + "." + name;
    }

    public static String keyed(String path, String key) {
        return path + "[\"" + shorten(key) + "\"]";
    }

    private static String shorten(String text) {
        return text.length() <= MAX_QUOTED_LENGTH ? text : text.substring(0, MAX_QUOTED_LENGTH) + "…";
    }
}
