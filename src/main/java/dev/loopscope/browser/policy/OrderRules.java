package dev.loopscope.browser.policy;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Priority;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The rules by which the standards keep one task behind another. What none of them holds back may run next.
 *
 * <p>Only an exploration asks. A queue keeps its order. A timer waits for each that was set earlier with no longer a
 * delay. A scheduler task also waits for those of a higher priority, and an idle callback for anything that is surely
 * runnable. Two times that differ by less than the jitter count as either order.
 */
final class OrderRules {

    private record Alike(Priority priority, boolean ofScript, long timeoutPs, int intervalSetBy) {}

    private final TaskQueues queues;
    private final long nowPs;
    private final long jitterPs;

    OrderRules(TaskQueues queues, long nowPs, long jitterPs) {
        this.queues = queues;
        this.nowPs = nowPs;
        this.jitterPs = jitterPs;
    }

    /** True if some rule ranks the two: they have one queue, or both are the scheduler's. */
    static boolean shareALine(QueuedTask one, QueuedTask other) {
        return one.queue == other.queue || (one.queue.isStrictlyRanked() && other.queue.isStrictlyRanked());
    }

    /** @param near the tasks that are runnable or about to be: the runnable ones first, by rank and then by place */
    List<QueuedTask> mayRunNext(List<QueuedTask> near) {
        List<QueuedTask> timers = new ArrayList<>();
        List<QueuedTask> scheduled = new ArrayList<>();
        Map<TaskQueue, List<QueuedTask>> others = new LinkedHashMap<>();
        for (QueuedTask task : near) {
            TaskQueue queue = task.queue;
            if (queues.holdsTimers(queue)) {
                timers.add(task);
            } else if (queue.isStrictlyRanked()) {
                scheduled.add(task);
            } else {
                others.computeIfAbsent(queue, unused -> new ArrayList<>()).add(task);
            }
        }
        Set<QueuedTask> free = new HashSet<>();
        addByTimeout(timers, free);
        addByTimeout(scheduled, free);
        others.values().forEach(line -> addInTurn(line, free));
        if (near.stream().anyMatch(task -> task.priority() != Priority.IDLE && isSurelyRunnable(task))) {
            free.removeIf(task -> task.priority() == Priority.IDLE);
        }
        return free.stream()
                .sorted(Comparator.comparingLong(task -> task.posted))
                .toList();
    }

    /** A queue keeps its order, but for answers to separate requests that come at nearly the same time. */
    private void addInTurn(List<QueuedTask> line, Set<QueuedTask> free) {
        QueuedTask first = line.get(0).inLine ? line.get(0) : Collections.min(line, TaskQueues.BY_DUE_TIME);
        free.add(first);
        line.stream()
                .filter(task -> task.inLine && (!task.isUnordered() || isSurelyRunnable(task)))
                .findFirst()
                .ifPresent(free::add);
        for (QueuedTask task : line) {
            if (task.isUnordered() && task.readyAtPs() <= first.readyAtPs() + jitterPs) {
                free.add(task);
            }
        }
    }

    /**
     * <a href="https://html.spec.whatwg.org/#run-steps-after-a-timeout">A timeout</a> waits for each that was set
     * earlier with no longer a delay. Scheduler tasks also wait for those of a higher priority.
     */
    private void addByTimeout(List<QueuedTask> line, Set<QueuedTask> free) {
        if (!line.isEmpty() && line.get(0).inLine) {
            free.add(line.get(0));
        }
        long[] firstDuePs = new long[Priority.values().length];
        Arrays.fill(firstDuePs, Time.NEVER);
        for (QueuedTask task : line) {
            firstDuePs[rank(task)] = Math.min(firstDuePs[rank(task)], task.readyAtPs());
        }
        Map<Alike, QueuedTask> oldest = new HashMap<>();
        for (QueuedTask task : line) {
            if (task.readyAtPs() <= firstDuePs[rank(task)] + jitterPs) {
                oldest.merge(
                        new Alike(
                                task.priority(),
                                isOfScript(task),
                                task.timeoutPs(),
                                task.firstTick() == null
                                        ? -1
                                        : task.firstTick().job.queuedBy()),
                        task,
                        (one, other) -> one.posted < other.posted ? one : other);
            }
        }
        for (QueuedTask task : oldest.values()) {
            if (oldest.values().stream().noneMatch(other -> holdsBack(other, task))) {
                free.add(task);
            }
        }
    }

    private boolean holdsBack(QueuedTask ahead, QueuedTask task) {
        boolean surelyDueFirst = (isOfScript(ahead) == isOfScript(task)
                        && ahead.posted < task.posted
                        && ahead.timeoutPs() <= task.timeoutPs()
                        && !mayBeatIt(task, ahead))
                || ahead.readyAtPs() + jitterPs < task.readyAtPs();
        return rank(ahead) < rank(task)
                ? surelyDueFirst || isSurelyRunnable(ahead)
                : rank(ahead) == rank(task) && surelyDueFirst;
    }

    /**
     * DEPARTURE: Chromium keeps an interval to its beat. So after a late tick the next may be due before a timer that
     * was set ahead of that tick, if a later job set it than set the interval.
     */
    private static boolean mayBeatIt(QueuedTask tick, QueuedTask timer) {
        QueuedTask interval = tick.firstTick();
        QueuedTask set = timer.firstTick() == null ? timer : timer.firstTick();
        return interval != null && interval.posted < set.posted && interval.job.queuedBy() != set.job.queuedBy();
    }

    /** The rule holds among script's own timers, and among those of an API such as AbortSignal, but not between them. */
    private static boolean isOfScript(QueuedTask task) {
        return task.timer != null;
    }

    /** False for a frame, and for a delayed task that might be a little late. */
    private boolean isSurelyRunnable(QueuedTask task) {
        boolean timed = task.timeoutPs() > 0 || task.isUnordered() || task.priority() == Priority.INPUT;
        return !task.isFrame() && (!timed || task.readyAtPs() + jitterPs < nowPs);
    }

    @SuppressWarnings("EnumOrdinal") // Priorities are declared highest first.
    private static int rank(QueuedTask task) {
        return task.queue.priority().ordinal();
    }
}
