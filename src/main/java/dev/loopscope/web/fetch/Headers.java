package dev.loopscope.web.fetch;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.Pairs;
import dev.loopscope.web.console.Inspectable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Headers. Names are kept in lower case and in order. */
public final class Headers extends HostObject implements Pairs, Inspectable {
    public static final HostClass<Headers> CLASS =
            HostClass.of("Headers", Headers.class, null, members -> members.constructor(
                            0, call -> new Headers().fill(call, call.arg(0)))
                    .action("append", 2, (self, call) -> self.changing(call)
                            .append(name(call, call.text(0)), value(call, call.text(1))))
                    .action("delete", 1, (self, call) -> self.changing(call)
                            .values
                            .remove(name(call, call.text(0))))
                    .query("get", 1, (self, call) -> self.get(name(call, call.text(0))))
                    .query("getSetCookie", 0, (self, call) -> self.values.getOrDefault("set-cookie", List.of()))
                    .query("has", 1, (self, call) -> self.values.containsKey(name(call, call.text(0))))
                    .action("set", 2, (self, call) -> self.changing(call)
                            .values
                            .put(name(call, call.text(0)), new ArrayList<>(List.of(value(call, call.text(1))))))
                    .with(Pairs::declare));

    private static final Pattern TOKEN = Pattern.compile("[\\w!#$%&'*+.^`|~-]+");
    private static final Pattern BAD_VALUE = Pattern.compile("[\\x00\\r\\n]");

    private final Map<String, List<String>> values = new TreeMap<>();
    private @Nullable List<Map.Entry<String, String>> combined;
    private boolean immutable;

    public static Headers of(List<Map.Entry<String, String>> pairs, boolean immutable) {
        Headers headers = new Headers();
        pairs.forEach(pair -> headers.append(pair.getKey(), pair.getValue()));
        headers.immutable = immutable;
        return headers;
    }

    public static boolean isToken(String text) {
        return TOKEN.matcher(text).matches();
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public Object inspected() {
        return byName();
    }

    @Override
    public List<Map.Entry<String, String>> pairs() {
        if (combined == null) {
            List<Map.Entry<String, String>> pairs = new ArrayList<>();
            values.forEach((name, all) -> (name.equals("set-cookie") ? all : List.of(String.join(", ", all)))
                    .forEach(value -> pairs.add(Map.entry(name, value))));
            combined = List.copyOf(pairs);
        }
        return combined;
    }

    /** The name is in lower case. */
    public @Nullable String get(String name) {
        List<String> all = values.get(name);
        return all == null ? null : String.join(", ", all);
    }

    public void append(String name, String value) {
        values.computeIfAbsent(name, unused -> new ArrayList<>(1)).add(value);
        combined = null;
    }

    /** Takes a body's media type, unless it has one already. */
    public void suggestType(String type) {
        if (!type.isEmpty() && !values.containsKey("content-type")) {
            append("content-type", type);
        }
    }

    Headers copy() {
        return of(pairs(), immutable);
    }

    Headers fill(Call call, JsValue init) {
        if (init.isObject()) {
            Pairs.read(call, init, "Invalid value", (name, value) -> append(name(call, name), value(call, value)));
        } else if (!init.isUndefined()) {
            throw call.typeError(
                    "The provided value is not of type '(record<ByteString, ByteString> or sequence<sequence<ByteString>>)'.");
        }
        return this;
    }

    private Headers changing(Call call) {
        if (immutable) {
            throw call.typeError("Headers are immutable");
        }
        combined = null;
        return this;
    }

    private static String name(Call call, String name) {
        if (!isToken(name)) {
            throw call.typeError("Invalid name");
        }
        return name.toLowerCase(Locale.ROOT);
    }

    private static String value(Call call, String given) {
        String value = given.strip();
        if (value.chars().anyMatch(c -> c > 0xFF)) {
            throw call.typeError("String contains non ISO-8859-1 code point.");
        } else if (BAD_VALUE.matcher(value).find()) {
            throw call.typeError("Invalid value");
        }
        return value;
    }
}
