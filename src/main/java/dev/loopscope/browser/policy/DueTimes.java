package dev.loopscope.browser.policy;

import dev.loopscope.js.meter.Time;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.function.ToLongFunction;

/** When one queue's delayed tasks fall due, so that finding its next takes no walk over those of other queues. */
final class DueTimes {
    /** A task's own times change once it is ready, which would upset the heap. */
    private record Entry(long placePs, QueuedTask task) {
        boolean isOver() {
            return task.isCancelled() || task.inLine || task.job.hasStarted();
        }
    }

    private final PriorityQueue<Entry> entries =
            new PriorityQueue<>(Comparator.comparingLong(Entry::placePs).thenComparingLong(entry -> entry.task.posted));
    private final ToLongFunction<QueuedTask> placeOf;

    /** @param placeOf the time by which the loop sorts a task */
    DueTimes(ToLongFunction<QueuedTask> placeOf) {
        this.placeOf = placeOf;
    }

    void add(QueuedTask task) {
        dropFirstOnesOver();
        entries.add(new Entry(placeOf.applyAsLong(task), task));
    }

    long firstPs() {
        dropFirstOnesOver();
        return entries.isEmpty() ? Time.NEVER : entries.element().task.readyAtPs();
    }

    void sweep() {
        entries.removeIf(Entry::isOver);
    }

    private void dropFirstOnesOver() {
        while (!entries.isEmpty() && entries.element().isOver()) {
            entries.remove();
        }
    }
}
