package dev.loopscope.js.meter;

/** Unwinds a script that must not go on. It is no JavaScript exception, so catch and finally never see it. */
public final class Halt extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public enum Reason {
        /** The loop or microtask cycle was proven never to end. */
        ENDLESS,
        /** The work budget ran out, or a callback outlasted the run. */
        OUT_OF_WORK,
        /** Too many jobs ran or are queued. */
        OUT_OF_JOBS,
        /** The sandbox stopped the run, which has had all of its real time or memory, or has lost its client. */
        STOPPED,
        /** Another limit was passed, which ends the whole run. */
        LIMIT,
        /** The agent was told to end, as by {@code process.exit()} or {@code terminate()}. */
        EXIT
    }

    private final Reason reason;

    public Halt(Reason reason, String message) {
        super(message, null, false, false);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }

    public String message() {
        return String.valueOf(getMessage());
    }
}
