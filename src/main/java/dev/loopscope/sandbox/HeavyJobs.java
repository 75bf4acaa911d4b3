package dev.loopscope.sandbox;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides which of the jobs that outlasted the quick slice have a worker. It knows nothing of processes.
 *
 * <p>The rule is least attained service, with restarts. A job's level counts the slices that it has outlasted, each
 * longer than the last, and it gives up its worker as soon as a job of a lower level waits. It starts again later,
 * which is safe because runs have no side effects, and holds no memory meanwhile. So an endless loop delays a shorter
 * run by one slice at most.
 *
 * <p>That alone could starve a long run. So the jobs also stand in one line, in which clients take turns, and those
 * that reach its head are <em>protected</em>: they keep a worker to their end.
 */
final class HeavyJobs {
    /** Each slice after the medium one is this many times the one before. */
    private static final int GROWTH = 3;

    private static final int PAST_MEDIUM_SLICE = 2;

    private final SandboxSettings settings;
    private final FairQueue line;
    private final List<Job> protectedJobs = new ArrayList<>();

    /**
     * Jobs that come together are often alike. So when one has had to yield, those that were waiting then go newest
     * first among their equals. This is when the newest of them began to wait.
     */
    private @Nullable Long doubtedUntilNanos;

    /** When no protected place last stood open for a job in line. */
    private long lastFullNanos;

    HeavyJobs(SandboxSettings settings) {
        this.settings = settings;
        this.line = new FairQueue(settings.queueCapacity());
    }

    /** A job stays until it is removed, whether it runs or waits. Returns those that no longer fit. */
    List<Job> add(Job job) {
        return line.add(job);
    }

    void remove(Job job) {
        if (!protectedJobs.remove(job)) {
            line.remove(job);
        }
    }

    /**
     * Fills the protected places. One of the ready workers is always left for the rest.
     *
     * <p>In that one worker, a stream of new jobs would cut off a run of two seconds again and again. So a place stays
     * open for a while if such a job is in line, which lets it run beside the stream. Nor is a new job protected
     * at once, so that a burst of them has every worker.
     */
    void advanceLine(int readyWorkers, long nowNanos) {
        while (line.size() > 0 && protectedJobs.size() < Math.min(settings.slowWorkers(), readyWorkers - 1)) {
            if (nowNanos - lastFullNanos < settings.timeLimit().toNanos()
                    && (line.peek().level < PAST_MEDIUM_SLICE
                            || line.all().stream().anyMatch(job -> job.level == PAST_MEDIUM_SLICE))) {
                return;
            }
            protectedJobs.add(line.take());
        }
        lastFullNanos = nowNanos;
    }

    /** The job for a free worker, if any waits. */
    @Nullable
    Job next() {
        for (Job job : protectedJobs) {
            if (!job.isRunning) {
                return job;
            }
        }
        return leastServed();
    }

    void served(Job job, int spentMs) {
        while (job.level != Job.UNSTOPPABLE && spentMs > sliceMs(job.level)) {
            job.level++;
        }
    }

    boolean mayYield(Job job) {
        return job.level != Job.UNSTOPPABLE && !protectedJobs.contains(job);
    }

    /** True if a running job is the one to give its worker to a job that waits. */
    boolean mustYield(Job job) {
        Job waiting = leastServed();
        boolean yields = waiting != null
                && !protectedJobs.contains(job)
                && isAhead(job, waiting)
                && line.all().stream()
                        .noneMatch(other -> other.isRunning && isAhead(other, waiting) && yieldsBefore(other, job));
        if (yields) {
            waiting().stream()
                    .filter(other -> !isDoubted(other))
                    .map(other -> other.sinceNanos)
                    .max((one, another) -> Long.signum(one - another))
                    .ifPresent(newest -> doubtedUntilNanos = newest);
        }
        return yields;
    }

    boolean isEmpty() {
        return line.size() == 0 && protectedJobs.isEmpty();
    }

    List<Job> waiting() {
        List<Job> jobs = line.all();
        jobs.addAll(protectedJobs);
        jobs.removeIf(job -> job.isRunning);
        return jobs;
    }

    private boolean isAhead(Job running, Job waiting) {
        return running.level > waiting.level && service(running) > service(waiting);
    }

    /** Of two that have had as much, the one that started later has less to lose. */
    private boolean yieldsBefore(Job one, Job another) {
        int order = Double.compare(service(one), service(another));
        return order != 0 ? order > 0 : one.sinceNanos - another.sinceNanos > 0;
    }

    private @Nullable Job leastServed() {
        Job least = null;
        for (Job job : line.all()) {
            if (!job.isRunning && job.level != Job.UNSTOPPABLE && (least == null || goesBefore(job, least))) {
                least = job;
            }
        }
        return least;
    }

    private boolean goesBefore(Job job, Job other) {
        int order = Double.compare(service(job), service(other));
        boolean newestFirst = isDoubted(job) && isDoubted(other);
        return order != 0 ? order < 0 : newestFirst == (job.sinceNanos - other.sinceNanos > 0);
    }

    private boolean isDoubted(Job job) {
        return doubtedUntilNanos != null && job.sinceNanos - doubtedUntilNanos <= 0;
    }

    /** It counts once for each job that its client has in line, so that a flood from one does not hold back another. */
    private double service(Job job) {
        return sliceMs(job.level - 1) * line.sizeFor(job.client);
    }

    /** The time that takes a job from this level to the next. */
    private double sliceMs(int level) {
        return level == 0
                ? (double) settings.quickSlice().toMillis()
                : settings.mediumSlice().toMillis() * Math.pow(GROWTH, level - 1);
    }
}
