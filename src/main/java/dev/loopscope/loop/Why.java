package dev.loopscope.loop;

import dev.loopscope.result.JobQueue;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Says in one sentence why a job ran next. It is asked only for the jobs that the trace keeps, once the run is over. */
final class Why {

    private Why() {}

    /** @param before the job that started just before it on the same agent, if any */
    static String of(Job job, @Nullable Job before) {
        if (job.isCancelled()) {
            return "It was aborted while it waited, so it never ran.";
        } else if (job.why != null) {
            return job.why;
        } else if (!job.isTask()) {
            return ofMicrotask(job, before == null || before.task() != job.task() ? null : before.queue());
        } else if (before == null) {
            return "It is the first task of its thread.";
        } else if (job.phase() != null) {
            return "The loop was in its " + job.phase() + " phase, where this was next in line.";
        }
        return job.rivalKind == null ? alone(job) : ahead(job, job.rivalKind);
    }

    static String chosenOver(Job usual, Option.Kind freedom) {
        String because =
                switch (freedom) {
                    case JITTER -> "they are due at nearly the same time";
                    case EARLY_FRAME -> "a frame may fall anywhere in one refresh interval";
                    default -> "a browser may pick from any task queue";
                };
        return "The schedule put it before the waiting " + usual.kind() + ": " + because + ".";
    }

    private static String ofMicrotask(Job job, @Nullable JobQueue before) {
        if (job.queue() == JobQueue.NEXT_TICK) {
            return before == JobQueue.MICROTASK
                    ? "No promise job was left, and ticks run before the loop goes on."
                    : "It was the oldest tick, and ticks run before promise jobs and before the loop goes on.";
        } else if (before == JobQueue.NEXT_TICK) {
            return "No tick was left, and promise jobs run before the loop goes on.";
        } else if (before != JobQueue.MICROTASK) {
            return "The call stack was empty, and microtasks run before any other task.";
        }
        return job.queuedBy == job.task().id
                ? "It was the oldest microtask, and they all run before any other task."
                : "A microtask queued it, and even those run before any other task.";
    }

    private static String alone(Job job) {
        if (job.queue() == JobQueue.RENDER) {
            return "A frame had been asked for, the screen's refresh had come, and no task was runnable.";
        } else if (job.priority == Priority.IDLE) {
            return "Nothing else was runnable, so the thread was idle.";
        } else if (job.readyAtPs > job.queuedAtPs) {
            return job.startPs == job.readyAtPs
                    ? "Its time came while the thread had nothing to do."
                    : "Its time had come, it was first in its queue, and no other queue had a runnable task.";
        }
        return "It was first in its queue, and no other queue had a runnable task.";
    }

    private static String ahead(Job job, String rival) {
        String waiting = "the waiting " + rival;
        if (job.priority == job.rivalPriority) {
            return "It has the same priority as " + waiting + ", and joined the line first.";
        }
        return switch (Objects.requireNonNull(job.priority)) {
            case INPUT -> "Input has the highest priority, so it went before " + waiting + ".";
            case FRAME_AFTER_INPUT -> "The frame that answers a click or a key goes before " + waiting + ".";
            case OVERDUE_FRAME -> "No frame had run for 100 ms, so this one went before " + waiting + ".";
            case USER_BLOCKING_CONTINUATION, USER_VISIBLE_CONTINUATION, BACKGROUND_CONTINUATION ->
                "A " + job.priority.label() + " continuation of scheduler.yield() outranks " + waiting + ".";
            case USER_BLOCKING, NORMAL, BACKGROUND, IDLE ->
                "Its priority, " + job.priority.label() + ", outranks that of " + waiting + ".";
        };
    }
}
