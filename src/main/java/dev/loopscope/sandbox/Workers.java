package dev.loopscope.sandbox;

import dev.loopscope.sandbox.WorkerProcess.State;
import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Keeps the pool's worker JVMs at full strength. The pool's lock guards it.
 *
 * <p>There are two crews. Without the compiler a worker starts and warms up in about half the time, and keeping heavy
 * runs to a few workers leaves fewer compilers to warm.
 */
final class Workers {
    private static final System.Logger LOG = System.getLogger(Workers.class.getName());
    private static final long START_LIMIT_NANOS = TimeUnit.MINUTES.toNanos(2);
    private static final long PAUSE_AFTER_FAILED_START_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final int FAILED_STARTS_WHEN_BROKEN = 3;

    final Crew quick;
    final Crew heavy;
    private boolean wasWarm;
    private String announced = "";
    private long restarts;
    private int failedStarts;
    private long nextStartNanos = System.nanoTime();

    Workers(SandboxSettings settings) {
        Jdk own = Jdk.ofThisJvm();
        quick = new Crew(settings.quickWorkers(), new Launches(settings, own, false));
        heavy = new Crew(
                settings.mediumWorkers() + settings.slowWorkers(), new Launches(settings, own, settings.compile()));
    }

    /**
     * Starts missing workers: a few at a time, so that the first is ready soon and the running ones keep their cores.
     */
    void replenish(Consumer<WorkerProcess> start) {
        int room = Math.max(1, quick.strength / 2);
        for (WorkerProcess worker : all()) {
            if (worker.state == State.STARTING) {
                room--;
                if (System.nanoTime() - worker.startNanos > START_LIMIT_NANOS) {
                    worker.blame("it was not ready in time.");
                    worker.kill();
                }
            }
        }
        for (; room > 0 && System.nanoTime() - nextStartNanos >= 0; room--) {
            Crew shortest = quick.fullness() <= heavy.fullness() ? quick : heavy;
            if (shortest.fullness() < 1) {
                WorkerProcess worker = new WorkerProcess(shortest.launches.current(), shortest == heavy);
                shortest.members.add(worker);
                start.accept(worker);
            }
        }
    }

    void markReady(WorkerProcess worker) {
        worker.state = State.IDLE;
        failedStarts = 0;
        wasWarm = true;
        crewOf(worker).launches.succeeded();
        if (heavy.has(worker) && !announced.equals(heavy.launches.describe())) {
            announced = heavy.launches.describe();
            LOG.log(Level.INFO, announced);
        }
    }

    void remove(WorkerProcess worker) {
        Crew crew = crewOf(worker);
        if (!crew.members.remove(worker)) {
            return;
        }
        restarts++;
        if (worker.state == State.STARTING) {
            nextStartNanos = System.nanoTime() + PAUSE_AFTER_FAILED_START_NANOS;
            LOG.log(Level.WARNING, "A worker JVM did not start: {0}", worker.whyItEnded());
            failedStarts = crew.launches.failed(worker.launch, worker.whyItEnded()) ? 0 : failedStarts + 1;
        }
    }

    boolean contains(WorkerProcess worker) {
        return crewOf(worker).has(worker);
    }

    List<WorkerProcess> all() {
        List<WorkerProcess> all = new ArrayList<>(quick.members);
        all.addAll(heavy.members);
        return all;
    }

    List<WorkerProcess> removeAll() {
        List<WorkerProcess> removed = all();
        quick.members.clear();
        heavy.members.clear();
        return removed;
    }

    int ready() {
        return quick.ready() + heavy.ready();
    }

    long restarts() {
        return restarts;
    }

    boolean isBroken() {
        return ready() == 0 && failedStarts >= FAILED_STARTS_WHEN_BROKEN;
    }

    /** Stays true while a worker is replaced: requests then wait a moment, which is no reason to pull a replica. */
    boolean isWarm() {
        return wasWarm && !isBroken();
    }

    private Crew crewOf(WorkerProcess worker) {
        return worker.isHeavy ? heavy : quick;
    }
}
