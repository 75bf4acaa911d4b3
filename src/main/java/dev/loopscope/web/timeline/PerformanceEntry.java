package dev.loopscope.web.timeline;

import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Realm;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An entry of the <a href="https://w3c.github.io/performance-timeline/">performance timeline</a>, of any type. */
public final class PerformanceEntry extends HostObject {
    public static final HostClass<PerformanceEntry> CLASS = HostClass.of(
            "PerformanceEntry", PerformanceEntry.class, null, members -> members.getter("name", entry -> entry.name)
                    .getter("entryType", entry -> entry.entryType)
                    .getter("startTime", entry -> entry.startMs)
                    .getter("duration", entry -> entry.durationMs)
                    .query("toJSON", 0, (entry, call) -> entry.toJson()));

    final String name;
    final String entryType;
    final double startMs;
    double durationMs;

    /** Its place in the order of recording. */
    long order;

    private final HostClass<PerformanceEntry> type;
    private final Map<String, Object> fields = new LinkedHashMap<>(2);

    public PerformanceEntry(
            HostClass<PerformanceEntry> type, String entryType, String name, double startMs, double durationMs) {
        this.type = type;
        this.entryType = entryType;
        this.name = name;
        this.startMs = startMs;
        this.durationMs = durationMs;
    }

    /** The interface of a type of entry, which gives what was put in {@link #with} under those names. */
    public static HostClass<PerformanceEntry> subclass(String name, String... fields) {
        return HostClass.of(name, PerformanceEntry.class, CLASS, fields(fields));
    }

    static Consumer<Members<PerformanceEntry>> fields(String... names) {
        return members -> Stream.of(names).forEach(name -> members.getter(name, entry -> entry.field(name)));
    }

    /** A {@code Supplier} is asked at each read, and left out of the JSON. */
    public PerformanceEntry with(String field, Object value) {
        fields.put(field, value);
        return this;
    }

    /** For an entry that exists before it has ended, as a page's loading does. */
    public void setDuration(double ms) {
        durationMs = ms;
    }

    @Override
    public HostClass<?> hostClass() {
        return type;
    }

    private @Nullable Object field(String field) {
        Object value = fields.get(field);
        return value instanceof Supplier<?> live ? live.get() : value;
    }

    private JsValue toJson() {
        JsValue json = Realm.current()
                .newObject()
                .define("name", name)
                .define("entryType", entryType)
                .define("startTime", startMs)
                .define("duration", durationMs);
        fields.forEach((field, value) -> {
            if (!(value instanceof Supplier)) {
                json.define(field, value);
            }
        });
        return json;
    }
}
