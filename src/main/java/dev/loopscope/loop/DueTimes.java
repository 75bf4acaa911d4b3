package dev.loopscope.loop;

import dev.loopscope.js.meter.Time;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.function.ToLongFunction;

/** When one queue's delayed tasks fall due, so that finding its next takes no walk over those of other queues. */
final class DueTimes {
    /** A task's own times change once it is ready, which would upset the heap. */
    private record Entry(long placePs, Job task) {
        boolean isOver() {
            return task.isCancelled() || task.inLine || task.id != 0;
        }
    }

    private final PriorityQueue<Entry> entries =
            new PriorityQueue<>(Comparator.comparingLong(Entry::placePs).thenComparingLong(entry -> entry.task.posted));
    private final ToLongFunction<Job> placeOf;

    /** @param placeOf the time by which the loop sorts a task */
    DueTimes(ToLongFunction<Job> placeOf) {
        this.placeOf = placeOf;
    }

    void add(Job task) {
        dropFirstOnesOver();
        entries.add(new Entry(placeOf.applyAsLong(task), task));
    }

    long firstPs() {
        dropFirstOnesOver();
        return entries.isEmpty() ? Time.NEVER : entries.element().task.readyAtPs;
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
