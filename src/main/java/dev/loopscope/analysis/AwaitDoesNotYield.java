package dev.loopscope.analysis;

import dev.loopscope.js.meter.Sampler.Use;
import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.World;
import dev.loopscope.result.JobQueue;
import dev.loopscope.scenario.FindingRule;
import dev.loopscope.timing.LongTasks;
import dev.loopscope.timing.profile.Profiles;
import org.jspecify.annotations.Nullable;

/** A long task is made of many microtasks: the code awaits, but never lets the loop turn. */
final class AwaitDoesNotYield implements Rule {
    /** The microtasks of one task. */
    private static final class Slices {
        @Nullable
        Job task;

        @Nullable
        Job longest;

        long count;
        long totalPs;
    }

    private final Worst worst;
    private final PerAgent<Slices> slices = new PerAgent<>(Slices::new);

    AwaitDoesNotYield(World world) {
        worst = new Worst(FindingRule.AWAIT_DOES_NOT_YIELD, world);
        world.recorder().onMicrotaskEnd(this::count);
        world.recorder().on(LongTasks.Ended.class, ended -> judge(ended.task()));
    }

    @Override
    public void finish() {
        worst.report();
    }

    private void count(Job microtask) {
        Slices run = slices.of(microtask.agent());
        if (run.task != microtask.task()) {
            run.task = microtask.task();
            run.longest = null;
            run.count = 0;
            run.totalPs = 0;
        }
        run.count++;
        run.totalPs += microtask.durationPs();
        if (run.longest == null || microtask.durationPs() > run.longest.durationPs()) {
            run.longest = microtask;
        }
    }

    /** Where one piece takes most of the task, real yields between the pieces would not have helped. */
    private void judge(Job task) {
        Slices run = slices.of(task.agent());
        Job longest = run.longest;
        if (run.task != task || longest == null || task.agent().freeze() != null) {
            return;
        }
        long scriptPs = task.durationPs() - Profiles.of(task).profile().timeIn(Use.LAYOUT);
        long largestPs = Math.max(longest.durationPs(), task.durationPs() - run.totalPs);
        Site queuedAt = longest.site();
        // A framework renders in microtasks of its own, in which the user has nothing to await.
        if (run.count < 2
                || largestPs > task.durationPs() * 0.6
                || scriptPs < task.durationPs() * 0.6
                || (queuedAt != null && queuedAt.isLibrary())) {
            return;
        }
        boolean ticks = longest.queue() == JobQueue.NEXT_TICK;
        String message = Words.job(task) + " ran for " + Time.describe(task.durationPs())
                + " without a break, although it is cut into "
                + Words.count(run.count, ticks ? "tick" : "microtask") + " of at most "
                + Time.describe(longest.durationPs())
                + ", such as " + Words.job(longest) + ". They all run before any other task can.";
        worst.add(
                longest.location() != null ? longest.location() : task.location(),
                task.durationPs(),
                () -> message,
                ticks
                        ? "Go on with setImmediate instead of process.nextTick."
                        : "Awaiting a value that is ready does not yield. Between slices write " + Words.yielding(task)
                                + ", which waits for a new task.");
    }
}
