package dev.loopscope.node;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.result.Span;

/**
 * libuv's pool, which all of a process's threads share. Work waits in one line for the first thread that is free.
 *
 * <p>DEPARTURE: no thread does the work. It is given a modelled length, and the pool only keeps when each thread is
 * free.
 */
public final class ThreadPool {
    private static final int USUAL_SIZE = 4;
    private static final int MAX_SIZE = 1024;

    /**
     * One call's work.
     *
     * @param type what async hooks are told that it is, such as "FSREQCALLBACK"
     * @param trips each needs a turn of the loop; reading a small file is four: open, stat, read and close
     * @param workPs shared evenly among the trips
     */
    public record Request(String label, String type, int trips, long workPs) {}

    /** A trip for that task has been given its thread and its time. */
    public record Trip(ThreadPool pool, Job task, long queuedPs, long startPs, long endPs) {}

    private final long[] freeAtPs;

    /** The size is read once, when the pool is first used. */
    ThreadPool(JsValue asked) {
        freeAtPs = new long[asked.isUndefined() ? USUAL_SIZE : Math.max(1, Math.min(asked.toInt32(), MAX_SIZE))];
    }

    /** Runs {@code done} in the poll phase, after the last trip. Gives the time at which the first trip ends. */
    public static long submit(Request request, Runnable done) {
        NodeScope scope = NodeScope.current();
        long tripPs = request.workPs / request.trips;
        AsyncWork work = scope.asyncContext().begin(request.type, null);
        if (request.trips > 1 && scope.asyncContext().isHooked()) {
            // To a hook each trip is work of its own, which takes a task.
            Request rest = new Request(request.label, request.type, request.trips - 1, request.workPs - tripPs);
            return send(scope, request.label, 1, tripPs, () -> work.runLast(() -> submit(rest, done)));
        }
        return send(scope, request.label, request.trips, tripPs, () -> work.runLast(done));
    }

    /** One trip for a handle that makes many, as a zlib stream does. */
    public static void submit(AsyncWork handle, String label, long workPs, Runnable done) {
        send(NodeScope.current(), label, 1, workPs, () -> handle.run(done));
    }

    public int size() {
        return freeAtPs.length;
    }

    private static long send(NodeScope scope, String label, int trips, long tripPs, Runnable done) {
        Job task = scope.task(JobKind.IO, () -> scope.runCallback(done))
                .labelled(label)
                .inFlow(scope.realm().flow());
        return scope.osProcess().pool(scope).send(scope, task, trips, tripPs);
    }

    private long send(NodeScope scope, Job task, int trips, long tripPs) {
        int thread = 0;
        for (int other = 1; other < freeAtPs.length; other++) {
            thread = freeAtPs[other] < freeAtPs[thread] ? other : thread;
        }
        long startPs = Math.max(scope.agent().now(), freeAtPs[thread]);
        double slowdown = scope.world().scenario().device().cpuSlowdown();
        long lengthPs = Time.ofMs(Time.toMs(Cost.POOL_TRIP.ps() + tripPs) * slowdown);
        long endPs = Math.min(startPs + lengthPs, Time.NEVER - 1);
        freeAtPs[thread] = endPs;
        scope.recorder().emit(new Trip(this, task, scope.agent().now(), startPs, endPs));
        if (trips > 1) {
            scope.agent().poll().addStep(endPs, task, () -> send(scope, task, trips - 1, tripPs));
            return endPs;
        }
        scope.agent().poll().add(endPs, task, task);
        scope.recorder()
                .span(new Span(
                        "thread-pool",
                        task.label(),
                        scope.osProcess().lanePrefix() + "pool-" + (thread + 1),
                        task.queuedBy(),
                        Time.toMs(startPs),
                        Time.toMs(endPs),
                        task.location()));
        return endPs;
    }
}
