package dev.loopscope.sandbox;

/** A request froze its worker, or took down every worker that tried it, so there is no answer at all. */
public final class WorkerLostException extends RuntimeException {
    WorkerLostException(String message) {
        super(message);
    }
}
