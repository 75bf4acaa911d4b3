package dev.loopscope.export;

import dev.loopscope.result.Interaction;
import dev.loopscope.result.LongTask;
import dev.loopscope.result.Result;
import dev.loopscope.result.TracedJob;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Sorts a result into the rows of the SVG timeline. What would not fit on a slide is left out, and counted. */
final class TimelineLanes {
    private static final int MAX_THREADS = 8;
    private static final int MAX_ROWS_OF_A_KIND = 5;

    /** Bars that do not overlap, in order. Only the first row of a kind has a name. */
    record Row(String name, boolean holdsJobs, List<Bar> bars) {}

    record Lane(String thread, List<Row> rows) {}

    private final Result result;
    private final Map<Integer, String> firstPrints = new HashMap<>();
    private final List<Lane> lanes = new ArrayList<>();
    private final List<String> leftOut = new ArrayList<>();
    private int overlapsLeftOut;

    TimelineLanes(Result result) {
        this.result = result;
        result.console().forEach(entry -> firstPrints.putIfAbsent(entry.job(), entry.text()));
        Map<String, List<Slice>> threads = new Slices(result.trace()).threads();
        result.longTasks().forEach(task -> threads.putIfAbsent(task.thread(), List.of()));
        result.interactions().forEach(interaction -> threads.putIfAbsent(interaction.thread(), List.of()));
        threads.entrySet().stream().limit(MAX_THREADS).forEach(thread -> add(thread.getKey(), thread.getValue()));
        if (threads.size() > MAX_THREADS) {
            leftOut.add(Wording.count(threads.size() - MAX_THREADS, "thread"));
        }
        if (overlapsLeftOut > 0) {
            leftOut.add(Wording.count(overlapsLeftOut, "overlapping bar"));
        }
    }

    List<Lane> all() {
        return lanes;
    }

    List<Bar> bars() {
        return lanes.stream()
                .flatMap(lane -> lane.rows().stream())
                .flatMap(row -> row.bars().stream())
                .toList();
    }

    List<String> leftOut() {
        return leftOut;
    }

    private void add(String thread, List<Slice> tasks) {
        List<Row> rows = new ArrayList<>();
        rows.add(new Row("tasks", true, jobs(tasks.stream())));
        List<Bar> microtasks = jobs(tasks.stream().flatMap(task -> task.children.stream()));
        if (!microtasks.isEmpty()) {
            rows.add(new Row("microtasks", true, microtasks));
        }
        pack(
                rows,
                "folded",
                result.trace().jobs().stream()
                        .filter(job -> job.repeats() != null && job.thread().equals(thread))
                        .map(job ->
                                List.of(Bar.between(Bar.Tone.FOLDED, Wording.job(job), job.startMs(), job.endMs()))));
        pack(
                rows,
                "long tasks",
                result.longTasks().stream()
                        .filter(task -> task.thread().equals(thread))
                        .map(TimelineLanes::blocking));
        pack(
                rows,
                "spans",
                result.trace().spans().stream()
                        .filter(span -> span.thread().equals(thread))
                        .map(span ->
                                List.of(Bar.between(Bar.Tone.SPAN, Wording.span(span), span.startMs(), span.endMs()))));
        pack(
                rows,
                "interactions",
                result.interactions().stream()
                        .filter(interaction -> interaction.thread().equals(thread))
                        .map(TimelineLanes::phases));
        lanes.add(new Lane(thread, rows));
    }

    private List<Bar> jobs(Stream<Slice> slices) {
        List<Bar> bars = new ArrayList<>();
        slices.forEach(slice -> {
            TracedJob job = slice.job;
            if (job != null) {
                bars.add(new Bar(toneOf(job), slice.name, noteOn(job), slice.start, slice.end));
            }
        });
        return bars;
    }

    private String noteOn(TracedJob job) {
        String printed = firstPrints.get(job.id());
        double tookMs = job.endMs() - job.startMs();
        return printed != null ? "> " + printed : tookMs >= 1 ? Wording.ms(tookMs) : "";
    }

    private static Bar.Tone toneOf(TracedJob job) {
        return switch (job.queue()) {
            case TASK -> "input".equals(job.priority()) ? Bar.Tone.INPUT : Bar.Tone.TASK;
            case MICROTASK -> Bar.Tone.MICROTASK;
            case NEXT_TICK -> Bar.Tone.TICK;
            case RENDER -> Bar.Tone.FRAME;
        };
    }

    private static List<Bar> blocking(LongTask task) {
        double endMs = task.startMs() + task.durationMs();
        return List.of(Bar.between(
                Bar.Tone.BLOCKING, Wording.ms(task.blockingMs()) + " blocking", endMs - task.blockingMs(), endMs));
    }

    private static List<Bar> phases(Interaction interaction) {
        return Stream.of(Phase.values())
                .map(phase -> {
                    double startMs = phase.startMs(interaction);
                    double endMs = phase.endMs(interaction);
                    return Bar.between(
                            Bar.Tone.valueOf(phase.name()),
                            Wording.ms(endMs - startMs) + " " + phase.label,
                            startMs,
                            endMs);
                })
                .toList();
    }

    /** Puts each group of bars into the first row that is free at its start. */
    private void pack(List<Row> lane, String name, Stream<List<Bar>> groups) {
        List<Row> rows = new ArrayList<>();
        for (List<Bar> group : groups.sorted(
                        Comparator.comparingLong(bars -> bars.get(0).start()))
                .toList()) {
            Optional<List<Bar>> free = rows.stream()
                    .map(Row::bars)
                    .filter(bars ->
                            bars.get(bars.size() - 1).end() <= group.get(0).start())
                    .findFirst();
            if (free.isPresent()) {
                free.get().addAll(group);
            } else if (rows.size() < MAX_ROWS_OF_A_KIND) {
                rows.add(new Row(rows.isEmpty() ? name : "", false, new ArrayList<>(group)));
            } else {
                overlapsLeftOut++;
            }
        }
        lane.addAll(rows);
    }
}
