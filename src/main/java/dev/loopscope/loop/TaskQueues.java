package dev.loopscope.loop;

import dev.loopscope.js.meter.Halt;
import dev.loopscope.js.meter.Time;
import dev.loopscope.result.JobQueue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All the task queues of one browser event loop, and Chromium's way of picking from them.
 *
 * <p>A task takes its place in line when it becomes ready, and delayed tasks become ready only between tasks. That is
 * why a fresh zero timer runs before one that fell due during the same task. A task from another agent or thread takes
 * its place the moment that it arrives.
 *
 * <p>To wake less often, Chromium gives most timers a leeway, and sorts them by the end of it. Such a timer is on time
 * when it is alone, but lets a precise one that is due within its leeway go first.
 */
public final class TaskQueues {
    /** Bounds memory, and ends a program whose every task queues two. */
    public static final int MAX_WAITING = 1_100_000;

    static final Comparator<Job> BY_DUE_TIME =
            Comparator.<Job>comparingLong(job -> job.readyAtPs).thenComparingLong(job -> job.order);
    private static final Comparator<TaskQueue> BY_RANK =
            Comparator.comparing(TaskQueue::priority).thenComparingLong(queue -> queue.ready.element().order);

    private static final Comparator<Job> BY_END_OF_LEEWAY =
            Comparator.comparingLong(TaskQueues::endOfLeewayPs).thenComparingLong(job -> job.order);

    private static final int MIN_SWEEP = 1_000;
    private static final long LEEWAY_PS = 8 * Time.MS;

    /** Only {@code setTimeout} and {@code setInterval} with a shorter delay than this are precise. */
    private static final long PRECISE_BELOW_PS = 32 * Time.MS;

    private final Agent agent;
    private final Map<TaskSource, TaskQueue> bySource = new EnumMap<>(TaskSource.class);
    private final TreeSet<TaskQueue> runnable = new TreeSet<>(BY_RANK);
    private final PriorityQueue<Job> timers = new PriorityQueue<>(BY_END_OF_LEEWAY);
    private final PriorityQueue<Job> delayed = new PriorityQueue<>(1, BY_DUE_TIME);
    private final PriorityQueue<Job> arriving = new PriorityQueue<>(1, BY_DUE_TIME);
    private @Nullable Alternatives alternatives;
    private long nextOrder;
    private int waiting;
    private int cancelledSinceSweep;
    private long heldUntilPs;

    public TaskQueues(Agent agent) {
        this.agent = agent;
        agent.queues = this;
    }

    public TaskQueue of(TaskSource source) {
        return bySource.computeIfAbsent(
                source, unused -> newQueue(source == TaskSource.INPUT ? Priority.INPUT : Priority.NORMAL));
    }

    public TaskQueue newQueue(Priority priority) {
        return new TaskQueue(this, priority, false);
    }

    public TaskQueue newSchedulerQueue(Priority priority) {
        return new TaskQueue(this, priority, true);
    }

    /** Until then only input and its frame run. Zero ends the hold. */
    public void holdForFrame(long untilPs) {
        heldUntilPs = untilPs;
    }

    /** When a task can next run, which may be in the past; {@link Time#NEVER} if there is none. */
    public long nextReadyAt() {
        TaskQueue best = best();
        long due = Math.min(nextDueAt(), firstDueIn(arriving));
        return best == null ? due : isHeld(best) ? Math.min(due, heldUntilPs) : 0;
    }

    /** When the first delayed task falls due. */
    public long nextDueAt() {
        return Math.min(firstDueIn(timers), firstDueIn(delayed));
    }

    /** When the first delayed task of that source falls due, or the limit if that is sooner. */
    public long nextDueAt(TaskSource source, long limitPs) {
        TaskQueue queue = bySource.get(source);
        if (queue == null || nextDueAt() >= limitPs) {
            return limitPs;
        }
        DueTimes times = queue.dueTimes;
        if (times == null) {
            PriorityQueue<Job> later = isTimed(queue) ? timers : delayed;
            times = new DueTimes(later == timers ? TaskQueues::endOfLeewayPs : task -> task.readyAtPs);
            later.stream().filter(task -> task.taskQueue == queue).forEach(times::add);
            queue.dueTimes = times;
        }
        return Math.min(limitPs, times.firstPs());
    }

