package dev.loopscope.web.console;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.values.ObjectKind;
import dev.loopscope.js.values.Reflection;
import dev.loopscope.js.values.Reflection.Items;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The text of {@code console.table}. */
final class Table {
    private static final Pattern INDEX = Pattern.compile("0|[1-9]\\d{0,8}");

    private final List<String> headings = new ArrayList<>();
    private final List<Map<Integer, String>> columns = new ArrayList<>();
    private int rows;

    private Table() {}

    /** {@code wanted} is an array of the properties to show, or undefined for all. */
    static String of(JsValue data, JsValue wanted) {
        Table table = new Table();
        switch (ObjectKind.of(data)) {
            case MAP, SET, MAP_ITERATOR, SET_ITERATOR -> table.addItems(Reflection.items(data, Integer.MAX_VALUE));
            default -> table.addRecords(data, wanted);
        }
        return table.draw();
    }

    private void addItems(Items items) {
        Map<Integer, String> index = add("(iteration index)", new HashMap<>());
        Map<Integer, String> keys = items.pairs() ? add("Key", new HashMap<>()) : null;
        Map<Integer, String> values = add("Values", new HashMap<>());
        for (Iterator<JsValue> item = items.first().iterator(); item.hasNext(); rows++) {
            index.put(rows, Integer.toString(rows));
            if (keys != null) {
                keys.put(rows, cell(item.next()));
            }
            values.put(rows, cell(item.next()));
        }
    }

    private void addRecords(JsValue data, JsValue wanted) {
        List<String> chosen = wanted.isUndefined()
                ? null
                : wanted.toList().stream().map(JsValue::toText).toList();
        Map<Integer, String> index = add("(index)", new HashMap<>());
        Map<Integer, String> primitives = new HashMap<>();
        Map<String, Map<Integer, String>> byName = new LinkedHashMap<>();
        for (String key : data.keys()) {
            JsValue record = data.get(key);
            index.put(rows, key);
            if (chosen == null && !record.isObject()) {
                primitives.put(rows, cell(record));
            } else {
                for (String name : chosen != null ? chosen : record.keys()) {
                    boolean present = record.isObject() && record.hasOwn(name);
                    byName.computeIfAbsent(name, unused -> new HashMap<>())
                            .put(rows, present ? cell(record.get(name)) : "");
                }
            }
            rows++;
        }
        byName.entrySet().stream()
                .sorted(Comparator.comparingInt(column -> rank(column.getKey())))
                .forEachOrdered(column -> add(column.getKey(), column.getValue()));
        if (!primitives.isEmpty()) {
            add("Values", primitives);
        }
    }

    /** Indices come first, as among an object's keys. */
    private static int rank(String name) {
        return INDEX.matcher(name).matches() ? Integer.parseInt(name) : Integer.MAX_VALUE;
    }

    private Map<Integer, String> add(String heading, Map<Integer, String> cells) {
        headings.add(heading);
        columns.add(cells);
        return cells;
    }

    private static String cell(JsValue value) {
        boolean wide = value.isObject()
                && !value.isCallable()
                && !value.isArray()
                && value.keys().size() > 2;
        return Inspect.inspect(
                value,
                InspectOptions.defaults().depth(wide ? -1 : 0).maxArrayLength(3).breakLength(InspectOptions.UNLIMITED));
    }

    private String draw() {
        int[] widths = new int[columns.size()];
        Arrays.setAll(widths, i -> columns.get(i).values().stream()
                .mapToInt(TextWidth::of)
                .reduce(TextWidth.of(headings.get(i)), Math::max));
        Realm.current()
                .meter()
                .charge(
                        Cost.CHARACTER,
                        (rows + 4L)
                                * Arrays.stream(widths)
                                        .mapToLong(width -> width + 3L)
                                        .sum());
        StringJoiner lines = new StringJoiner("\n");
        lines.add(rule(widths, "┌", "┬", "┐")).add(line(widths, headings::get)).add(rule(widths, "├", "┼", "┤"));
        IntStream.range(0, rows)
                .forEach(row -> lines.add(line(widths, i -> columns.get(i).getOrDefault(row, ""))));
        return lines.add(rule(widths, "└", "┴", "┘")).toString();
    }

    private static String rule(int[] widths, String left, String between, String right) {
        return Arrays.stream(widths)
                .mapToObj(width -> "─".repeat(width + 2))
                .collect(Collectors.joining(between, left, right));
    }

    private static String line(int[] widths, IntFunction<String> cells) {
        return IntStream.range(0, widths.length)
                .mapToObj(i -> cells.apply(i) + TextWidth.padding(cells.apply(i), widths[i]))
                .collect(Collectors.joining(" │ ", "│ ", " │"));
    }
}
