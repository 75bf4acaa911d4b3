package dev.loopscope.node;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Backlog;
import dev.loopscope.loop.Job;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the poll phase waits for: finished work and messages. One poll takes only what was ready when it woke.
 *
 * <p>DEPARTURE: there are no descriptors to watch. All completions wait in one heap, by the time that they are ready
 * and then by when they were asked for. Node wakes each port through a {@code uv_async_t}, and libuv visits those in
 * the order that they were made. So a message from this thread is sorted by its port's rank instead, and one whose
 * port has been visited waits for the next poll.
 */
public final class Poll {
    /**
     * @param source completions of one source keep their order
     * @param timed true if its time depends on another thread, so that it could have been a little sooner or later
     * @param step for a step of Node's own on the way to the task: what to do instead of running it
     */
    record Completion(
            long readyAtPs,
            long order,
            Object source,
            boolean timed,
            Job task,
            @Nullable Runnable step) {}

    private static final Comparator<Completion> BY_TIME =
            Comparator.comparingLong(Completion::readyAtPs).thenComparingLong(Completion::order);

    private static final int MAX_MESSAGES_IN_ROW = 1_000;

    /** A port's rank takes the place of a completion's order. It is negative, so local messages sort first. */
    private static final long FIRST_RANK = Long.MIN_VALUE + 1;

    private final Agent agent;
    private final PriorityQueue<Completion> pending = new PriorityQueue<>(1, BY_TIME);
    private @Nullable Completion running;
    private final List<Completion> forNextPoll = new ArrayList<>(0);
    private long visitedRank = Long.MIN_VALUE;
    private int portsMade;
    private int portsAtWaking;
    private int messagesInRow;
    private long nextOrder;
    private long collectedAtPs;
    private long collectedOrder;

    Poll(Agent agent) {
        this.agent = agent;
    }

    /** Any agent may call this. The task keeps the loop running until it has run or is cancelled. */
    public void add(long readyAtPs, Object source, Job task) {
        boolean timed = readyAtPs > agent.now() || agent.currentJob() == null;
        add(new Completion(readyAtPs, nextOrder++, source, timed, task.readyAt(readyAtPs), null));
    }

    /** Ports are visited in the order that they were made, once in each poll. */
    public long newPortRank() {
        return FIRST_RANK + portsMade++;
    }

    /** As {@link #add}, but a port whose message is being handled goes straight on to its next, up to a limit. */
    public void addMessage(long readyAtPs, Object port, Job task) {
        Completion last = running;
        if (last != null && last.source == port && readyAtPs <= agent.now() && ++messagesInRow < MAX_MESSAGES_IN_ROW) {
            add(new Completion(last.readyAtPs, last.order, port, false, task, null));
        } else {
            add(readyAtPs, port, task);
        }
    }

    /** A message of a channel within this thread. It makes the poll in progress unless its port is new or was visited. */
    public void addLocalMessage(long rank, Object port, Job task) {
        Completion message = new Completion(0, rank, port, false, task, null);
        boolean madeSinceWaking = rank >= FIRST_RANK + portsAtWaking;
        if (!madeSinceWaking
                && (rank > visitedRank
                        || (rank == visitedRank && running != null && ++messagesInRow < MAX_MESSAGES_IN_ROW))) {
            add(message);
        } else {
            forNextPoll.add(message);
        }
    }

    void addStep(long readyAtPs, Job task, Runnable step) {
        add(new Completion(readyAtPs, nextOrder++, task, true, task, step));
    }

    private void add(Completion completion) {
        Backlog.checkRoom(pending.size());
        pending.add(completion);
    }

    void collect() {
        pending.addAll(forNextPoll);
        forNextPoll.clear();
        visitedRank = Long.MIN_VALUE;
        messagesInRow = 0;
        portsAtWaking = portsMade;
        collectedAtPs = agent.now();
        collectedOrder = nextOrder;
    }

    /** The next completion of this poll, after the steps that are ahead of it. */
    @Nullable
    Completion peek() {
        running = null;
        for (Completion first = first(); first != null && isCollected(first); first = first()) {
            Runnable step = first.step;
            if (step == null) {
                return first;
            }
            pending.remove();
            step.run();
        }
        return null;
    }

    @Nullable
    Job take() {
        Completion next = peek();
        return next == null ? null : take(next);
    }

    Job take(Completion completion) {
        pending.remove(completion);
        running = completion;
        visitedRank = completion.order < 0 ? completion.order : visitedRank;
        agent.meter().advanceTo(completion.readyAtPs);
        return completion.task;
    }

    /** The first completion of each source that is ready by then, soonest first. */
    List<Completion> headsBy(long ps) {
        Set<Object> sources = new HashSet<>();
        return pending.stream()
                .filter(completion -> completion.readyAtPs <= ps && !completion.task.isCancelled())
                .sorted(BY_TIME)
                .filter(completion -> sources.add(completion.source))
                .toList();
    }

    /** The source of the completion that ran last. A port goes straight on to its next message. */
    @Nullable
    Object runningSource() {
        return running == null ? null : running.source;
    }

    /** A port whose handler threw takes its next message in the next poll. */
    void noteThrow() {
        Completion thrower = running;
        running = null;
        // Such messages come before all else, so there is no need to search.
        while (thrower != null
                && !pending.isEmpty()
                && pending.element().order < 0
                && pending.element().source == thrower.source) {
            forNextPoll.add(pending.remove());
        }
    }

    /** What the next poll would find, if it woke by then. */
    Stream<Job> foundBy(long ps) {
        return Stream.concat(forNextPoll.stream(), headsBy(ps).stream())
                .map(Completion::task)
                .filter(task -> !task.isCancelled());
    }

    boolean wasAskedForBeforeWaking(Completion completion) {
        return completion.order < collectedOrder;
    }

    long nextReadyAt() {
        Completion first = first();
        return !forNextPoll.isEmpty() ? 0 : first == null ? Time.NEVER : first.readyAtPs;
    }

    boolean isReferenced() {
        return nextReadyAt() < Time.NEVER;
    }

    Stream<Job> waiting() {
        return pending.stream().sorted(BY_TIME).map(Completion::task).filter(task -> !task.isCancelled());
    }

    private boolean isCollected(Completion completion) {
        return completion.readyAtPs <= collectedAtPs && wasAskedForBeforeWaking(completion);
    }

    private @Nullable Completion first() {
        while (!pending.isEmpty() && pending.peek().task.isCancelled()) {
            pending.remove();
        }
        return pending.peek();
    }
}