    /** Takes the task to run now, or null if all that are ready are held, or the chooser makes the thread late. */
    public @Nullable Job take() {
        admitArrivals();
        while (nextDueAt() <= agent.now()) {
            boolean timerFirst = delayed.isEmpty()
                    || (!timers.isEmpty() && BY_DUE_TIME.compare(timers.element(), delayed.element()) < 0);
            makeReady((timerFirst ? timers : delayed).remove());
        }
        TaskQueue queue = best();
        if (queue == null || isHeld(queue)) {
            return null;
        }
        Job task = queue.ready.element();
        if (agent.world().chooser().isAsked()) {
            task = alternatives().pick(task);
        }
        if (task != null) {
            remove(task);
        }
        return task;
    }

    /**
     * Asks whether the running task should queue its next step instead of going straight on. The standard makes a task
     * of each step of loading a page; Chromium usually runs them as one.
     */
    public boolean breaksBefore(boolean stepRunsScript) {
        Job running = agent.currentJob();
        Chooser chooser = agent.world().chooser();
        if (running == null
                || !running.isTask()
                || (waiting == 0 && !agent.world().turns.hasCompany())
                || !chooser.isAsked()) {
            return false;
        }
        Option.Kind kind = stepRunsScript ? Option.Kind.BREAK : Option.Kind.QUIET_BREAK;
        long now = agent.now();
        return chooser.choose(List.of(new Option(Option.Kind.USUAL, running, now), new Option(kind, running, now))) > 0;
    }

    /** Every task that has not run: the ready ones by rank, then the delayed ones by time. */
    public Stream<Job> waiting() {
        return Stream.concat(
                        runnable.stream().flatMap(queue -> queue.ready.stream()),
                        Stream.of(arriving, timers, delayed)
                                .flatMap(PriorityQueue::stream)
                                .sorted(BY_DUE_TIME))
                .filter(job -> !job.isCancelled());
    }

    /** The tasks that could be next in some order: the runnable ones by rank and place, then the delayed ones. */
    List<Job> contenders() {
        List<Job> tasks = new ArrayList<>();
        for (TaskQueue queue : runnable) {
            for (Job task : queue.ready) {
                tasks.add(task);
                if (!isTimed(queue) && !task.unordered && !task.isCancelled()) {
                    break;
                }
            }
        }
        tasks.addAll(arriving);
        tasks.addAll(timers);
        tasks.addAll(delayed);
        tasks.removeIf(Job::isCancelled);
        return tasks;
    }

    int size() {
        return waiting;
    }

    /** Sums up what decides, from that time on, when frames may fall and what waits for them. */
    long digestOfFrames(long nowPs) {
        return StateHash.mix(Math.max(heldUntilPs, nowPs), alternatives == null ? 0 : alternatives.digest(nowPs));
    }

    boolean holdsTimers(TaskQueue queue) {
        return queue == bySource.get(TaskSource.TIMER);
    }

    /** Halts the running script if a queue with that many tasks may take no more. */
    public static void checkRoom(int waiting) {
        if (waiting >= MAX_WAITING) {
            throw new Halt(
                    Halt.Reason.OUT_OF_JOBS,
                    String.format(Locale.ROOT, "more than %,d tasks were waiting", MAX_WAITING));
        }
    }

