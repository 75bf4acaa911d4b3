package dev.loopscope.export;

import dev.loopscope.protocol.Json;
import dev.loopscope.result.ConsoleEntry;
import dev.loopscope.result.LongTask;
import dev.loopscope.result.Result;
import dev.loopscope.result.Span;
import dev.loopscope.result.TracedJob;
import dev.loopscope.result.UncaughtError;
import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/**
 * A result in the Trace Event Format, for Perfetto and Chrome DevTools.
 *
 * <p>Perfetto ties an arrow's end to the slice around its time. DevTools ties it to the event with the same time,
 * thread and category. So both ends lie exactly at the starts of their jobs, and all jobs have one category.
 */
public final class ChromeTrace {
    private static final int PROCESS = 1;
    private static final int NAME_COLUMNS = 120;
    private static final String JOBS = "job";
    private static final String SPANS = "span";

    private final Result result;
    private final JsonGenerator json;
    private final Slices slices;
    private final Map<String, Integer> threadIds = new HashMap<>();
    private final Map<Integer, LongTask> longTasks = new HashMap<>();
    private int lastAsyncId;

    private ChromeTrace(Result result, JsonGenerator json) {
        this.result = result;
        this.json = json;
        slices = new Slices(result.trace());
        result.longTasks().forEach(task -> longTasks.put(task.job(), task));
    }

