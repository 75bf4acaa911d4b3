package dev.loopscope.js.meter;

/** What a built-in or host function does beyond giving a result. It decides whether a loop that calls it is inert. */
public enum Effect {
    NONE,
    /** As {@link #NONE}, and its result is the time, or only rises or only falls with the time that it is given. */
    TELLS_TIME,
    /** It prints, or queues a microtask: the running code cannot see that, but it must not be skipped. */
    EMITS,
    CHANGES
}
