package dev.loopscope.js.meter;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tries to prove that a microtask queue can never drain, from what each kind of job does.
 *
 * <p>A job that changes nothing does the same whenever it is run with the same code and values. So if each kind of job
 * seen queues another, and every queued job is of a kind already seen, there will always be one more.
 */
public final class Renewal {
    private static final int WARM_UP_JOBS = 8;
    private static final int MAX_JOBS = 64;

    private final Watch watch;
    private final Set<List<@Nullable Object>> selfRenewing = new HashSet<>();
    private @Nullable List<@Nullable Object> running;
    private int jobs;

    public Renewal(Meter meter) {
        this.watch = new Watch(meter);
        watch.startAcrossJobs();
    }

    /** The inputs are all that decides what the job does: its callback and arguments, as the engine's own values. */
    public void beforeJob(@Nullable List<Object> inputs) {
        watch.settle();
        running = kindOf(inputs);
    }

    /** Returns false once no proof can come of this watch. */
    public boolean afterJob(boolean queuedAnother) {
        if (running == null || watch.readClock() || watch.readShared() || ++jobs > MAX_JOBS) {
            watch.stop();
        } else if (watch.variablesChanged()) {
            selfRenewing.clear();
            if (jobs > WARM_UP_JOBS) {
                watch.stop();
            }
        } else if (queuedAnother) {
            selfRenewing.add(running);
        } else {
            watch.stop();
        }
        return watch.isIntact();
    }

    public boolean isWarm() {
        return jobs > WARM_UP_JOBS;
    }

    /** True if a queued job with these inputs is known to change nothing and to queue another. */
    public boolean renews(@Nullable List<Object> inputs) {
        return selfRenewing.contains(kindOf(inputs));
    }

    public void stop() {
        watch.stop();
    }

    private @Nullable List<@Nullable Object> kindOf(@Nullable List<Object> inputs) {
        Snapshot job = inputs == null ? null : new Snapshot(watch).addJob(inputs);
        return job != null && job.isWhole() && !job.isCutOff() ? job.tokens() : null;
    }
}
