package dev.loopscope.analysis;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.Priority;
import dev.loopscope.loop.World;
import dev.loopscope.result.Location;
import dev.loopscope.scenario.FindingRule;

/** Continuations of {@code scheduler.yield()} outrank timers and messages, and keep one waiting for long. */
final class YieldStarvesTasks implements Rule {
    private static final long LONG_PS = 100 * Time.MS;

    private final Worst worst;
    private final Crowding crowding;

    YieldStarvesTasks(World world) {
        worst = new Worst(FindingRule.YIELD_STARVES_TASKS, world);
        crowding = new Crowding(
                world,
                task -> task.priority() == Priority.USER_VISIBLE_CONTINUATION
                        || task.priority() == Priority.USER_BLOCKING_CONTINUATION,
                task -> task.kind().isTimer() || task.kind() == JobKind.MESSAGE,
                this::judge);
    }

    @Override
    public void finish() {
        crowding.finish();
        worst.report();
    }

    private void judge(Crowding.Wait wait) {
        if (wait.heldPs() > LONG_PS && wait.count() >= 2) {
            Location place = wait.ahead().location();
            worst.add(
                    place,
                    wait.waitedPs(),
                    () -> wait.describe() + " after it was due, because " + Words.count(wait.count(), "continuation")
                            + " of scheduler.yield()" + Words.at(place)
                            + Words.in(wait.ahead().agent())
                            + " went first and took " + Time.describe(wait.heldPs())
                            + ". A continuation outranks timers and messages.",
                    "Start the loop with `scheduler.postTask(work, { priority: \"background\" })`, so that its continuations rank below other tasks. Or every few slices write `await new Promise((resume) => setTimeout(resume))`.");
        }
    }
}
