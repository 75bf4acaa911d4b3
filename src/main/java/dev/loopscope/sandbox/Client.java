package dev.loopscope.sandbox;

import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/**
 * Who asks. Clients take turns in every queue.
 *
 * @param isOnePerson false for an address or a key that a whole class may share, which must not be held back for what
 *     one of them ran
 * @param hasLeft asked now and then on the waiting thread; true gives up the request and frees its worker
 * @param takes asked on any thread when an answer's JSON arrives; false drops it, and the request fails as busy
 */
public record Client(String id, boolean isOnePerson, BooleanSupplier hasLeft, Predicate<byte[]> takes) {
    public static final String NO_ROOM = "Too many large answers wait to be read (loopscope.max-answers-size).";

    public static final Client ANYONE = new Client("", false, () -> false);

    /** A client that takes every answer. */
    public Client(String id, boolean isOnePerson, BooleanSupplier hasLeft) {
        this(id, isOnePerson, hasLeft, json -> true);
    }

    /** One user of the calling application. */
    public static Client person(String id) {
        return new Client(id, true, () -> false);
    }
}