    public static String of(Result result) {
        // Only the writer of bytes escapes half a surrogate pair.
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = Json.MAPPER.createGenerator(bytes)) {
            new ChromeTrace(result, json).write();
        }
        return bytes.toString(StandardCharsets.UTF_8);
    }

    private void write() {
        json.writeStartObject().writeArrayPropertyStart("traceEvents");
        // Viewers show the process's name, and hide otherData.
        String caveat = result.outcome().faithful() ? "" : ", not faithful";
        metadata("process_name", 0, "name", "Loopscope (" + Wording.runtime(result) + caveat + ")");
        slices.threads().forEach((thread, tasks) -> {
            int threadId = threadId(thread);
            tasks.forEach(task -> slice(task, threadId));
        });
        FlameRows.of(result.trace()).forEach((thread, row) -> {
            int threadId = threadId(thread + ": functions");
            row.forEach(function -> slice(function, threadId));
        });
        result.trace().jobs().forEach(this::arrowOrRemark);
        List<Span> spans = result.trace().spans().stream()
                .filter(span -> !slices.holds(span))
                .toList();
        SideRows.byThread(result, spans).forEach(this::sideRows);
        for (ConsoleEntry entry : result.console()) {
            instant("console." + entry.level() + " ", entry.text(), "console", entry.thread(), entry.atMs());
        }
        for (UncaughtError error : result.errors()) {
            instant("Uncaught ", error.message(), "error", error.thread(), error.atMs());
        }
        json.writeEndArray().writeStringProperty("displayTimeUnit", "ms");
        json.writeObjectPropertyStart("otherData")
                .writeStringProperty("outcome", Wording.outcome(result))
                .writeStringProperty("message", result.outcome().message())
                .writeBooleanProperty("faithful", result.outcome().faithful())
                .writePOJOProperty("departures", result.outcome().departures())
                .writeBooleanProperty("truncated", result.trace().truncated())
                .writeEndObject();
        json.writeEndObject();
    }

    private void slice(Slice slice, int threadId) {
        TracedJob job = slice.job;
        String category = slice.kind.name().toLowerCase(Locale.ROOT);
        begin("X", slice.name, category, threadId, slice.start);
        json.writeNumberProperty("dur", microseconds(slice.end - slice.start)).writeObjectPropertyStart("args");
        optional("location", slice.location);
        if (job != null) {
            json.writeNumberProperty("id", job.id());
            optional("queue", job.queue());
            optional("priority", job.priority());
            optional("phase", job.phase());
            optional("queueDelayMs", job.queueDelayMs());
            optional("why", job.why());
            LongTask longTask = longTasks.get(job.id());
            optional("blockingMs", longTask == null ? null : longTask.blockingMs());
        }
        json.writeEndObject().writeEndObject();
        slice.children.forEach(child -> slice(child, threadId));
    }

    private void arrowOrRemark(TracedJob job) {
        Slice to = slices.ofJob(job.id());
        Slice from = slices.ofJob(job.queuedBy());
        if (Boolean.TRUE.equals(job.aborted())) {
            instant("Cancelled ", Wording.job(job), "cancelled", job.thread(), job.startMs());
        } else if (to != null && from != null && from.job != null && from.start < to.start) {
            begin("s", "queued", JOBS, threadId(from.job.thread()), from.start);
            json.writeNumberProperty("id", job.id()).writeEndObject();
            begin("f", "queued", JOBS, threadId(job.thread()), to.start);
            // Without "bp" the arrow would end at the next slice to begin.
            json.writeNumberProperty("id", job.id())
                    .writeStringProperty("bp", "e")
                    .writeEndObject();
        }
    }

    /** Each row is a thread of its own, because DevTools draws async events only in traces from Chrome itself. */
    private void sideRows(String thread, SideRows side) {
        for (SideRows.Row row : side.rows()) {
            int threadId = threadId(thread + ": " + row.name() + (row.index() == 0 ? "" : " " + (row.index() + 1)));
            long last = 0;
            for (Bar bar : row.bars()) {
                long start = Math.max(bar.start(), last + 1);
                last = Math.max(bar.end(), start + 1);
                begin("X", nameOf(bar), SPANS, threadId, start);
                json.writeNumberProperty("dur", microseconds(last - start))
                        .writePOJOProperty("args", Map.of())
                        .writeEndObject();
            }
        }
        for (Bar bar : side.overflow()) {
            lastAsyncId++;
            asyncEdge("b", bar, thread, bar.start());
            asyncEdge("e", bar, thread, bar.end());
        }
    }

    private void asyncEdge(String phase, Bar bar, String thread, long tick) {
        begin(phase, nameOf(bar), SPANS, threadId(thread), tick);
        json.writeNumberProperty("id", lastAsyncId)
                .writePOJOProperty("args", Map.of())
                .writeEndObject();
    }

    private static String nameOf(Bar bar) {
        return bar.note().isEmpty() ? bar.label() : bar.note() + ": " + bar.label();
    }

    private void instant(String lead, String text, String category, String thread, double atMs) {
        begin("i", lead + text, category, threadId(thread), Slice.ticks(atMs));
        json.writeStringProperty("s", "t").writeObjectPropertyStart("args").writeStringProperty("text", text);
        json.writeEndObject().writeEndObject();
    }

    /** Names the thread at its first use. */
    private int threadId(String thread) {
        Integer id = threadIds.get(thread);
        if (id == null) {
            id = threadIds.size() + 1;
            threadIds.put(thread, id);
            metadata("thread_name", id, "name", thread);
            metadata("thread_sort_index", id, "sort_index", id);
        }
        return id;
    }

    private void metadata(String name, int threadId, String key, Object value) {
        begin("M", name, "__metadata", threadId, 0);
        json.writePOJOProperty("args", Map.of(key, value)).writeEndObject();
    }

    private void begin(String phase, String name, String category, int threadId, long tick) {
        json.writeStartObject()
                .writeStringProperty("name", Printable.cut(name, NAME_COLUMNS))
                .writeStringProperty("cat", category)
                .writeStringProperty("ph", phase)
                .writeNumberProperty("ts", microseconds(tick))
                .writeNumberProperty("pid", PROCESS)
                .writeNumberProperty("tid", threadId);
    }

    private void optional(String name, @Nullable Object value) {
        if (value instanceof Double number) {
            json.writeNumberProperty(name, number);
        } else if (value != null) {
            json.writeStringProperty(name, value.toString());
        }
    }

    private static BigDecimal microseconds(long ticks) {
        return Wording.decimal(ticks * 1000 / Slice.TICKS_PER_MS, 2);
    }
}
