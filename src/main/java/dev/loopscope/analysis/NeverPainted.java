package dev.loopscope.analysis;

import dev.loopscope.browser.page.rendering.Write;
import dev.loopscope.browser.page.rendering.Write.Slot;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.World;
import dev.loopscope.result.JobQueue;
import dev.loopscope.scenario.FindingRule;
import dev.loopscope.timing.LongTasks;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** A change is overwritten before a frame could show it, with long work between, and the next frame differs from it. */
final class NeverPainted implements Rule {
    private static final int MOST_FOLLOWED = 1_000;

    private final Worst worst;
    private final IdentityHashMap<Agent, Map<Slot, Streak>> running = new IdentityHashMap<>(1);

    /** Long streaks that wait for their page's next frame. */
    private final List<Streak> suspects = new ArrayList<>(0);

    NeverPainted(World world) {
        worst = new Worst(FindingRule.NEVER_PAINTED, world);
        world.recorder().on(Write.Overwritten.class, this::overwritten);
        world.recorder().onTaskEnd(task -> {
            Map<Slot, Streak> streaks = running.isEmpty() ? null : running.remove(task.agent());
            if (streaks != null && task.agent().freeze() == null) {
                streaks.values().forEach(this::suspect);
            }
            if (!suspects.isEmpty() && task.queue() == JobQueue.RENDER) {
                Predicate<Streak> painted = streak -> streak.by().job().agent() == task.agent();
                judge(suspects.stream().filter(painted).toList());
                suspects.removeIf(painted);
            }
        });
    }

    @Override
    public void finish() {
        judge(suspects);
        worst.report();
    }

    private void overwritten(Write.Overwritten event) {
        Write unseen = event.unseen();
        Write by = event.by();
        Job task = by.job().task();
        if (unseen.job().task() != task) {
            // Short tasks between the two gave the browser its chances, whether or not it took one.
            long workPs = Math.max(unseen.job().task().endPs() - unseen.atPs(), by.atPs() - task.startPs());
            if (workPs >= LongTasks.THRESHOLD_PS) {
                suspect(new Streak(event));
            }
            return;
        }
        Map<Slot, Streak> streaks = running.computeIfAbsent(task.agent(), unused -> new LinkedHashMap<>());
        Slot slot = unseen.slot();
        Streak known = streaks.get(slot);
        // Two quick corrections far apart in one task lose nothing that was meant to be seen.
        if (known != null && unseen.atPs() - known.by().atPs() < Time.MS) {
            known.add(event);
        } else if (known != null) {
            suspect(known);
            streaks.put(slot, new Streak(event));
        } else if (streaks.size() < MOST_FOLLOWED || by.atPs() - unseen.atPs() >= LongTasks.THRESHOLD_PS) {
            streaks.put(slot, new Streak(event));
        }
    }

    private void suspect(Streak streak) {
        if (streak.spanPs() >= LongTasks.THRESHOLD_PS && suspects.size() < MOST_FOLLOWED) {
            suspects.add(streak);
        }
    }

    private void judge(List<Streak> streaks) {
        Write.Lookalikes shown = new Write.Lookalikes();
        streaks.forEach(streak -> streak.firstLost(shown).ifPresent(first -> report(streak, first)));
    }

    private void report(Streak streak, Write first) {
        worst.add(
                first.site().location(),
                streak.spanPs(),
                () -> "the user never saw " + change(first) + " at "
                        + first.site().location()
                        + (streak.count() == 1 ? "" : ", or its next " + Words.count(streak.count() - 1, "change"))
                        + ": the code at "
                        + streak.by().site().location() + " overwrote it after " + Time.describe(streak.spanPs())
                        + " of work, with no frame between.",
                "Let a frame show the change before the work starts: `await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)))`. To show progress, yield between slices.");
    }

    private static String change(Write write) {
        String target = "`" + write.target() + "`";
        if (write.property().equals("children")) {
            return Words.quote(write.value()) + " appear in " + target;
        }
        if (write.value().equals(Write.ABSENT)) {
            return target + " lose its `" + write.property() + "` attribute";
        }
        return "the " + write.property() + " of " + target
                + (write.value().isEmpty() ? " change" : " become " + Words.quote(write.value()));
    }
}
