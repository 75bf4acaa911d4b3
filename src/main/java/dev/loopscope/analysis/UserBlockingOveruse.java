package dev.loopscope.analysis;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.Priority;
import dev.loopscope.loop.World;
import dev.loopscope.result.JobQueue;
import dev.loopscope.result.Location;
import dev.loopscope.scenario.FindingRule;

/** Bulk work at the top priority keeps ordinary tasks waiting. */
final class UserBlockingOveruse implements Rule {
    private static final long LONG_PS = 100 * Time.MS;

    /** An overdue frame is promoted, so no frame waits long. What shows is a low frame rate that lasts. */
    private static final long LONG_FOR_FRAMES_PS = 300 * Time.MS;

    private static final int BULK = 3;

    private final Worst worst;
    private final Crowding crowding;

    UserBlockingOveruse(World world) {
        worst = new Worst(FindingRule.USER_BLOCKING_OVERUSE, world);
        crowding = new Crowding(
                world,
                task -> task.priority() == Priority.USER_BLOCKING
                        || task.priority() == Priority.USER_BLOCKING_CONTINUATION,
                UserBlockingOveruse::isOrdinary,
                this::judge);
    }

    @Override
    public void finish() {
        crowding.finish();
        worst.report();
    }

    /** Background work has agreed to wait, and a task with no place in the code is the browser's own. */
    private static boolean isOrdinary(Job task) {
        boolean ranksLower = task.queue() == JobQueue.RENDER
                || task.priority() == Priority.NORMAL
                || task.priority() == Priority.USER_VISIBLE_CONTINUATION;
        return ranksLower && task.site() != null;
    }

    private void judge(Crowding.Wait wait) {
        boolean isLong = wait.task().queue() == JobQueue.RENDER
                ? wait.heldPs() > LONG_PS / 2 && crowding.totalPs(wait.ahead().agent()) > LONG_FOR_FRAMES_PS
                : wait.heldPs() > LONG_PS;
        if (isLong && wait.count() >= BULK) {
            Location place = wait.ahead().location();
            worst.add(
                    place,
                    wait.waitedPs(),
                    () -> wait.describe() + ", because " + Words.count(wait.count(), "user-blocking task")
                            + ", such as " + Words.job(wait.ahead())
                            + Words.in(wait.ahead().agent()) + ", went first and took " + Time.describe(wait.heldPs())
                            + ".",
                    "Post bulk work with `{ priority: \"background\" }`. Keep \"user-blocking\" for the short step that answers an input.");
        }
    }
}
