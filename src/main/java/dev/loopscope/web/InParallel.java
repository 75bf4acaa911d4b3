package dev.loopscope.web;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.TaskSource;

/** Results that come from outside the loop, and so arrive in a task of their own. */
public final class InParallel {
    /** Work on another thread of the browser, such as reading a Blob. */
    public static final long ROUND_TRIP_PS = 300 * Time.US;

    private InParallel() {}

    /** With no delay it takes its place in line at once, ahead of a zero timer that is set next. */
    public static Job run(GlobalScope scope, long delayPs, JobKind kind, Runnable body) {
        Job task = scope.task(kind, body);
        return delayPs == 0
                ? scope.queueTask(TaskSource.NETWORK, task)
                : scope.agent().postAt(scope.agent().now() + delayPs, TaskSource.NETWORK, task);
    }

    /** For bytes that are at hand. Chromium still takes a task to hand them over; Node takes two microtasks. */
    public static void read(GlobalScope scope, long delayPs, JobKind kind, Runnable body) {
        if (scope.has(Quirk.BYTES_COME_IN_A_TASK)) {
            run(scope, delayPs, kind, body);
        } else {
            scope.queueMicrotask(kind, () -> scope.queueMicrotask(kind, body));
        }
    }
}
