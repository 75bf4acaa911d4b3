package dev.loopscope.js.meter;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Tries to prove that a microtask queue can never drain, by showing that it comes back to where it was.
 *
 * <p>If the waiting jobs, all that they hold and every variable that they write are as they were some jobs ago, and
 * nothing else has changed, those jobs will follow again and again. Unlike {@link Renewal} this allows for jobs that
 * queue nothing or hand on to each other, but not for a queue that grows.
 */
public final class Recurrence {
    private static final int MAX_JOBS = 128;

    private final Watch watch;
    private final List<Snapshot> snapshots = new ArrayList<>();

    /** Those that were written, and that the jobs did not hold themselves. */
    private final Set<Variable> outer = new LinkedHashSet<>();

    public Recurrence(Meter meter) {
        watch = new Watch(meter);
        watch.startAcrossJobs();
    }

    /**
     * Call it before each job. Returns false once no proof can come of this watch.
     *
     * @param jobs for that job and each that waits, the function that it calls and then its arguments
     */
    public boolean beforeJob(List<List<Object>> jobs) {
        if (!watch.isIntact() || watch.readClock() || watch.readShared() || snapshots.size() >= MAX_JOBS) {
            return false;
        }
        for (Variable written : watch.takeWritten()) {
            if (!snapshots.get(snapshots.size() - 1).holds(written)) {
                outer.add(written);
            }
        }
        watch.settle();
        Snapshot snapshot = new Snapshot(watch);
        jobs.forEach(snapshot::addJob);
        outer.forEach(variable -> snapshot.add(variable.get()));
        snapshots.add(snapshot);
        return snapshot.isWhole();
    }

    /** Every moment of a round must repeat, since a variable may be held at only one of them. */
    public boolean isProven() {
        int last = snapshots.size() - 1;
        return IntStream.rangeClosed(1, last / 2).anyMatch(round -> IntStream.rangeClosed(last - round, last)
                .allMatch(at -> snapshots.get(at).repeats(snapshots.get(at - round))));
    }

    public void stop() {
        watch.stop();
    }
}
