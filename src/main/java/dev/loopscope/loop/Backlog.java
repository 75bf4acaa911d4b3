package dev.loopscope.loop;

import dev.loopscope.js.meter.Halt;
import java.util.Locale;

/** The limit on waiting tasks. It bounds memory, and ends a program whose every task queues two. */
public final class Backlog {
    public static final int MAX_WAITING = 1_100_000;

    private Backlog() {}

    /** Halts the running script if a queue with that many tasks may take no more. */
    public static void checkRoom(int waiting) {
        if (waiting >= MAX_WAITING) {
            throw new Halt(
                    Halt.Reason.OUT_OF_JOBS,
                    String.format(Locale.ROOT, "more than %,d tasks were waiting", MAX_WAITING));
        }
    }
}
