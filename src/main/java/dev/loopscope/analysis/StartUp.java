package dev.loopscope.analysis;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.World;
import dev.loopscope.node.NodeAgent;
import dev.loopscope.timing.LongTasks;
import org.jspecify.annotations.Nullable;

/** The main script of a Node program. It has no page to hold, so its length harms only the tasks that wait for it. */
final class StartUp {
    /** A file takes a few quick turns of the loop, so its callback is ready only just after what held them up. */
    private static final long STEPS_OF_IO_PS = 5 * Time.MS;

    private record HeldBack(Job script, Runnable blame) {}

    private @Nullable HeldBack heldBack;

    StartUp(World world) {
        world.recorder().onTaskStart(task -> {
            if (heldBack != null && waited(task, heldBack.script)) {
                heldBack.blame.run();
                heldBack = null;
            }
        });
    }

    /** Blames a long task at once, or, if it is the start-up, when a task turns out to have waited for it. */
    void unlessHarmless(Job task, Runnable blame) {
        if (task.kind() == JobKind.SCRIPT && task.agent() instanceof NodeAgent) {
            heldBack = new HeldBack(task, blame);
        } else {
            blame.run();
        }
    }

    private static boolean waited(Job task, Job script) {
        boolean heldUpIo = task.kind() == JobKind.IO && task.readyAtPs() < script.endPs() + STEPS_OF_IO_PS;
        long sincePs = heldUpIo ? task.queuedAtPs() : task.readyAtPs();
        return task.agent() == script.agent() && script.endPs() - sincePs > LongTasks.THRESHOLD_PS;
    }
}
