package dev.loopscope.browser.policy;

import dev.loopscope.loop.Job;
import dev.loopscope.loop.Priority;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** Tasks that run in the order that they became ready, at one priority. Made by {@link TaskQueues}. */
public final class TaskQueue {
    final TaskQueues owner;
    private final boolean strictlyRanked;
    private Priority priority;
    final ArrayDeque<QueuedTask> ready = new ArrayDeque<>(2);

    /** Null until someone asks when this queue's next task is due. */
    @Nullable
    DueTimes dueTimes;

    TaskQueue(TaskQueues owner, Priority priority, boolean strictlyRanked) {
        this.owner = owner;
        this.priority = priority;
        this.strictlyRanked = strictlyRanked;
    }

    /** Queues a task of this queue's own agent, to run as soon as it can. */
    public Job post(Job task) {
        owner.add(this, task, null, false);
        return task;
    }

    /** Queues a task that is runnable from that time. Another agent must always post this way. */
    public Job postAt(long readyAtPs, Job task) {
        owner.add(this, task.readyAt(readyAtPs), null, true);
        return task;
    }

    /** Queues a timer of script's own. One with no delay takes its place in line at once. */
    public Job postTimer(long duePs, Job task, QueuedTask.Timer timer) {
        boolean delayed = timer.delayPs() > 0;
        owner.add(this, delayed ? task.readyAt(duePs) : task, timer, delayed);
        return task;
    }

    public Priority priority() {
        return priority;
    }

    /** Its tasks keep their posting order among those of the new priority. */
    public void setPriority(Priority next) {
        if (next != priority) {
            owner.reorder(this, () -> priority = next);
        }
    }

    /** True for the scheduler API's queues, which the standard ranks strictly among themselves. */
    public boolean isStrictlyRanked() {
        return strictlyRanked;
    }
}
