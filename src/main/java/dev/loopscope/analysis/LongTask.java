package dev.loopscope.analysis;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.Priority;
import dev.loopscope.loop.World;
import dev.loopscope.scenario.FindingRule;
import dev.loopscope.timing.LongTasks;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A task keeps a main thread busy for more than 50 ms. */
final class LongTask implements Rule {
    private static final long LAST_IDLE_STEP_PS = 5 * Time.MS;

    /** A long task, and the first input that arrived before it ended. That is known only once the input runs. */
    private static final class Delay {
        @Nullable
        Job input;

        long untilPs;
    }

    private final Worst worst;
    private final Profile profile;
    private final StartUp startUp;
    private final IdentityHashMap<Agent, Delay> latest = new IdentityHashMap<>(1);

    LongTask(World world, Profile profile) {
        this.worst = new Worst(FindingRule.LONG_TASK, world);
        this.profile = profile;
        this.startUp = new StartUp(world);
        world.recorder().on(LongTasks.Ended.class, ended -> ended(ended.task()));
        world.recorder().onTaskStart(this::started);
    }

    @Override
    public void finish() {
        worst.report();
    }

    private void ended(Job task) {
        if (task.agent().freeze() != null || keptToItsDeadline(task)) {
            return;
        }
        Delay delay = new Delay();
        delay.untilPs = task.endPs();
        latest.put(task.agent(), delay);
        List<Profile.Share> shares = profile.of(task);
        startUp.unlessHarmless(
                task,
                () -> worst.add(
                        Profile.place(shares, task),
                        task.durationPs(),
                        () -> message(task, shares, delay.input),
                        fix(task, shares)));
    }

    /** An idle period offers 50 ms and ends early for input, so a loop on its deadline passes that by one step. */
    private static boolean keptToItsDeadline(Job task) {
        return task.priority() == Priority.IDLE && task.durationPs() < LongTasks.THRESHOLD_PS + LAST_IDLE_STEP_PS;
    }

    private void started(Job task) {
        Delay delay = latest.isEmpty() || !Words.isInput(task) ? null : latest.get(task.agent());
        if (delay != null && delay.input == null && task.readyAtPs() < delay.untilPs && !endsPress(task)) {
            delay.input = task;
        }
    }

    private static boolean endsPress(Job input) {
        return input.kind() == JobKind.CLICK || input.kind() == JobKind.KEY_UP;
    }

    private static String message(Job task, List<Profile.Share> shares, @Nullable Job input) {
        String thread = RealRuntime.of(task).loopName();
        String waited = input == null || input.queueDelayPs() < Time.MS
                ? ""
                : " " + Words.capital(Words.job(input)) + " waited " + Time.describe(input.queueDelayPs()) + ".";
        return Words.job(task) + " held " + thread + Words.in(task.agent()) + " for " + Time.describe(task.durationPs())
                + "." + Profile.describe(shares) + waited;
    }

    private static String fix(Job task, List<Profile.Share> shares) {
        if (!shares.isEmpty() && shares.get(0).use() == Profile.Use.BLOCKED) {
            return "Use a form that does not block: a <dialog> for alert, confirm or prompt, fetch for a synchronous request, Atomics.waitAsync for Atomics.wait.";
        }
        if (!shares.isEmpty() && shares.get(0).use() == Profile.Use.DRAWING) {
            return "Draw less in one frame: leave out points that fall on the same pixel, call beginPath before each shape, or draw in a Worker with transferControlToOffscreen.";
        }
        if (!shares.isEmpty() && shares.get(0).site() == null) {
            return "Change less of the page in one frame: add rows in batches, or render only those that are in view.";
        }
        return "Split the work into slices of a few milliseconds with " + Words.yielding(task)
                + " between them, or move it to a Worker.";
    }
}
