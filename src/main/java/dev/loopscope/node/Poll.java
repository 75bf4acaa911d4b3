package dev.loopscope.node;

import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Agent;
import dev.loopscope.loop.Job;
import dev.loopscope.loop.TaskQueues;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the poll phase waits for: finished work and messages. One poll takes only what was ready when it woke. */
public final class Poll {
    /**
     * @param source completions of one source keep their order
     * @param timed true if its time depends on another thread, so that it could have been a little sooner or later
     * @param step for a step of Node's own on the way to the task: what to do instead of running it
     */
    record Completion(long readyAtPs, long order, Object source, boolean timed, Job task, @Nullable Runnable step) {}

    private static final Comparator<Completion> BY_TIME =
            Comparator.comparingLong(Completion::readyAtPs).thenComparingLong(Completion::order);

    private static final int MAX_MESSAGES_IN_ROW = 1_000;

    private final Agent agent;
    private final PriorityQueue<Completion> pending = new PriorityQueue<>(1, BY_TIME);
    private @Nullable Completion running;
    private int messagesInRow;
    private long nextOrder;
    private long collectedAtPs = -1;
    private long collectedOrder;

    Poll(Agent agent) {
        this.agent = agent;
    }

    /** Any agent may call this. The task keeps the loop running until it has run or is cancelled. */
    public void add(long readyAtPs, Object source, Job task) {
        boolean timed = readyAtPs > agent.now() || agent.currentJob() == null;
        add(new Completion(readyAtPs, nextOrder++, source, timed, task.readyAt(readyAtPs), null));
    }

    /** As {@link #add}, but a port whose message is being handled goes straight on to its next, up to a limit. */
    void addMessage(long readyAtPs, Object port, Job task) {
        Completion last = running;
        if (last != null && last.source == port && readyAtPs <= agent.now() && ++messagesInRow < MAX_MESSAGES_IN_ROW) {
            add(new Completion(last.readyAtPs, last.order, port, false, task, null));
        } else {
            add(readyAtPs, port, task);
        }
    }

    void addStep(long readyAtPs, Job task, Runnable step) {
        add(new Completion(readyAtPs, nextOrder++, task, true, task, step));
    }

    private void add(Completion completion) {
        TaskQueues.checkRoom(pending.size());
        pending.add(completion);
    }

    void collect() {
        messagesInRow = 0;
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

    boolean wasAskedForBeforeWaking(Completion completion) {
        return completion.order < collectedOrder;
    }

    long nextReadyAt() {
        Completion first = first();
        return first == null ? Time.NEVER : first.readyAtPs;
    }

    boolean isReferenced() {
        return first() != null;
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
