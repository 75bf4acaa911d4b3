package dev.loopscope.loop;

import dev.loopscope.js.meter.Captions;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.js.meter.Tracer;
import dev.loopscope.result.Span;
import dev.loopscope.result.StepKind;
import dev.loopscope.result.Trace;
import dev.loopscope.result.TracedJob;
import dev.loopscope.result.UnrunJob;
import dev.loopscope.scenario.TraceLevel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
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

    /** Where a job came and went among the steps, and when it was cancelled. */
    final class Stay {
        private Job job;
        private final @Nullable Integer queuedStep = nextStep();
        private @Nullable Integer startStep;
        private @Nullable Integer endStep;
        private long cancelledPs;

        Stay(Job job) {
            this.job = job;
        }

        /** Another job has taken this one's place in line. */
        void passTo(Job successor) {
            job = successor;
            job.editNotes().stay = this;
            endStep = null;
        }

        void cancelled(Job which) {
            if (which == job) {
                cancelledPs = Math.max(job.queuedAtPs, job.realm().meter().now());
                endStep = nextStep();
            }
        }
    }

    private final int limit;
    private final @Nullable StepLog steps;
    private final List<Stay> queued = new ArrayList<>();
    private final List<Job> jobs = new ArrayList<>();
    private final List<Span> spans = new ArrayList<>(0);
    private final Map<Object, Fold> folds = new LinkedHashMap<>();
    private @Nullable Fold lastFold;
    private int lastKeptId = Integer.MAX_VALUE;
    private boolean truncated;

    TraceLog(TraceLevel level, int limit, @Nullable Integer fromPress) {
        this.limit = level == TraceLevel.NONE ? 0 : limit;
        this.steps = level.compareTo(TraceLevel.CALLS) < 0
                ? null
                : new StepLog(limit, level == TraceLevel.STATEMENTS, fromPress);
    }

    @Nullable
    Tracer tracerFor(Agent agent) {
        return steps == null ? null : steps.tracerFor(agent);
    }

    /** The index of the next step; null if steps are not traced. */
    @Nullable
    Integer nextStep() {
        return steps == null ? null : steps.next();
    }

    void beforeStep(Consumer<Job> listener) {
        if (steps != null) {
            steps.beforeStep = listener;
        }
    }

    /** There is room for as many jobs that never run as for jobs that do. */
    void queued(Job job) {
        if (queued.size() < 2L * limit) {
            Stay stay = new Stay(job);
            job.editNotes().stay = stay;
            queued.add(stay);
        } else {
            truncated |= limit > 0;
        }
    }

    void started(Job job) {
        if (limit == 0 || job.id > lastKeptId) {
            return;
        }
        if (jobs.size() < limit) {
            jobs.add(job);
            mark(StepKind.START, job);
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
            mark(StepKind.END, job);
            return;
        }
        boolean notable = job.isTask() && (job.durationPs() > NOTABLE_PS || job.priority() == Priority.INPUT);
        Fold fold = lastFold;
        if (notable || fold == null || !isAlike(fold.first, job)) {
            Object key = notable ? job : new Likeness(job.agent(), job.kindName(), job.site(), job.isCancelled());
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

    private void mark(StepKind kind, Job job) {
        if (steps == null) {
            return;
        }
        Stay stay = job.notes().stay;
        if (stay != null && kind == StepKind.START) {
            stay.startStep = steps.next();
        } else if (stay != null) {
            stay.endStep = steps.next();
        }
        steps.mark(kind, job, kind == StepKind.START ? job.startPs : job.endPs);
    }

    Trace toTrace(List<Agent> agents) {
        IdentityHashMap<Agent, Job> latest = new IdentityHashMap<>(2);
        List<TracedJob> traced = new ArrayList<>(jobs.size() + folds.size());
        for (Job job : jobs) {
            traced.add(traced(job, Math.max(job.startPs, job.endPs), 1, Why.of(job, latest.get(job.agent()))));
            if (!job.isCancelled()) {
                latest.put(job.agent(), job);
            }
        }
        folds.values().stream()
                .sorted(Comparator.comparingInt(fold -> fold.first.id))
                .forEach(fold -> traced.add(traced(fold.first, fold.endPs, fold.count, null)));
        List<UnrunJob> unrun = new ArrayList<>(0);
        for (Stay stay : queued) {
            Job job = stay.job;
            if (job.isCancelled() && job.kind().isPageUpkeep()) {
                // It only held a place in line for a step that the browser then took at once.
                continue;
            }
            if (job.id == 0 && unrun.size() < limit) {
                unrun.add(unrun(job, agents));
            } else {
                truncated |= job.id == 0;
            }
        }
        return steps == null
                ? new Trace(traced, unrun, List.copyOf(spans), null, null, null, null, null, truncated, null)
                : steps.toTrace(traced, unrun, List.copyOf(spans), truncated);
    }

    static String labelOf(Job job) {
        return Captions.start(job.label(), MAX_LABEL);
    }

    private static @Nullable Double dueAtMs(Job job) {
        return job.readyAtPs > job.queuedAtPs ? Time.toMs(job.readyAtPs) : null;
    }

    private static UnrunJob unrun(Job job, List<Agent> agents) {
        Stay stay = Objects.requireNonNull(job.notes().stay);
        Priority priority = job.priority();
        return new UnrunJob(
                agents.stream()
                        .filter(agent -> agent.meter() == job.realm().meter())
                        .findFirst()
                        .map(Agent::name)
                        .orElse(""),
                job.queue(),
                job.kindName(),
                labelOf(job),
                job.queuedBy == 0 ? null : job.queuedBy,
                Time.toMs(job.queuedAtPs),
                dueAtMs(job),
                job.isCancelled() ? Time.toMs(stay.cancelledPs) : null,
                job.location(),
                priority == null ? null : priority.label(),
                stay.queuedStep,
                stay.endStep);
    }

    private static boolean isAlike(Job one, Job other) {
        return one.site() == other.site()
                && one.agent == other.agent
                && one.kindName().equals(other.kindName())
                && one.isCancelled() == other.isCancelled();
    }

    private static TracedJob traced(Job job, long endPs, long count, @Nullable String why) {
        Priority priority = job.priority();
        Stay stay = job.notes().stay;
        return new TracedJob(
                job.id,
                job.agent().name(),
                job.queue(),
                job.kindName(),
                labelOf(job),
                job.queuedBy == 0 ? null : job.queuedBy,
                job.within == null ? null : job.within.id,
                Time.toMs(job.queuedAtPs),
                dueAtMs(job),
                Time.toMs(job.startPs),
                Time.toMs(endPs),
                job.location(),
                priority == null ? null : priority.label(),
                job.isTask() ? Time.toMs(job.queueDelayPs()) : null,
                job.task().phase(),
                why,
                job.isCancelled() ? true : null,
                job.painted(),
                count > 1 ? count : null,
                stay == null ? null : stay.queuedStep,
                stay == null ? null : stay.startStep,
                stay == null ? null : stay.endStep);
    }
}
