package dev.loopscope.web.fetch;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.Dialect;
import dev.loopscope.web.Quirk;
import dev.loopscope.web.console.Inspectable;
import dev.loopscope.web.idl.Pairs;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Headers. Names are kept in lower case and in order. */
@Touches(Touch.NOTHING)
public final class Headers extends HostObject implements Pairs, Inspectable {
    public static final HostClass<Headers> CLASS =
            HostClass.of("Headers", Headers.class, null, members -> members.constructor(
                            0, call -> new Headers().fill(call, call.arg(0)))
                    .action("append", 2, (self, call) -> self.changing(call)
                            .append(call, "append", call.text(0), call.text(1)))
                    .action("delete", 1, (self, call) -> self.changing(call).delete(name(call, "delete", call.text(0))))
                    .query("get", 1, (self, call) -> self.get(name(call, "get", call.text(0))))
                    .query("getSetCookie", 0, (self, call) -> self.values.getOrDefault("set-cookie", List.of()))
                    .query("has", 1, (self, call) -> self.values.containsKey(name(call, "has", call.text(0))))
                    .action("set", 2, (self, call) -> self.changing(call).set(call))
                    .with(Pairs::declare));

    private static final Pattern TOKEN = Pattern.compile("[\\w!#$%&'*+.^`|~-]+");
    private static final String WHITESPACE = " \t\r\n";
    private static final Pattern BAD_VALUE = Pattern.compile("[\\x00\\r\\n]");

    private final NavigableMap<String, List<String>> values = new TreeMap<>();

    /** How each name was spelled, in the order that each was first added, which is how a server gets them. */
    private final Map<String, String> spellings = new LinkedHashMap<>();

    /** The name that was last looked at, and how many pairs lie before it. */
    private String cursor = "";

    private int beforeCursor;
    private final HeaderGuard guard;

    public Headers() {
        this(HeaderGuard.NONE);
    }

    public Headers(HeaderGuard guard) {
        this.guard = guard;
    }

    public static Headers of(List<Map.Entry<String, String>> pairs, HeaderGuard guard) {
        Headers headers = new Headers(guard);
        pairs.forEach(pair -> headers.append(pair.getKey(), pair.getValue()));
        return headers;
    }

    /** The value without the white space around it. Null if it cannot be a header's. */
    public static @Nullable String normalize(String value) {
        int start = 0;
        int end = value.length();
        while (start < end && WHITESPACE.indexOf(value.charAt(start)) >= 0) {
            start++;
        }
        while (start < end && WHITESPACE.indexOf(value.charAt(end - 1)) >= 0) {
            end--;
        }
        String inner = value.substring(start, end);
        return BAD_VALUE.matcher(inner).find() ? null : inner;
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
        if (!Quirk.HEADERS_STAY_AS_WRITTEN.applies()) {
            return byName();
        }
        Map<String, Object> fields = new LinkedHashMap<>();
        spellings.forEach((name, spelling) -> fields.put(spelling, get(name)));
        return fields;
    }

    @Override
    public List<Map.Entry<String, String>> pairs() {
        List<Map.Entry<String, String>> pairs = new ArrayList<>();
        values.keySet().forEach(name -> shown(name).forEach(value -> pairs.add(Map.entry(name, value))));
        return pairs;
    }

    @Override
    public Map.@Nullable Entry<String, String> pairAt(int index) {
        while (beforeCursor > index) {
            cursor = Objects.requireNonNull(values.lowerKey(cursor));
            beforeCursor -= shown(cursor).size();
        }
        for (String name : values.tailMap(cursor).keySet()) {
            List<String> shown = shown(name);
            if (index < beforeCursor + shown.size()) {
                cursor = name;
                return Map.entry(name, shown.get(index - beforeCursor));
            }
            beforeCursor += shown.size();
            cursor = name + '\0';
        }
        return null;
    }

    /** The name is in lower case. */
    public @Nullable String get(String name) {
        List<String> all = values.get(name);
        return all == null ? null : join(name, all);
    }

    public void append(String name, String value) {
        if (guard.admits(name, value)) {
            change(name, all -> all.add(value));
        }
    }

