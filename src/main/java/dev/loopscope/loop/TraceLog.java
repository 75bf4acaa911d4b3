package dev.loopscope.loop;

import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.result.Span;
import dev.loopscope.result.Trace;
import dev.loopscope.result.TracedJob;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The jobs and spans of a run, up to a limit.
 *
 * <p>When the jobs outgrow it, the last fifth of the room is turned over to summaries: each long or input task on its
 * own, and one entry for all other jobs of the same kind from the same place.
 */
final class TraceLog {
    private static final long NOTABLE_PS = 50 * Time.MS;
    private static final int MAX_LABEL = 200;

    private record Likeness(
            Agent agent, String kind, @Nullable Site site, boolean aborted) {}

    private static final class Fold {
        final Job first;
        long endPs;
        long count;

        Fold(Job first) {
            this.first = first;
        }
    }

    private final int limit;
    private final List<Job> jobs = new ArrayList<>();
    private final List<Span> spans = new ArrayList<>(0);
    private final Map<Object, Fold> folds = new LinkedHashMap<>();
    private @Nullable Fold lastFold;
    private int lastKeptId = Integer.MAX_VALUE;
    private boolean truncated;

    TraceLog(int limit) {
        this.limit = limit;
    }

    void started(Job job) {
        if (limit == 0 || job.id > lastKeptId) {
            return;
        }
        if (jobs.size() < limit) {
            jobs.add(job);
            return;
        }
        truncated = true;
        List<Job> last = jobs.subList(limit - limit / 5, limit);
        List<Job> toFold = List.copyOf(last);
        last.clear();
        lastKeptId = jobs.get(jobs.size() - 1).id;
        toFold.stream().filter(done -> done.endPs >= 0).forEach(this::ended);
    }

    void ended(Job job) {
        if (job.id <= lastKeptId) {
            return;
        }
        boolean notable = job.isTask() && (job.durationPs() > NOTABLE_PS || job.priority == Priority.INPUT);
        Fold fold = lastFold;
        if (notable || fold == null || !isAlike(fold.first, job)) {
            Object key = notable ? job : new Likeness(job.agent(), job.kind(), job.site(), job.isCancelled());
            fold = jobs.size() + folds.size() < limit
                    ? folds.computeIfAbsent(key, unused -> new Fold(job))
                    : folds.get(key);
            lastFold = notable ? null : fold;
        }
        if (fold != null) {
            fold.count++;
            fold.endPs = job.endPs;
        }
    }

    void add(Span span) {
        if (spans.size() < limit) {
            spans.add(span);
        } else {
            truncated |= limit > 0;
        }
    }

    Trace toTrace() {
        List<TracedJob> traced = new ArrayList<>(jobs.size() + folds.size());
        for (Job job : jobs) {
            traced.add(traced(job, Math.max(job.startPs, job.endPs), 1));
        }
        folds.values().stream()
                .sorted(Comparator.comparingInt(fold -> fold.first.id))
                .forEach(fold -> traced.add(traced(fold.first, fold.endPs, fold.count)));
        return new Trace(traced, List.copyOf(spans), truncated);
    }

    private static boolean isAlike(Job one, Job other) {
        return one.site() == other.site()
                && one.agent == other.agent
                && one.kind().equals(other.kind())
                && one.isCancelled() == other.isCancelled();
    }

    private static TracedJob traced(Job job, long endPs, long count) {
        Priority priority = job.priority();
        String label = job.label();
        return new TracedJob(
                job.id,
                job.agent().name(),
                job.queue(),
                job.kind(),
                label.length() > MAX_LABEL ? label.substring(0, MAX_LABEL) : label,
                job.queuedBy == 0 ? null : job.queuedBy,
                job.within == null ? null : job.within.id,
                Time.toMs(job.queuedAtPs),
                Time.toMs(job.startPs),
                Time.toMs(endPs),
                job.location(),
                priority == null ? null : priority.label(),
                job.isTask() ? Time.toMs(job.queueDelayPs()) : null,
                job.task().phase(),
                null,
                job.isCancelled() ? true : null,
                job.painted(),
                count > 1 ? count : null);
    }
}
