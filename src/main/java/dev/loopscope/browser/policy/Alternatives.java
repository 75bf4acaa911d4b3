package dev.loopscope.browser.policy;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Chooser;
import dev.loopscope.loop.Hashing;
import dev.loopscope.loop.Option;
import dev.loopscope.loop.Priority;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What else a browser loop may do, where {@link TaskQueues} does as Chromium does. Only a run with a chooser has one.
 *
 * <p>Every task has a last moment at which it becomes runnable: its due time, or for a frame one refresh interval after
 * the request. The loop may wait for a later event only while that keeps no task waiting, in all, for more than the
 * jitter past that moment. So near events swap, far ones do not, and the loop never idles with work to do.
 */
final class Alternatives {

    /** Listing options takes time by the number of waiting tasks, at every pick. This bounds the product. */
    private static final long MAX_LOOKS = 4_000_000;

    /** The one frame that may be waiting can fall anywhere from {@code opensPs} to {@code closesPs}. */
    private record Window(QueuedTask frame, long opensPs, long closesPs) {}

    private final Agent agent;
    private final TaskQueues queues;
    private final long jitterPs;
    private final long refreshPs;
    private @Nullable Window window;

    /** Each refresh has at most one frame, however early in its interval that falls. */
    private long lastRefreshPs;

    private long looks;

    Alternatives(Agent agent, TaskQueues queues) {
        this.agent = agent;
        this.queues = queues;
        this.jitterPs = Time.ofMs(agent.world().scenario().jitterMs());
        this.refreshPs = Time.ofMs(1000 / agent.world().scenario().device().refreshHz());
    }

    /** Gives a frame that is being queued its window, and the time that the chooser wants for it. */
    void placeFrame(QueuedTask frame) {
        boolean lastRan = window != null && window.frame.job.hasStarted();
        long opensPs = Math.max(frame.job.queuedAtPs(), lastRan ? lastRefreshPs : 0);
        if (lastRan && frame.readyAtPs() <= lastRefreshPs && agent.now() < lastRefreshPs) {
            frame.job.readyAt(Math.max(lastRefreshPs, frame.job.queuedAtPs() + refreshPs));
            lastRefreshPs += refreshPs;
        } else {
            lastRefreshPs = frame.readyAtPs();
        }
        long closesPs = Math.max(frame.readyAtPs(), frame.job.queuedAtPs() + refreshPs);
        window = new Window(frame, opensPs, closesPs);
        List<Option> times = new ArrayList<>(List.of(new Option(Option.Kind.FRAME_TIME, frame.job, frame.readyAtPs())));
        for (long atPs : new long[] {opensPs, (opensPs + closesPs) / 2, closesPs}) {
            if (times.stream().allMatch(time -> Math.abs(time.atPs() - atPs) > Time.MS)) {
                times.add(new Option(Option.Kind.FRAME_TIME, frame.job, atPs));
            }
        }
        long chosenPs = ask(times).atPs();
        if (chosenPs != frame.readyAtPs()) {
            frame.job.readyAt(chosenPs);
            window = new Window(frame, chosenPs, chosenPs);
        }
    }

    /** The task to run, with the clock at its start. Null if the thread was held back, and must pick again. */
    @Nullable
    QueuedTask pick(QueuedTask usual) {
        if (looks > MAX_LOOKS) {
            agent.world().chooser().optionsWithheld();
            return usual;
        }
        List<QueuedTask> waiting = queues.contenders();
        looks += waiting.size();
        agent.world().chooser().weighed(waiting.size());
        Option chosen = ask(options(usual, waiting));
        if (chosen.atPs() > agent.now()) {
            queues.queued().forEach(task -> task.idledPs += Math.max(0, chosen.atPs() - waitsFromPs(task)));
            agent.meter().advanceTo(chosen.atPs());
        }
        if (chosen.kind() == Option.Kind.LATE_THREAD) {
            return null;
        }
        QueuedTask task = QueuedTask.of(chosen.job());
        task.job.readyAt(Math.min(task.readyAtPs(), agent.now()));
        if (task != usual) {
            task.job.because(PickReasons.chosenOver(usual.job, chosen.kind()));
        }
        return task;
    }

    long digest(long nowPs) {
        long digest = Math.max(lastRefreshPs, nowPs);
        return window == null || window.frame.job.hasStarted()
                ? digest
                : Hashing.mix(Hashing.mix(digest, Math.max(window.opensPs, nowPs)), Math.max(window.closesPs, nowPs));
    }

    private List<Option> options(QueuedTask usual, List<QueuedTask> waiting) {
        long now = agent.now();
        long horizonPs = agent.world().untilPs();
        for (QueuedTask task : waiting) {
            horizonPs = Math.min(horizonPs, waitsFromPs(task) + jitterPs - task.idledPs);
        }
        horizonPs = Math.max(horizonPs, now);
        List<QueuedTask> near = new ArrayList<>();
        for (QueuedTask task : waiting) {
            if (task.readyAtPs() <= horizonPs || isOpenFrame(task) || isIdleBeforeFrame(task)) {
                near.add(task);
            }
        }
        List<Option> options = new ArrayList<>(List.of(new Option(Option.Kind.USUAL, usual.job, now)));
        for (QueuedTask task : new OrderRules(queues, now, jitterPs).mayRunNext(near)) {
            if (task == usual) {
                continue;
            }
            if (task.readyAtPs() > now && isOpenFrame(task)) {
                options.add(new Option(Option.Kind.EARLY_FRAME, task.job, now));
            } else if (isIdleBeforeFrame(task)) {
                options.add(new Option(Option.Kind.OTHER_QUEUE, task.job, now));
            } else {
                boolean free = task.readyAtPs() <= now && !OrderRules.shareALine(task, usual);
                options.add(new Option(
                        free ? Option.Kind.OTHER_QUEUE : Option.Kind.JITTER,
                        task.job,
                        Math.max(now, task.readyAtPs())));
            }
        }
        // A thread is late only to let another catch up, or its lateness would add up from task to task.
        if (horizonPs > now && agent.world().turns().othersActAtPs() <= horizonPs) {
            options.add(new Option(Option.Kind.LATE_THREAD, usual.job, horizonPs));
        }
        return options;
    }

    private boolean isOpenFrame(QueuedTask task) {
        return window != null && window.frame == task && window.opensPs <= agent.now();
    }

    /** DEPARTURE: Chromium keeps idle callbacks until a requested frame has run. The standard does not. */
    private boolean isIdleBeforeFrame(QueuedTask task) {
        return task.priority() == Priority.IDLE && window != null && !window.frame.job.hasStarted();
    }

    /** From when waiting any longer would be idling while this task is runnable. */
    private long waitsFromPs(QueuedTask task) {
        // A browser may put off an idle period, as Chromium does while a page loads.
        long runnablePs = task.readyAtPs() + (task.priority() == Priority.IDLE ? Chromium.LONGEST_IDLE_PERIOD_PS : 0);
        return Math.max(agent.now(), window != null && window.frame == task ? window.closesPs : runnablePs);
    }

    private Option ask(List<Option> options) {
        Chooser chooser = agent.world().chooser();
        return options.get(options.size() > 1 && chooser.isAsked() ? chooser.choose(options) : 0);
    }
}
