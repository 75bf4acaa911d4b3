package dev.loopscope.sandbox;

import java.util.function.BooleanSupplier;

/**
 * Who asks. Clients take turns in every queue.
 *
 * @param isOnePerson false for an address or a key that a whole class may share, which must not be held back for what
 *     one of them ran
 * @param hasLeft asked now and then on the waiting thread; true gives up the request and frees its worker
 */
public record Client(String id, boolean isOnePerson, BooleanSupplier hasLeft) {
    public static final Client ANYONE = new Client("", false, () -> false);

    /** One user of the calling application. */
    public static Client person(String id) {
        return new Client(id, true, () -> false);
    }
}
