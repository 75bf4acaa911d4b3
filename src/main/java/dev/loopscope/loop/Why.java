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
        } else if (job.notes().why != null) {
            return job.notes().why;
        } else if (job.kind() == JobKind.MODULE) {
            return "The engine queued it to finish running a module, and it is a microtask like any other.";
        } else if (!job.isTask()) {
            return ofMicrotask(job, before == null || before.task() != job.task() ? null : before.queue());
        } else if (before == null) {
            return "It is the first task of its thread.";
        } else if (job.phase() != null) {
            return "The loop was in its " + job.phase() + " phase, where this was next in line.";
        }
        return Objects.requireNonNull(job.placement()).whyPicked();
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
}
