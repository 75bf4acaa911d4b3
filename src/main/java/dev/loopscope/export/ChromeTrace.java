package dev.loopscope.export;

import dev.loopscope.protocol.Json;
import dev.loopscope.result.ConsoleEntry;
import dev.loopscope.result.Interaction;
import dev.loopscope.result.LongTask;
import dev.loopscope.result.Result;
import dev.loopscope.result.Span;
import dev.loopscope.result.TracedJob;
import dev.loopscope.result.UncaughtError;
import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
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

    /** The one category whose async events DevTools draws, in its Timings track. */
    private static final String TIMINGS = "blink.user_timing";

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
        metadata("process_name", 0, "name", "Loopscope (" + Wording.runtime(result) + ")");
        slices.threads().forEach((thread, tasks) -> {
            int threadId = threadId(thread);
            tasks.forEach(task -> slice(task, threadId));
        });
        result.trace().jobs().forEach(this::arrowOrRemark);
        stretches();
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
        if (job.repeats() != null) {
            stretch(Wording.job(job), job.thread(), job.startMs(), job.endMs());
        } else if (to == null) {
            instant("Cancelled ", Wording.job(job), "cancelled", job.thread(), job.startMs());
        } else if (from != null && from.job != null && from.start < to.start) {
            begin("s", "queued", JOBS, threadId(from.job.thread()), from.start);
            json.writeNumberProperty("id", job.id()).writeEndObject();
            begin("f", "queued", JOBS, threadId(job.thread()), to.start);
            // Without "bp" the arrow would end at the next slice to begin.
            json.writeNumberProperty("id", job.id())
                    .writeStringProperty("bp", "e")
                    .writeEndObject();
        }
    }

    /** What may overlap anything, and so cannot be a slice of its thread. */
    private void stretches() {
        for (Span span : result.trace().spans()) {
            if (!slices.holds(span)) {
                stretch(Wording.span(span), span.thread(), span.startMs(), span.endMs());
            }
        }
        for (LongTask task : result.longTasks()) {
            stretch("long task", task.thread(), task.startMs(), task.startMs() + task.durationMs());
        }
        for (Interaction interaction : result.interactions()) {
            for (Phase phase : Phase.values()) {
                String name = Wording.interaction(interaction) + ": " + phase.label;
                stretch(name, interaction.thread(), phase.startMs(interaction), phase.endMs(interaction));
            }
        }
    }

    private void stretch(String name, String thread, double startMs, double endMs) {
        String id = "0x" + Integer.toHexString(++lastAsyncId);
        long start = Slice.ticks(startMs);
        asyncEdge("b", name, id, thread, start);
        asyncEdge("e", name, id, thread, Math.max(start + 1, Slice.ticks(endMs)));
    }

    private void asyncEdge(String phase, String name, String id, String thread, long tick) {
        begin(phase, name, TIMINGS, threadId(thread), tick);
        json.writeStringProperty("id", id)
                .writeObjectPropertyStart("args")
                .writeEndObject()
                .writeEndObject();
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