    void add(TaskQueue queue, Job task, boolean delay) {
        checkRoom(waiting++);
        task.taskQueue = queue;
        task.posted = nextOrder;
        task.postedAtPs = Math.max(task.queuedAtPs, agent.world().now());
        if (task.queue() == JobQueue.RENDER
                && (alternatives != null || agent.world().chooser().isAsked())) {
            alternatives().placeFrame(task);
        }
        boolean fromOutside = agent.world().turns.isOutside(agent);
        if (fromOutside) {
            task.reach(Access.FROM_OUTSIDE);
        }
        if (delay) {
            task.order = nextOrder++;
            boolean arrives = fromOutside || task.fromThread;
            (arrives ? arriving : isTimed(queue) ? timers : delayed).add(task);
            if (queue.dueTimes != null && !arrives) {
                queue.dueTimes.add(task);
            }
        } else {
            admitArrivals();
            makeReady(task);
        }
    }

    /** Cancelled tasks are dropped as they come up, or all at once when they outnumber the rest. */
    void cancelled() {
        waiting--;
        if (++cancelledSinceSweep > waiting + MIN_SWEEP) {
            cancelledSinceSweep = 0;
            Stream.of(timers, delayed, arriving).forEach(later -> later.removeIf(Job::isCancelled));
            for (TaskQueue queue : bySource.values()) {
                if (queue.dueTimes != null) {
                    queue.dueTimes.sweep();
                }
            }
        }
    }

    void reorder(TaskQueue queue, Runnable change) {
        boolean listed = !queue.ready.isEmpty() && runnable.remove(queue);
        change.run();
        if (listed) {
            runnable.add(queue);
        }
    }

    private static long firstDueIn(PriorityQueue<Job> later) {
        while (!later.isEmpty() && later.peek().isCancelled()) {
            later.remove();
        }
        return later.isEmpty() ? Time.NEVER : later.peek().readyAtPs;
    }

    private void admitArrivals() {
        while (!arriving.isEmpty() && firstDueIn(arriving) <= agent.now()) {
            makeReady(arriving.remove());
        }
    }

    private void makeReady(Job task) {
        TaskQueue queue = Objects.requireNonNull(task.taskQueue);
        task.order = nextOrder++;
        task.inLine = true;
        queue.ready.add(task);
        if (queue.ready.size() == 1) {
            runnable.add(queue);
        }
    }

    private @Nullable TaskQueue best() {
        while (!runnable.isEmpty()) {
            TaskQueue queue = runnable.first();
            if (!queue.ready.element().isCancelled()) {
                return queue;
            }
            pop(queue);
        }
        return null;
    }

    private boolean isTimed(TaskQueue queue) {
        return holdsTimers(queue) || queue.isStrictlyRanked();
    }

    private static long endOfLeewayPs(Job task) {
        return task.readyAtPs + (task.askedTimeoutPs >= 0 && task.askedTimeoutPs < PRECISE_BELOW_PS ? 0 : LEEWAY_PS);
    }

    private Alternatives alternatives() {
        if (alternatives == null) {
            alternatives = new Alternatives(agent, this);
        }
        return alternatives;
    }

    private void remove(Job task) {
        TaskQueue queue = Objects.requireNonNull(task.taskQueue);
        if (queue.ready.peek() == task) {
            pop(queue);
        } else if (task.inLine) {
            queue.ready.remove(task);
        } else if (!timers.remove(task) && !delayed.remove(task)) {
            arriving.remove(task);
        }
        noteRival(task, queue);
        task.priority = queue.priority();
        waiting--;
    }

    private void noteRival(Job task, TaskQueue own) {
        for (TaskQueue queue : runnable) {
            Job head = queue.ready.element();
            if (queue != own && !head.isCancelled()) {
                task.rivalKind = head.kind();
                task.rivalPriority = queue.priority();
                return;
            }
        }
    }

    private Job pop(TaskQueue queue) {
        runnable.remove(queue);
        Job task = queue.ready.remove();
        if (!queue.ready.isEmpty()) {
            runnable.add(queue);
        }
        return task;
    }

    private boolean isHeld(TaskQueue queue) {
        return agent.now() < heldUntilPs && queue.priority().compareTo(Priority.FRAME_AFTER_INPUT) > 0;
    }
}
