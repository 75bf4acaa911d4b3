package dev.loopscope.loop;

import dev.loopscope.js.meter.Time;
import dev.loopscope.result.TaskStats;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Adds up a run's tasks by label and priority. */
public final class Telemetry {

    /** Labels come from the script, so there may be any number of them. */
    private static final int MAX_ROWS = 100;

    private record Key(String label, String priority) {}

    private static final class Sums {
        long count;
        double delayPs;
        long maxDelayPs;
        long runPs;
        long maxRunPs;
        long yields;
        long aborts;
    }

    private final Map<Key, Sums> rows = new LinkedHashMap<>();

    public Telemetry(Recorder recorder) {
        recorder.onTaskEnd(this::ran);
        recorder.on(Recorder.Aborted.class, aborted -> sumsOf(aborted.task()).aborts++);
    }

    /** In the order that each first appeared. */
    public List<TaskStats> stats() {
        List<TaskStats> stats = new ArrayList<>(rows.size());
        rows.forEach((key, sums) -> stats.add(new TaskStats(
                key.label,
                key.priority,
                sums.count,
                Math.round(sums.delayPs / Time.US) / 1000.0,
                Time.toMs(sums.maxDelayPs),
                Time.toMs(sums.runPs),
                Time.toMs(sums.maxRunPs),
                sums.yields,
                sums.aborts)));
        return stats;
    }

    private void ran(Job task) {
        Sums sums = sumsOf(task);
        sums.count++;
        sums.delayPs += (double) task.queueDelayPs();
        sums.maxDelayPs = Math.max(sums.maxDelayPs, task.queueDelayPs());
        sums.runPs += task.durationPs();
        sums.maxRunPs = Math.max(sums.maxRunPs, task.durationPs());
        if (task.priority() != null && task.priority().isContinuation()) {
            sums.yields++;
        }
    }

    private Sums sumsOf(Job task) {
        String priority =
                Objects.requireNonNullElse(task.priority(), Priority.NORMAL).label();
        Key key = new Key(task.label().isEmpty() ? task.kindName() : TraceLog.labelOf(task), priority);
        Sums sums = rows.get(key);
        return sums != null
                ? sums
                : rows.computeIfAbsent(
                        rows.size() < MAX_ROWS ? key : new Key("(other)", priority), unused -> new Sums());
    }
}
