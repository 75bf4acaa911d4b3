package dev.loopscope.intake;

/** A folder holds more than a scenario may. */
public final class TooLargeException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public TooLargeException(String message) {
        super(message, null, false, false);
    }
}
