package dev.loopscope.browser.policy;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Access;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Backlog;
import dev.loopscope.loop.Chooser;
import dev.loopscope.loop.Hashing;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.Option;
import dev.loopscope.loop.Priority;
import dev.loopscope.loop.TaskSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeSet;
import java.util.function.ToLongFunction;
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
    static final Comparator<QueuedTask> BY_DUE_TIME =
            Comparator.<QueuedTask>comparingLong(task -> task.readyAtPs()).thenComparingLong(task -> task.order);
    private static final Comparator<TaskQueue> BY_RANK =
            Comparator.comparing(TaskQueue::priority).thenComparingLong(queue -> queue.ready.element().order);

    private static final Comparator<QueuedTask> BY_END_OF_LEEWAY =
            Comparator.comparingLong(TaskQueues::endOfLeewayPs).thenComparingLong(task -> task.order);

    private static final int MIN_SWEEP = 1_000;

    private final Agent agent;
    private final Map<TaskSource, TaskQueue> bySource = new EnumMap<>(TaskSource.class);
    private final TreeSet<TaskQueue> runnable = new TreeSet<>(BY_RANK);
    private final PriorityQueue<QueuedTask> timers = new PriorityQueue<>(BY_END_OF_LEEWAY);
    private final PriorityQueue<QueuedTask> delayed = new PriorityQueue<>(1, BY_DUE_TIME);
    private final PriorityQueue<QueuedTask> arriving = new PriorityQueue<>(1, BY_DUE_TIME);
    private @Nullable Alternatives alternatives;
    private long nextOrder;
    private int waiting;
    private int cancelledSinceSweep;
    private long heldUntilPs;

    public TaskQueues(Agent agent) {
        this.agent = agent;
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
            PriorityQueue<QueuedTask> later = isTimed(queue) ? timers : delayed;
            times = new DueTimes(later == timers ? TaskQueues::endOfLeewayPs : task -> task.readyAtPs());
            later.stream().filter(task -> task.queue == queue).forEach(times::add);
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
        QueuedTask task = queue.ready.element();
        if (agent.world().chooser().isAsked()) {
            task = alternatives().pick(task);
        }
        if (task == null) {
            return null;
        }
        remove(task);
        return task.job;
    }

    /**
     * Asks whether the running task should queue its next step instead of going straight on.
     *
     * <p>DEPARTURE: the standard makes a task of each step of loading a page. Chromium usually runs them as one.
     */
    public boolean breaksBefore(boolean stepRunsScript) {
        Job running = agent.currentJob();
        Chooser chooser = agent.world().chooser();
        if (running == null
                || !running.isTask()
                || (waiting == 0 && !agent.world().turns().hasCompany())
                || !chooser.isAsked()) {
            return false;
        }
        Option.Kind kind = stepRunsScript ? Option.Kind.BREAK : Option.Kind.QUIET_BREAK;
        long now = agent.now();
        return chooser.choose(List.of(new Option(Option.Kind.USUAL, running, now), new Option(kind, running, now))) > 0;
    }

    /** Every task that has not run: the ready ones by rank, then the delayed ones by time. */
    public Stream<Job> waiting() {
        return queued().map(task -> task.job);
    }

    Stream<QueuedTask> queued() {
        return Stream.concat(
                        runnable.stream().flatMap(queue -> queue.ready.stream()),
                        Stream.of(arriving, timers, delayed)
                                .flatMap(PriorityQueue::stream)
                                .sorted(BY_DUE_TIME))
                .filter(task -> !task.isCancelled());
    }

    /** The tasks that could be next in some order: the runnable ones by rank and place, then the delayed ones. */
    List<QueuedTask> contenders() {
        List<QueuedTask> tasks = new ArrayList<>();
        for (TaskQueue queue : runnable) {
            for (QueuedTask task : queue.ready) {
                tasks.add(task);
                if (!isTimed(queue) && !task.isUnordered() && !task.isCancelled()) {
                    break;
                }
            }
        }
        tasks.addAll(arriving);
        tasks.addAll(timers);
        tasks.addAll(delayed);
        tasks.removeIf(QueuedTask::isCancelled);
        return tasks;
    }

    public int size() {
        return waiting;
    }

    /**
     * Sums up all that decides what it may do from that time on.
     *
     * @param nameOf what a task is known by from run to run
     */
    public long digest(long nowPs, ToLongFunction<Job> nameOf) {
        long digest = Hashing.mix(Math.max(heldUntilPs, nowPs), alternatives == null ? 0 : alternatives.digest(nowPs));
        for (QueuedTask task : queued().toList()) {
            // No rule asks for how long a frame has been due.
            long readyAtPs = task.isFrame() ? Math.max(task.readyAtPs(), nowPs) : task.readyAtPs();
            digest = Hashing.mix(Hashing.mix(digest, nameOf.applyAsLong(task.job)), readyAtPs);
            digest = Hashing.mix(Hashing.mix(digest, task.idledPs), task.inLine ? 1 : 0);
        }
        return digest;
    }

    boolean holdsTimers(TaskQueue queue) {
        return queue == bySource.get(TaskSource.TIMER);
    }

    void add(TaskQueue queue, Job job, QueuedTask.@Nullable Timer timer, boolean delay) {
        Backlog.checkRoom(waiting++);
        QueuedTask task = new QueuedTask(
                job,
                queue,
                timer,
                nextOrder,
                Math.max(job.queuedAtPs(), agent.world().now()));
        job.place(task);
        if (task.isFrame() && (alternatives != null || agent.world().chooser().isAsked())) {
            alternatives().placeFrame(task);
        }
        boolean fromOutside = agent.world().turns().isOutside(agent);
        if (fromOutside) {
            job.noteAccess(Access.FROM_OUTSIDE);
        }
        if (delay) {
            task.order = nextOrder++;
            boolean arrives = fromOutside || job.arrival() != Job.Arrival.IN_TURN;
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
            Stream.of(timers, delayed, arriving).forEach(later -> later.removeIf(QueuedTask::isCancelled));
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

    private static long firstDueIn(PriorityQueue<QueuedTask> later) {
        while (!later.isEmpty() && later.peek().isCancelled()) {
            later.remove();
        }
        return later.isEmpty() ? Time.NEVER : later.peek().readyAtPs();
    }

    private void admitArrivals() {
        while (!arriving.isEmpty() && firstDueIn(arriving) <= agent.now()) {
            makeReady(arriving.remove());
        }
    }

    private void makeReady(QueuedTask task) {
        TaskQueue queue = task.queue;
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

    private static long endOfLeewayPs(QueuedTask task) {
        boolean precise = task.timer != null && task.timeoutPs() < Chromium.PRECISE_TIMER_BELOW_PS;
        return task.readyAtPs() + (precise ? 0 : Chromium.TIMER_LEEWAY_PS);
    }

    private Alternatives alternatives() {
        if (alternatives == null) {
            alternatives = new Alternatives(agent, this);
        }
        return alternatives;
    }

    private void remove(QueuedTask task) {
        TaskQueue queue = task.queue;
        if (queue.ready.peek() == task) {
            pop(queue);
        } else if (task.inLine) {
            queue.ready.remove(task);
        } else if (!timers.remove(task) && !delayed.remove(task)) {
            arriving.remove(task);
        }
        task.picked(rivalOf(queue));
        waiting--;
    }

    private @Nullable QueuedTask rivalOf(TaskQueue own) {
        for (TaskQueue queue : runnable) {
            if (queue != own && !queue.ready.element().isCancelled()) {
                return queue.ready.element();
            }
        }
        return null;
    }

    private QueuedTask pop(TaskQueue queue) {
        runnable.remove(queue);
        QueuedTask task = queue.ready.remove();
        if (!queue.ready.isEmpty()) {
            runnable.add(queue);
        }
        return task;
    }

    private boolean isHeld(TaskQueue queue) {
        return agent.now() < heldUntilPs && queue.priority().compareTo(Priority.FRAME_AFTER_INPUT) > 0;
    }
}