    /** Takes a body's media type, unless it has one already. */
    public void suggestType(String type) {
        if (!type.isEmpty() && !values.containsKey("content-type")) {
            append("content-type", type);
        }
    }

    Headers copy() {
        return new Headers(guard).addAll(this);
    }

    Headers addAll(Headers source) {
        source.pairsAsAdded().forEach(pair -> append(pair.getKey(), pair.getValue()));
        source.spellings.forEach(spellings::replace);
        return this;
    }

    Map<String, String> spellings() {
        return Map.copyOf(spellings);
    }

    List<Map.Entry<String, String>> pairsAsAdded() {
        return spellings.keySet().stream()
                .flatMap(name -> shown(name).stream().map(value -> Map.entry(name, value)))
                .toList();
    }

    Headers fill(Call call, JsValue init) {
        Headers source = init.peer(Headers.class);
        if (source != null && Quirk.HEADERS_STAY_AS_WRITTEN.applies()) {
            addAll(source);
        } else if (init.isObject()) {
            Pairs.read(call, init, "Invalid value", (name, value) -> append(call, "append", name, value));
        } else if (!init.isUndefined()) {
            throw call.typeError(
                    "The provided value is not of type '(record<ByteString, ByteString> or sequence<sequence<ByteString>>)'.");
        }
        return this;
    }

    private Headers changing(Call call) {
        if (guard == HeaderGuard.IMMUTABLE) {
            throw Dialect.typeError(call, "Headers are immutable", "immutable");
        }
        return this;
    }

    private void change(String name, Consumer<List<String>> edit) {
        List<String> all = values.computeIfAbsent(name, unused -> new ArrayList<>(1));
        spellings.putIfAbsent(name, name);
        int before = pairCount(name, all);
        edit.accept(all);
        beforeCursor += name.compareTo(cursor) < 0 ? pairCount(name, all) - before : 0;
        values.remove(name, List.of());
    }

    private void delete(String name) {
        change(name, List::clear);
        spellings.remove(name);
    }

    private static int pairCount(String name, List<String> all) {
        return name.equals("set-cookie") ? all.size() : Math.min(1, all.size());
    }

    /** The values of that name's pairs. */
    private List<String> shown(String name) {
        List<String> all = values.getOrDefault(name, List.of());
        return name.equals("set-cookie") ? all : List.of(join(name, all));
    }

    private void append(Call call, String method, String spelling, String value) {
        String name = name(call, method, spelling);
        boolean isNew = !values.containsKey(name);
        append(name, value(call, method, value));
        if (isNew) {
            spellings.replace(name, spelling);
        }
    }

    private void set(Call call) {
        String spelling = call.text(0);
        String name = name(call, "set", spelling);
        String value = value(call, "set", call.text(1));
        if (guard.admits(name, value)) {
            change(name, List::clear);
            append(name, value);
            spellings.put(name, spelling);
        }
    }

    private static String join(String name, List<String> all) {
        Realm.current().meter().charge(Cost.ELEMENT_BUILT, all.size());
        return String.join(name.equals("cookie") && Quirk.COOKIES_JOIN_WITH_SEMICOLONS.applies() ? "; " : ", ", all);
    }

    private static String name(Call call, String method, String name) {
        if (!isToken(byteString(call, name))) {
            throw invalid(call, method, "name", name);
        }
        return name.toLowerCase(Locale.ROOT);
    }

    private static String value(Call call, String method, String given) {
        String value = normalize(byteString(call, given));
        if (value == null) {
            throw invalid(call, method, "value", given);
        }
        return value;
    }

    private static RuntimeException invalid(Call call, String method, String part, String text) {
        return Dialect.typeError(
                call, "Invalid " + part, "Headers." + method + ": \"" + text + "\" is an invalid header " + part + ".");
    }

    private static String byteString(Call call, String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 0xFF) {
                throw Dialect.typeError(
                        call,
                        "String contains non ISO-8859-1 code point.",
                        "Cannot convert argument to a ByteString because the character at index " + i
                                + " has a value of " + (int) text.charAt(i) + " which is greater than 255.");
            }
        }
        return text;
    }
}
