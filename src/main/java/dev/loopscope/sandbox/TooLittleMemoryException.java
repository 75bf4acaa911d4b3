package dev.loopscope.sandbox;

/** The machine, or the container, cannot hold the service and its two smallest workers. */
public final class TooLittleMemoryException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    TooLittleMemoryException(long memoryMb) {
        super("Loopscope needs 1 GB of memory for itself and its workers, and has " + memoryMb + " MB.");
    }
}
