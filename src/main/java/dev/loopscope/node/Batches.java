package dev.loopscope.node;

import dev.loopscope.loop.Backlog;
import dev.loopscope.loop.Job;
import java.util.ArrayDeque;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The callbacks of the check or close phase. One that is queued during its phase waits for the loop's next turn. */
final class Batches {
    private final ArrayDeque<Entry> queue = new ArrayDeque<>(0);
    private final ArrayDeque<Entry> stack = new ArrayDeque<>(0);
    private int due;
    private int referenced;

    final class Entry {
        private final Job task;
        private boolean done;
        private boolean holdsLoop;

        private Entry(Job task) {
            this.task = task;
        }

        void setReferenced(boolean holds) {
            if (!done && holds != holdsLoop) {
                holdsLoop = holds;
                referenced += holds ? 1 : -1;
            }
        }

        void finish() {
            setReferenced(false);
            done = true;
        }

        void cancel() {
            finish();
            task.cancel();
        }

        boolean isReferenced() {
            return holdsLoop;
        }

        boolean isDone() {
            return done;
        }
    }

    Entry add(Job task) {
        Backlog.checkRoom(queue.size());
        Entry entry = new Entry(task);
        entry.setReferenced(true);
        queue.add(entry);
        return entry;
    }

    /** As {@link #add}, but of those that are pushed for one phase the latest runs first. */
    void push(Job task) {
        add(task);
        stack.push(queue.removeLast());
    }

    void begin() {
        while (!stack.isEmpty()) {
            queue.add(stack.pop());
        }
        due = queue.size();
    }

    boolean hasDue() {
        while (due > 0 && (queue.element().done || queue.element().task.isCancelled())) {
            queue.remove().finish();
            due--;
        }
        return due > 0;
    }

    @Nullable
    Job take() {
        if (!hasDue()) {
            return null;
        }
        due--;
        Entry entry = queue.remove();
        entry.finish();
        return entry.task;
    }

    boolean isReferenced() {
        return referenced > 0;
    }

    int referenced() {
        return referenced;
    }

    Stream<Job> waiting() {
        return Stream.concat(queue.stream(), stack.stream())
                .filter(entry -> !entry.done)
                .map(entry -> entry.task);
    }
}
