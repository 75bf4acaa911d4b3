package dev.loopscope.worker;

import dev.loopscope.result.RunSummary;
import org.jspecify.annotations.Nullable;

/** One request, under way in a worker. Its answers are sent as JSON. */
interface Work {
    /** Does the work, on the worker's one working thread. */
    Object perform();

    /** From any thread: asks {@link #perform} to return soon, with an answer that carries this message. */
    void stop(String message);

    /** From any thread: a small answer with this message, for work that will not stop or whose answer is too big. */
    Object answerSoFar(String message);

    /** True if the work met an OutOfMemoryError, after which nothing in this JVM can be trusted. */
    boolean exhaustedMemory();

    /** What the meters should count for this answer, if anything. */
    default @Nullable RunSummary summarise(Object answer) {
        return null;
    }
}
