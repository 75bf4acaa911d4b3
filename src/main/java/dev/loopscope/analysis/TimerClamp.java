package dev.loopscope.analysis;

import dev.loopscope.browser.Timers;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.World;
import dev.loopscope.scenario.FindingRule;
import dev.loopscope.web.GlobalScope;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A chain of timers, each set by the one before, loses over half its time to the 4 ms clamp. */
final class TimerClamp implements Rule {
    /** A chain that loses less is over before anyone could notice. */
    private static final long NOTICEABLE_PS = 30 * Time.MS;

    private static final int FIRST_SWEEP = 1024;

    /** A clamped timer, with the figures of the chain that led to it. */
    private record Link(Timers.Clamped timer, long chainStartPs, int count, long lostPs) {}

    private final Worst worst;
    private final Map<Job, Link> waiting = new LinkedHashMap<>(0);
    private final PerAgent<List<Timers.Clamped>> setByTask = new PerAgent<>(ArrayList::new);
    private boolean sawAny;
    private int nextSweep = FIRST_SWEEP;

    TimerClamp(World world) {
        worst = new Worst(FindingRule.TIMER_CLAMP, world);
        world.recorder().on(Timers.Clamped.class, timer -> {
            sawAny = true;
            setByTask.of(GlobalScope.of(timer.task().realm()).agent()).add(timer);
        });
        world.recorder().onTaskEnd(task -> {
            if (sawAny) {
                ended(task);
            }
        });
    }

    @Override
    public void finish() {
        waiting.values().forEach(link -> judge(link, link.timer.task().queuedAtPs()));
        worst.report();
    }

    private void ended(Job task) {
        Link ran = waiting.remove(task);
        List<Timers.Clamped> set = setByTask.of(task.agent());
        set.removeIf(timer -> timer.task().isCancelled());
        if (ran != null && set.isEmpty()) {
            judge(ran, task.endPs());
        }
        for (Timers.Clamped timer : set) {
            // The part of the delay that this task went on working through is not lost.
            long setPs = timer.task().queuedAtPs();
            long lostPs = Math.max(0, setPs + timer.givenPs() - Math.max(task.endPs(), setPs + timer.askedPs()));
            waiting.put(
                    timer.task(),
                    ran == null
                            ? new Link(timer, task.startPs(), 1, lostPs)
                            : new Link(timer, ran.chainStartPs, ran.count + 1, ran.lostPs + lostPs));
        }
        set.clear();
        if (waiting.size() >= nextSweep) {
            sweep();
        }
    }

    private void sweep() {
        for (Iterator<Link> links = waiting.values().iterator(); links.hasNext(); ) {
            Link link = links.next();
            if (link.timer.task().isCancelled()) {
                judge(link, link.timer.task().queuedAtPs());
                links.remove();
            }
        }
        nextSweep = Math.max(FIRST_SWEEP, 2 * waiting.size());
    }

    private void judge(Link last, long endPs) {
        Job timer = last.timer.task();
        long elapsedPs = Math.max(endPs, timer.queuedAtPs() + last.timer.givenPs()) - last.chainStartPs;
        if (last.lostPs >= NOTICEABLE_PS && last.lostPs > elapsedPs / 2) {
            worst.add(
                    timer.location(),
                    last.lostPs,
                    () -> timer.describe() + " asks for " + Time.describe(last.timer.askedPs())
                            + ", but a deeply nested timer waits at least " + Time.describe(last.timer.givenPs()) + ". "
                            + Words.count(last.count, "timer") + " in a row lost " + Time.describe(last.lostPs)
                            + " of their " + Time.describe(elapsedPs) + " to that.",
                    "Go on with `await scheduler.yield()`, scheduler.postTask or a MessageChannel, which are never clamped, or do more work in each round. To wait for something, use its event or promise.");
        }
    }
}
