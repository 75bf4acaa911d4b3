package dev.loopscope.browser.policy;

import dev.loopscope.loop.Job;
import dev.loopscope.loop.Option;
import dev.loopscope.loop.Priority;
import dev.loopscope.result.JobQueue;

/** Says in one sentence why a browser's loop picked a task. */
final class PickReasons {
    private PickReasons() {}

    static String chosenOver(Job usual, Option.Kind freedom) {
        String because =
                switch (freedom) {
                    case JITTER -> "they are due at nearly the same time";
                    case EARLY_FRAME -> "a frame may fall anywhere in one refresh interval";
                    default -> "a browser may pick from any task queue";
                };
        return "The schedule put it before the waiting " + usual.kindName() + ": " + because + ".";
    }

    /** No other queue had a runnable task. */
    static String alone(Job job) {
        if (job.queue() == JobQueue.RENDER) {
            return "A frame had been asked for, the screen's refresh had come, and no task was runnable.";
        } else if (job.priority() == Priority.IDLE) {
            return "Nothing else was runnable, so the thread was idle.";
        } else if (job.readyAtPs() > job.queuedAtPs()) {
            return job.startPs() == job.readyAtPs()
                    ? "Its time came while the thread had nothing to do."
                    : "Its time had come, it was first in its queue, and no other queue had a runnable task.";
        }
        return "It was first in its queue, and no other queue had a runnable task.";
    }

    /** The rival was the best task of another queue. */
    static String ahead(Priority priority, String rival, Priority rivalPriority) {
        String waiting = "the waiting " + rival;
        if (priority == rivalPriority) {
            return "It has the same priority as " + waiting + ", and joined the line first.";
        }
        return switch (priority) {
            case INPUT -> "Input has the highest priority, so it went before " + waiting + ".";
            case FRAME_AFTER_INPUT -> "The frame that answers a click or a key goes before " + waiting + ".";
            case OVERDUE_FRAME -> "No frame had run for 100 ms, so this one went before " + waiting + ".";
            case USER_BLOCKING_CONTINUATION, USER_VISIBLE_CONTINUATION, BACKGROUND_CONTINUATION ->
                "A " + priority.label() + " continuation of scheduler.yield() outranks " + waiting + ".";
            case USER_BLOCKING, NORMAL, BACKGROUND, IDLE ->
                "Its priority, " + priority.label() + ", outranks that of " + waiting + ".";
        };
    }
}
