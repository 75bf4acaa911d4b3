package dev.loopscope.loop;

import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** Tasks that run in the order that they became ready, at one priority. Made by {@link TaskQueues}. */
public final class TaskQueue {
    private final TaskQueues owner;
    private final boolean strictlyRanked;
    private Priority priority;
    final ArrayDeque<Job> ready = new ArrayDeque<>(2);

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
        owner.add(this, task, false);
        return task;
    }

    /** Queues a task that is runnable from that time. Another agent must always post this way. */
    public Job postAt(long readyAtPs, Job task) {
        task.readyAtPs = readyAtPs;
        owner.add(this, task, true);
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

    void cancelled() {
        owner.cancelled();
    }
}
