package dev.loopscope.browser.policy;

import dev.loopscope.loop.Job;
import dev.loopscope.loop.Placement;
import dev.loopscope.loop.Priority;
import dev.loopscope.result.JobQueue;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A task in a {@link TaskQueue}: where it stands in line, and what the rules that order tasks need to know of it. */
public final class QueuedTask implements Placement {
    /**
     * What is known of a {@code setTimeout} or {@code setInterval}.
     *
     * @param delayPs what was asked for, which may not be the time until it is due
     * @param firstTick for an interval's later ticks, which are due by the beat that began when the first was set
     */
    public record Timer(long delayPs, @Nullable Job firstTick) {}

    final Job job;
    final TaskQueue queue;
    final @Nullable Timer timer;

    /** Its place among all that were posted. */
    final long posted;

    private final long postedAtPs;

    /** Its place among the delayed tasks, and then among those in line. */
    long order;

    boolean inLine;

    /** How long a chooser has let the loop wait for other events while this one was runnable. */
    long idledPs;

    private @Nullable Priority pickedAt;
    private @Nullable String rivalKind;
    private Priority rivalPriority = Priority.NORMAL;

    QueuedTask(Job job, TaskQueue queue, @Nullable Timer timer, long posted, long postedAtPs) {
        this.job = job;
        this.queue = queue;
        this.timer = timer;
        this.posted = posted;
        this.postedAtPs = postedAtPs;
    }

    /** Null for a job that no browser's loop holds. */
    public static @Nullable TaskQueue queueOf(Job job) {
        return job.placement() instanceof QueuedTask task ? task.queue : null;
    }

    /** When its agent got it. That is after it was queued for a message that was held back on its way. */
    public static long postedAtPs(Job job) {
        return job.placement() instanceof QueuedTask task ? task.postedAtPs : 0;
    }

    /** Its place among all that its loop was given. */
    public static long postingOrder(Job job) {
        return job.placement() instanceof QueuedTask task ? task.posted : 0;
    }

    static QueuedTask of(Job job) {
        return (QueuedTask) Objects.requireNonNull(job.placement());
    }

    @Override
    public Priority priority() {
        return pickedAt != null ? pickedAt : queue.priority();
    }

    @Override
    public String whyPicked() {
        return rivalKind == null ? PickReasons.alone(job) : PickReasons.ahead(priority(), rivalKind, rivalPriority);
    }

    @Override
    public void cancelled() {
        queue.owner.cancelled();
    }

    /** The rival is the best task of another queue. */
    void picked(@Nullable QueuedTask rival) {
        pickedAt = queue.priority();
        if (rival != null) {
            rivalKind = rival.job.kindName();
            rivalPriority = rival.priority();
        }
    }

    long readyAtPs() {
        return job.readyAtPs();
    }

    long timeoutPs() {
        return timer != null ? timer.delayPs : Math.max(0, job.readyAtPs() - job.queuedAtPs());
    }

    /** Null unless it is a later tick of an interval. */
    @Nullable
    QueuedTask firstTick() {
        return timer == null || timer.firstTick == null ? null : of(timer.firstTick);
    }

    boolean isUnordered() {
        return job.arrival() == Job.Arrival.UNORDERED;
    }

    boolean isFrame() {
        return job.queue() == JobQueue.RENDER;
    }

    boolean isCancelled() {
        return job.isCancelled();
    }
}
