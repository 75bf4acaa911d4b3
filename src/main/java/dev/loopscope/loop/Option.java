package dev.loopscope.loop;

/**
 * One way in which a loop may go on.
 *
 * @param job what runs next, or what is moved or held back
 * @param atPs when that job would start
 */
public record Option(Kind kind, Job job, long atPs) {

    /** The freedom that an option uses. */
    public enum Kind {
        /** What Chromium does at a pick. */
        USUAL,
        /** A runnable task of another queue. */
        OTHER_QUEUE,
        /** An event that is due within the jitter of the one that it overtakes. */
        JITTER,
        /** A frame that falls now, before the refresh that it usually waits for. */
        EARLY_FRAME,
        /** A frame that has just been asked for is given this time. */
        FRAME_TIME,
        /** The thread is late, so that others catch up with it. Then it picks again. */
        LATE_THREAD,
        /** A page that is loading lets other tasks in before its next script or listener. */
        BREAK,
        /** As {@link #BREAK}, before a step of loading that nothing listens to yet. */
        QUIET_BREAK,
        /** A response that has just been asked for waits until another has come. */
        SLOW_RESPONSE,
        /** Of the responses that wait for another, this one comes next; or, if it has just come, none does. */
        NEXT_RESPONSE,
        /** One side of a race in a loop that keeps its own queues. */
        RACE
    }
}
