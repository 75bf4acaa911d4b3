package dev.loopscope.node;

import java.util.Locale;

/** Where libuv's loop is. The trace names it for each task. */
enum Phase {
    MAIN("The main script runs before the loop starts."),
    TIMERS("Its time had come when the timers phase began."),
    PENDING("The system finished it at once, so libuv put its callback off to the pending phase."),
    POLL("It was ready when the loop polled for I/O, which follows the timers."),
    CHECK("Immediates run in the check phase, right after the loop polls for I/O."),
    CLOSE("Handles that were closed are told in the close phase, after the immediates."),
    EXIT("Nothing was left to keep the loop running.");

    final String label = name().toLowerCase(Locale.ROOT);
    final String why;

    Phase(String why) {
        this.why = why;
    }
}
