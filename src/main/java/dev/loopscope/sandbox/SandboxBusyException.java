package dev.loopscope.sandbox;

/** The sandbox cannot take a request now. The same request may succeed later. */
public final class SandboxBusyException extends RuntimeException {
    SandboxBusyException(String message) {
        // Thrown in bulk under overload, when a stack trace is the last thing to spend time on.
        super(message, null, false, false);
    }
}
