package dev.loopscope.loop;

/** The levels at which a browser's tasks wait, highest first. Equal levels run in posting order. */
public enum Priority {
    INPUT("input"),
    FRAME_AFTER_INPUT("render"),
    OVERDUE_FRAME("render"),
    USER_BLOCKING_CONTINUATION("user-blocking"),
    USER_BLOCKING("user-blocking"),
    USER_VISIBLE_CONTINUATION("user-visible"),
    NORMAL("user-visible"),
    BACKGROUND_CONTINUATION("background"),
    BACKGROUND("background"),
    IDLE("idle");

    private final String label;

    Priority(String label) {
        this.label = label;
    }

    /** True for the rest of a task that called {@code scheduler.yield()}. */
    public boolean isContinuation() {
        return this == USER_BLOCKING_CONTINUATION
                || this == USER_VISIBLE_CONTINUATION
                || this == BACKGROUND_CONTINUATION;
    }

    public boolean isUserBlocking() {
        return this == USER_BLOCKING || this == USER_BLOCKING_CONTINUATION;
    }

    /** The name in results and meters. */
    public String label() {
        return label;
    }
}
