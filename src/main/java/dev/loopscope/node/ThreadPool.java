package dev.loopscope.node;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.World;
import dev.loopscope.result.Span;

/**
 * libuv's pool, which all of a process's threads share. Work waits in one line for the first thread that is free.
 *
 * <p>DEPARTURE: no thread does the work. It is given a modelled length, and the pool only keeps when each thread is
 * free.
 */
public final class ThreadPool {
    private static final World.Shared<ThreadPool> OF_RUN = new World.Shared<>(world -> new ThreadPool());
    private static final int USUAL_SIZE = 4;
    private static final int MAX_SIZE = 1024;

    private final long[] freeAtPs;

    /** The size is read once, when the pool is first used. */
    private ThreadPool() {
        JsValue asked = NodeScope.current().process().get("env").get("UV_THREADPOOL_SIZE");
        freeAtPs = new long[asked.isUndefined() ? USUAL_SIZE : Math.max(1, Math.min(asked.toInt32(), MAX_SIZE))];
    }

    /**
     * Runs {@code done} in the poll phase after that many trips to the pool, each of which needs a turn of the loop.
     * Reading a file is four: open, stat, read and close.
     */
    public static void submit(JobKind kind, String label, int trips, long workPs, Runnable done) {
        NodeScope scope = NodeScope.current();
        Job task = scope.task(kind, () -> scope.runCallback(done))
                .labelled(label)
                .inFlow(scope.realm().flow());
        scope.world().get(OF_RUN).send(scope, task, trips, workPs);
    }

    private void send(NodeScope scope, Job task, int trips, long workPs) {
        int thread = 0;
        for (int other = 1; other < freeAtPs.length; other++) {
            thread = freeAtPs[other] < freeAtPs[thread] ? other : thread;
        }
        long startPs = Math.max(scope.agent().now(), freeAtPs[thread]);
        double slowdown = scope.world().scenario().device().cpuSlowdown();
        long lengthPs = Time.ofMs(Time.toMs(Cost.POOL_TRIP.ps() + (trips == 1 ? workPs : 0)) * slowdown);
        long endPs = Math.min(startPs + lengthPs, Time.NEVER - 1);
        freeAtPs[thread] = endPs;
        if (trips > 1) {
            scope.agent().poll().addStep(endPs, task, () -> send(scope, task, trips - 1, workPs));
            return;
        }
        scope.agent().poll().add(endPs, task, task);
        scope.recorder()
                .span(new Span(
                        "thread-pool",
                        task.label(),
                        "pool-" + (thread + 1),
                        task.queuedBy(),
                        Time.toMs(startPs),
                        Time.toMs(endPs),
                        task.location()));
    }
}
