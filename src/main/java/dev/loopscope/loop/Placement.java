package dev.loopscope.loop;

/** A task's place in a loop that ranks its tasks. It outlasts the task's run, for the trace. */
public interface Placement {
    /** What it had when it was picked, or has while it waits. */
    Priority priority();

    /** One sentence on why it was picked. */
    String whyPicked();

    /** The task was cancelled before it ran. */
    void cancelled();
}
