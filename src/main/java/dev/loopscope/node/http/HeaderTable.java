package dev.loopscope.node.http;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.node.support.Prototype;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The headers that script has set on an outgoing message, and the methods that set them. */
final class HeaderTable {
    record Field(String name, JsValue value) {}

    /** Node keeps headers in an object, where names that are array indexes come first. Any other two are equal. */
    static final Comparator<String> KEY_ORDER = Comparator.comparingLong(HeaderTable::rank);

    private static final long PAST_INDEXES = 0xFFFF_FFFFL;
    private static final Pattern NUMBER = Pattern.compile("0|[1-9]\\d{0,9}");

    private final Map<String, Field> byKey = new LinkedHashMap<>();

    /** Once script has set one, {@code writeHead} adds its own to the table. Before that it sends them as they are. */
    boolean isUsed;

    static void declare(Prototype<Outgoing> prototype) {
        prototype
                .chained("setHeader", (message, call) -> message.table.set(checked(message, "set", call), call.arg(1)))
                .chained("setHeaders", HeaderTable::setAll)
                .chained("appendHeader", HeaderTable::append)
                .function("getHeader", (message, call) -> message.table.get(keyOf(call)))
                .function("hasHeader", (message, call) -> message.table.byKey.containsKey(keyOf(call)))
                .function("getHeaderNames", (message, call) -> message.table.byKey.keySet().stream()
                        .sorted(KEY_ORDER)
                        .toList())
                .function("getRawHeaderNames", (message, call) -> message.table.fields().stream()
                        .map(Field::name)
                        .toList())
                .function("getHeaders", (message, call) -> {
                    JsValue copy = OrdinaryObjects.create(JsValue.NULL);
                    message.table.byKey.forEach((key, field) -> copy.define(key, field.value));
                    return copy;
                })
                .action("removeHeader", HeaderTable::remove);
    }

    /** The headers of an object, of a flat list of names and values, or of a list of pairs. */
    static List<Field> fieldsOf(JsValue headers) {
        List<JsValue> flat = new ArrayList<>();
        if (headers.get(0).isArray() && headers.isArray()) {
            OrdinaryObjects.elements(headers).forEach(pair -> flat.addAll(List.of(pair.get(0), pair.get(1))));
        } else if (headers.isArray()) {
            flat.addAll(flatList(headers));
        } else if (headers.isObject()) {
            headers.keys().forEach(name -> flat.addAll(List.of(JsValue.of(name), headers.get(name))));
        }
        List<Field> fields = new ArrayList<>();
        for (int i = 0; i < flat.size(); i += 2) {
            Field field = new Field(HttpErrors.token(flat.get(i), "Header name"), flat.get(i + 1));
            for (JsValue value : field.value.isArray() ? OrdinaryObjects.elements(field.value) : List.of(field.value)) {
                HttpErrors.checkValue(field.name, value);
            }
            fields.add(field);
        }
        return fields;
    }

    static List<JsValue> flatList(JsValue headers) {
        List<JsValue> flat = OrdinaryObjects.elements(headers);
        if (flat.size() % 2 != 0) {
            throw NodeErrors.invalidValue("headers", headers, "is invalid");
        }
        return flat;
    }

    /** The names of a {@code uniqueHeaders} option. */
    static Set<String> uniqueNames(JsValue option) {
        return OrdinaryObjects.elements(option).stream()
                .map(name -> name.toText().toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
    }

    List<Field> fields() {
        List<Field> fields = new ArrayList<>(byKey.values());
        fields.sort(Comparator.comparing(Field::name, KEY_ORDER));
        return fields;
    }

    private static long rank(String name) {
        boolean isNumber = name.charAt(0) <= '9' && NUMBER.matcher(name).matches();
        return isNumber ? Math.min(Long.parseLong(name), PAST_INDEXES) : PAST_INDEXES;
    }

    JsValue get(String key) {
        Field field = byKey.get(key);
        return field == null ? JsValue.UNDEFINED : field.value;
    }

    private void set(String name, JsValue value) {
        isUsed = true;
        byKey.put(name.toLowerCase(Locale.ROOT), new Field(name, value));
    }

    private static String checked(Outgoing message, String verb, Call call) {
        message.checkUnsent(verb);
        String name = HttpErrors.token(call.arg(0), "Header name");
        HttpErrors.checkValue(name, call.arg(1));
        return name;
    }

    private static void append(Outgoing message, Call call) {
        Field known = message.table.byKey.get(checked(message, "append", call).toLowerCase(Locale.ROOT));
        if (known == null) {
            message.self.invoke("setHeader", call.arg(0), call.arg(1));
        } else {
            message.table.set(known.name, JsValue.of(List.of()).invoke("concat", known.value, call.arg(1)));
        }
    }

    private static void setAll(Outgoing message, Call call) {
        JsValue headers = call.arg(0);
        message.checkUnsent("set");
        if (headers.isArray()
                || !headers.get("keys").isCallable()
                || !headers.get("get").isCallable()) {
            throw NodeErrors.invalidType("headers", "an instance of Headers or Map", headers);
        }
        JsValue cookies = JsValue.of(List.of());
        for (JsValue entry : headers.toList()) {
            if (entry.get(0).toString().equals("set-cookie")) {
                cookies = cookies.invoke("concat", entry.get(1));
            } else {
                message.self.invoke("setHeader", entry.get(0), entry.get(1));
            }
        }
        if (cookies.has(0)) {
            message.self.invoke("setHeader", "set-cookie", cookies);
        }
    }

    /** Removing a header that Node would add keeps it from being added. */
    private static void remove(Outgoing message, Call call) {
        String key = keyOf(call);
        message.checkUnsent("remove");
        message.table.byKey.remove(key);
        switch (key) {
            case "connection" -> message.omitsConnection = true;
            case "content-length" -> message.omitsLength = true;
            case "transfer-encoding" -> message.omitsEncoding = true;
            case "date" -> message.sendsDate = false;
            default -> {}
        }
    }

    private static String keyOf(Call call) {
        return Check.string(call.arg(0), "name").toLowerCase(Locale.ROOT);
    }
}
