package dev.loopscope.sandbox;

import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps the pool's worker JVMs at full strength. The pool's lock guards it. */
final class Workers {
    private static final System.Logger LOG = System.getLogger(Workers.class.getName());
    private static final long START_LIMIT_NANOS = TimeUnit.MINUTES.toNanos(2);
    private static final long PAUSE_AFTER_FAILED_START_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final int FAILED_STARTS_WHEN_BROKEN = 3;

    private final SandboxSettings settings;
    private final Launches launches;
    private final List<WorkerProcess> all = new ArrayList<>();
    private int ready;
    private boolean wasWarm;
    private long restarts;
    private int failedStarts;
    private long nextStartNanos = System.nanoTime();

    Workers(SandboxSettings settings) {
        this.settings = settings;
        this.launches = new Launches(settings, Jdk.ofThisJvm(), settings.compile());
    }

    /** Starts missing workers: a few at a time, so that the first is ready soon and the running ones keep their cores. */
    void replenish(Consumer<WorkerProcess> onStart) {
        for (WorkerProcess worker : all) {
            if (!worker.isReady && System.nanoTime() - worker.startNanos > START_LIMIT_NANOS) {
                worker.blame("it was not ready in time.");
                worker.kill();
            }
        }
        int wanted = Math.min(settings.workers(), ready + Math.max(1, settings.quickWorkers() / 2));
        while (all.size() < wanted && System.nanoTime() - nextStartNanos >= 0) {
            WorkerProcess worker = new WorkerProcess(launches.current());
            all.add(worker);
            onStart.accept(worker);
        }
    }

    void markReady(WorkerProcess worker) {
        worker.isReady = true;
        ready++;
        failedStarts = 0;
        launches.succeeded();
        if (!wasWarm) {
            LOG.log(Level.INFO, launches.describe());
        }
        wasWarm = true;
    }

    void remove(WorkerProcess worker) {
        if (!all.remove(worker)) {
            return;
        }
        restarts++;
        if (worker.isReady) {
            ready--;
        } else {
            failedToStart(worker);
        }
    }

    /** Small runs go to the worker that the JIT has warmed most, and heavy ones, which may cost it, to the coldest. */
    @Nullable
    WorkerProcess idle(boolean hottest) {
        WorkerProcess best = null;
        for (WorkerProcess worker : all) {
            boolean isIdle = worker.isReady && worker.job == null;
            if (isIdle && (best == null || (hottest ? worker.answers > best.answers : worker.answers < best.answers))) {
                best = worker;
            }
        }
        return best;
    }

    boolean contains(WorkerProcess worker) {
        return all.contains(worker);
    }

    List<WorkerProcess> all() {
        return List.copyOf(all);
    }

    List<WorkerProcess> removeAll() {
        List<WorkerProcess> removed = all();
        all.clear();
        ready = 0;
        return removed;
    }

    WorkerRuntime runtime() {
        return launches.runtime();
    }

    int ready() {
        return ready;
    }

    long restarts() {
        return restarts;
    }

    boolean isBroken() {
        return ready == 0 && failedStarts >= FAILED_STARTS_WHEN_BROKEN;
    }

    /** Stays true while a worker is replaced: requests then wait a moment, which is no reason to pull a replica. */
    boolean isWarm() {
        return wasWarm && !isBroken();
    }

    private void failedToStart(WorkerProcess worker) {
        nextStartNanos = System.nanoTime() + PAUSE_AFTER_FAILED_START_NANOS;
        LOG.log(Level.WARNING, "A worker JVM did not start: {0}", worker.whyItEnded());
        failedStarts = launches.failed(worker.launch, worker.whyItEnded()) ? 0 : failedStarts + 1;
    }
}
