package dev.loopscope.export;

import dev.loopscope.result.ConsoleLine;
import dev.loopscope.result.Outcome;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.result.TracedJob;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sorts a result into the rows of the SVG timeline. What would not fit on a slide is left out, and counted. */
final class TimelineLanes {
    private static final int MAX_THREADS = 8;

    /** Bars that do not overlap, in order. Only the first row of a kind has a name. */
    record Row(String name, boolean holdsJobs, List<Bar> bars) {}

    record Lane(String thread, List<Row> rows) {}

    private final Outcome outcome;
    private final Map<Integer, List<String>> lineNumbers = new HashMap<>();
    private final List<Lane> lanes = new ArrayList<>();
    private final List<String> leftOut = new ArrayList<>();

    TimelineLanes(Result result, List<ConsoleLine> console) {
        outcome = result.outcome();
        for (int i = 0; i < console.size(); i++) {
            lineNumbers
                    .computeIfAbsent(console.get(i).job(), unused -> new ArrayList<>())
                    .add("[" + (i + 1) + "]");
        }
        Map<String, List<Slice>> threads = new Slices(result.trace()).threads();
        Map<String, SideRows> sides = SideRows.byThread(result, result.trace().spans());
        sides.keySet().forEach(thread -> threads.putIfAbsent(thread, List.of()));
        threads.entrySet().stream()
                .limit(MAX_THREADS)
                .forEach(thread -> add(thread.getKey(), thread.getValue(), sides.get(thread.getKey())));
        if (threads.size() > MAX_THREADS) {
            leftOut.add(Wording.count(threads.size() - MAX_THREADS, "thread"));
        }
        int overlaps =
                sides.values().stream().mapToInt(side -> side.overflow().size()).sum();
        if (overlaps > 0) {
            leftOut.add(Wording.count(overlaps, "overlapping bar"));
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

    private void add(String thread, List<Slice> tasks, @Nullable SideRows side) {
        List<Row> rows = new ArrayList<>();
        if (!tasks.isEmpty()) {
            rows.add(new Row("tasks", true, jobs(tasks.stream())));
        }
        List<Bar> microtasks = jobs(tasks.stream().flatMap(task -> task.children.stream()));
        if (!microtasks.isEmpty()) {
            addEndlessRest(microtasks, tasks.get(tasks.size() - 1));
            rows.add(new Row("microtasks", true, microtasks));
        }
        if (side != null) {
            side.rows().forEach(row -> rows.add(new Row(row.index() == 0 ? row.name() : "", false, row.bars())));
        }
        lanes.add(new Lane(thread, rows));
    }

    /** Once starvation is proven the trace has no more microtasks, though their task lasts to the end of the run. */
    private void addEndlessRest(List<Bar> microtasks, Slice lastTask) {
        Bar last = microtasks.get(microtasks.size() - 1);
        boolean starved = outcome.status() == Status.STARVED && Boolean.TRUE.equals(outcome.proven());
        if (starved && last.start() > lastTask.start && lastTask.end - last.end() > Slice.ticks(50)) {
            microtasks.add(
                    new Bar(last.tone(), last.label(), "again and again, without end", last.end(), lastTask.end));
        }
    }

    private List<Bar> jobs(Stream<Slice> slices) {
        List<Bar> bars = new ArrayList<>();
        slices.forEach(slice -> {
            TracedJob job = slice.job;
            if (job != null) {
                bars.add(new Bar(Bar.Tone.of(job), slice.name, noteOn(job), slice.start, slice.end));
            }
        });
        return bars;
    }

    private String noteOn(TracedJob job) {
        List<String> printed = lineNumbers.get(job.id());
        double tookMs = job.endMs() - job.startMs();
        return printed != null ? String.join("", printed) : tookMs >= 1 ? Wording.ms(tookMs) : "";
    }
}
