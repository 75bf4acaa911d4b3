package dev.loopscope.analysis;

import dev.loopscope.browser.page.idle.IdleCallbacks;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.Priority;
import dev.loopscope.loop.World;
import dev.loopscope.scenario.FindingRule;
import dev.loopscope.web.GlobalScope;

/** An idle callback with no timeout waits for seconds, or never runs. */
final class IdleCallbackStarved implements Rule {
    private static final long LONG_PS = 1_500 * Time.MS;
    private static final long LONG_IF_IT_NEVER_RAN_PS = 500 * Time.MS;

    private final Worst worst;
    private final PerAgent<long[]> lastIdlePs = new PerAgent<>(() -> new long[1]);

    IdleCallbackStarved(World world) {
        worst = new Worst(FindingRule.IDLE_CALLBACK_STARVED, world);
        world.recorder().on(IdleCallbacks.Waited.class, this::judge);
    }

    @Override
    public void finish() {
        worst.report();
    }

    private void judge(IdleCallbacks.Waited wait) {
        Job task = wait.task();
        boolean ran = task.id() != 0;
        long[] idlePs = lastIdlePs.of(GlobalScope.of(task.realm()).agent());
        // Waiting in line behind other idle callbacks is progress.
        long busyPs = Math.min(wait.waitedPs(), wait.atPs() - idlePs[0]);
        if (ran && task.priority() == Priority.IDLE) {
            idlePs[0] = wait.atPs();
        }
        if (!wait.hadTimeout() && busyPs > (ran ? LONG_PS : LONG_IF_IT_NEVER_RAN_PS)) {
            worst.add(
                    task.location(),
                    wait.waitedPs(),
                    () -> Words.job(task)
                            + (ran ? " waited " : " never ran: the run ended after it had waited ")
                            + Time.describe(wait.waitedPs()) + ". It has no timeout, and the page had no idle time.",
                    "Give it a deadline: `requestIdleCallback(callback, { timeout: 1000 })`. Work that must happen belongs in a timer or scheduler.postTask.");
        }
    }
}
