package dev.loopscope.analysis;

import dev.loopscope.browser.rendering.Write;
import dev.loopscope.browser.rendering.Write.Slot;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.World;
import dev.loopscope.scenario.FindingRule;
import dev.loopscope.timing.LongTasks;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** A change is overwritten before a frame could show it, with long work between. */
final class NeverPainted implements Rule {
    private static final int MOST_FOLLOWED = 1_000;

    /** Changes of one thing in one task, each overwritten by the next, as a progress bar's are in a loop. */
    private record Streak(Write first, Write by, int count) {
        long spanPs() {
            return by.atPs() - first.atPs();
        }
    }

    private final Worst worst;
    private final IdentityHashMap<Agent, Map<Slot, Streak>> running = new IdentityHashMap<>(1);

    NeverPainted(World world) {
        worst = new Worst(FindingRule.NEVER_PAINTED, world);
        world.recorder().on(Write.Overwritten.class, this::overwritten);
        world.recorder().onTaskEnd(task -> {
            Map<Slot, Streak> streaks = running.isEmpty() ? null : running.remove(task.agent());
            if (streaks != null && task.agent().freeze() == null) {
                streaks.values().forEach(this::judge);
            }
        });
    }

    @Override
    public void finish() {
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
                judge(new Streak(unseen, by, 1));
            }
            return;
        }
        Map<Slot, Streak> streaks = running.computeIfAbsent(task.agent(), unused -> new LinkedHashMap<>());
        Slot slot = unseen.slot();
        Streak known = streaks.get(slot);
        // Two quick corrections far apart in one task lose nothing that was meant to be seen.
        if (known != null && unseen.atPs() - known.by.atPs() < Time.MS) {
            streaks.put(slot, new Streak(known.first, by, known.count + 1));
        } else if (known != null) {
            judge(known);
            streaks.put(slot, new Streak(unseen, by, 1));
        } else if (streaks.size() < MOST_FOLLOWED || by.atPs() - unseen.atPs() >= LongTasks.THRESHOLD_PS) {
            streaks.put(slot, new Streak(unseen, by, 1));
        }
    }

    private void judge(Streak streak) {
        Write first = streak.first;
        if (streak.spanPs() < LongTasks.THRESHOLD_PS || isRebuilt(streak)) {
            return;
        }
        worst.add(
                first.site().location(),
                streak.spanPs(),
                () -> "the user never saw " + change(first) + " at "
                        + first.site().location()
                        + (streak.count == 1 ? "" : ", or its next " + Words.count(streak.count - 1, "change"))
                        + ": the code at "
                        + streak.by.site().location() + " overwrote it after " + Time.describe(streak.spanPs())
                        + " of work, with no frame between.",
                "Let a frame show the change before the work starts: `await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)))`. To show progress, yield between slices.");
    }

    /** A list that is drawn again for each new row shows its first row in the end. */
    private static boolean isRebuilt(Streak streak) {
        return streak.count > 1 && streak.first.hasLookalike();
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
