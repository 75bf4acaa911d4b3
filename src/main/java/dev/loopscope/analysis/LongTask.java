package dev.loopscope.analysis;

import dev.loopscope.js.meter.Site;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.JobKind;
import dev.loopscope.loop.Priority;
import dev.loopscope.loop.World;
import dev.loopscope.result.JobQueue;
import dev.loopscope.result.Location;
import dev.loopscope.scenario.FindingRule;
import dev.loopscope.timing.LongTasks;
import dev.loopscope.timing.profile.Cause;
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

    /** Those that an input led to are kept apart from the rest, such as loading, and come first. */
    private final Worst ofInputs;

    private final Worst ofOthers;
    private final StartUp startUp;
    private final LayoutCauses layouts;
    private final SynchronousCall blocking;
    private final IdentityHashMap<Agent, Delay> latest = new IdentityHashMap<>(1);

    /** Each page's latest input, until a frame has shown it. */
    private final IdentityHashMap<Agent, Job> unpainted = new IdentityHashMap<>(1);

    LongTask(World world, LayoutCauses layouts, SynchronousCall blocking) {
        this.ofInputs = new Worst(FindingRule.LONG_TASK, world);
        this.ofOthers = new Worst(FindingRule.LONG_TASK, world);
        this.startUp = new StartUp(world);
        this.layouts = layouts;
        this.blocking = blocking;
        world.recorder().on(LongTasks.Ended.class, ended -> ended(ended.task()));
        world.recorder().onTaskStart(this::started);
        world.recorder().onTaskEnd(task -> {
            if (task.queue() == JobQueue.RENDER) {
                unpainted.remove(task.agent());
            }
        });
    }

    @Override
    public void finish() {
        ofInputs.reportApart();
        ofOthers.reportApart();
    }

    private void ended(Job task) {
        if (task.agent().freeze() != null || keptToItsDeadline(task)) {
            return;
        }
        Delay delay = new Delay();
        delay.untilPs = task.endPs();
        latest.put(task.agent(), delay);
        List<Cause> causes = Spending.of(task);
        Cause first = causes.isEmpty() ? null : causes.get(0);
        LayoutCauses.Behind layout = first != null && first.isRendering() ? layouts.of(first, task) : null;
        Location place = layout != null ? layout.place() : placeOf(causes, task);
        task.agent().world().recorder().emit(new LongTasks.Blamed(place));
        String spent = Spending.describe(causes) + (layout == null ? "" : layout.describe());
        Job input = inputOf(task);
        Worst worst = input == null ? ofOthers : ofInputs;
        String key = place + (input == null ? "" : " " + input.label());
        String advice = blocking.adviceFor(task).orElseGet(() -> Advice.of(causes, task));
        startUp.unlessHarmless(
                task,
                () -> worst.add(key, place, task.durationPs(), () -> message(task, input, spent, delay.input), advice));
    }

    private @Nullable Job inputOf(Job task) {
        Job painted = task.queue() == JobQueue.RENDER ? unpainted.get(task.agent()) : null;
        return Words.isInput(task) ? task : painted != null ? painted : task.input();
    }

    private static @Nullable Location placeOf(List<Cause> causes, Job task) {
        Location place = causes.isEmpty() ? null : Spending.placeOfFinding(causes.get(0));
        return place != null
                ? place
                : task.location() != null
                        ? task.location()
                        : Site.locationOf(task.agent().meter().site());
    }

    /** An idle period offers 50 ms and ends early for input, so a loop on its deadline passes that by one step. */
    private static boolean keptToItsDeadline(Job task) {
        return task.priority() == Priority.IDLE && task.durationPs() < LongTasks.THRESHOLD_PS + LAST_IDLE_STEP_PS;
    }

    private void started(Job task) {
        if (!Words.isInput(task)) {
            return;
        }
        unpainted.put(task.agent(), task);
        Delay delay = latest.get(task.agent());
        if (delay != null && delay.input == null && task.readyAtPs() < delay.untilPs && !endsPress(task)) {
            delay.input = task;
        }
    }

    private static boolean endsPress(Job input) {
        return input.kind() == JobKind.CLICK || input.kind() == JobKind.KEY_UP;
    }

    private static String message(Job task, @Nullable Job cause, String spent, @Nullable Job waiting) {
        String thread = RealRuntime.of(task).loopName();
        String after = cause == null || cause == task ? "" : ", after " + Words.job(cause) + ",";
        String waited = waiting == null || waiting.queueDelayPs() < Time.MS
                ? ""
                : " " + Words.capital(Words.job(waiting)) + " waited " + Time.describe(waiting.queueDelayPs()) + ".";
        return Words.job(task) + after + " held " + thread + Words.in(task.agent()) + " for "
                + Time.describe(task.durationPs()) + "." + spent + waited;
    }
}
