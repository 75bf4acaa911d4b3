package dev.loopscope.analysis;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Freeze;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.World;
import dev.loopscope.scenario.FindingRule;
import dev.loopscope.timing.profile.Cause;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A message waits long because the worker that it is for is busy. */
final class WorkerBlocksMessages implements Rule {
    private static final long BEHIND_ONE_TASK_PS = 200 * Time.MS;
    private static final long BEHIND_A_BACKLOG_PS = 400 * Time.MS;

    /** A worker's latest long task, and its latest stretch of tasks with no pause between them. */
    private static final class Activity {
        @Nullable
        Job longTask;

        @Nullable
        Job last;

        List<Cause> causes = List.of();
        long busySincePs;
    }

    private final Worst worst;
    private final PerAgent<Activity> activities = new PerAgent<>(Activity::new);

    WorkerBlocksMessages(World world) {
        this.worst = new Worst(FindingRule.WORKER_BLOCKS_MESSAGES, world);
        world.recorder().onTaskEnd(task -> {
            if (!task.agent().isMainThread()) {
                ended(task, activities.of(task.agent()));
            }
        });
        world.recorder().on(Freeze.class, this::frozen);
    }

    @Override
    public void finish() {
        worst.report();
    }

    private void ended(Job task, Activity activity) {
        if (activity.last == null || task.startPs() - activity.last.endPs() > Time.MS) {
            activity.busySincePs = task.startPs();
        } else if (task.kind() == JobKind.MESSAGE) {
            judge(task, activity.last, activity);
        }
        activity.last = task;
        if (task.durationPs() > BEHIND_ONE_TASK_PS) {
            activity.longTask = task;
            activity.causes = Spending.of(task);
        }
    }

    private void judge(Job message, Job previous, Activity activity) {
        Job blocker = activity.longTask;
        List<Cause> causes = activity.causes;
        long waitedPs = message.startPs() - Math.max(message.readyAtPs(), activity.busySincePs);
        if (blocker != null && blocker.endPs() - message.readyAtPs() > BEHIND_ONE_TASK_PS) {
            add(
                    message,
                    blocker,
                    waitedPs,
                    () -> " waited " + Time.describe(message.queueDelayPs()) + ", because "
                            + blocker.agent().name()
                            + (blocker.startPs() - message.readyAtPs() > BEHIND_ONE_TASK_PS
                                    ? " had a backlog. At its end it"
                                    : "")
                            + " was busy for " + Time.describe(blocker.durationPs()) + " with " + Words.job(blocker)
                            + "." + Spending.describe(causes));
        } else if (waitedPs > BEHIND_A_BACKLOG_PS && !isOneBatch(message, previous)) {
            add(
                    message,
                    previous,
                    waitedPs,
                    () -> " waited " + Time.describe(message.queueDelayPs()) + " while "
                            + previous.agent().name() + " worked through other tasks, such as " + Words.job(previous)
                            + ".");
        }
    }

    /** Jobs that are posted together are meant to wait for each other. */
    private static boolean isOneBatch(Job message, Job previous) {
        return previous.kind() == JobKind.MESSAGE && message.readyAtPs() - previous.readyAtPs() < Time.MS;
    }

    private void frozen(Freeze freeze) {
        if (!freeze.agent().isMainThread()) {
            freeze.waiting().stream()
                    .filter(task -> task.kind() == JobKind.MESSAGE)
                    .findFirst()
                    .ifPresent(message -> add(
                            message,
                            freeze.job(),
                            Time.NEVER,
                            () -> " was never handled, because "
                                    + freeze.agent().name() + " is stuck" + Words.at(freeze.location()) + "."));
        }
    }

    private void add(Job message, Job blocker, long waitedPs, Supplier<String> what) {
        worst.add(
                message.location() != null ? message.location() : blocker.location(),
                waitedPs,
                () -> Words.job(message) + what.get(),
                "A worker sees messages only between tasks. Work in short slices with " + Words.yielding(blocker)
                        + " between them, and post the next job only when the last is done. To cancel, you can also call terminate() or set a flag in a SharedArrayBuffer.");
    }
}
