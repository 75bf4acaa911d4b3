package dev.loopscope.browser.indexeddb;

import dev.loopscope.web.DomException;
import java.util.Objects;

/** An operation would break a constraint. Its request fails with a ConstraintError. */
final class Violation extends RuntimeException {
    private static final long serialVersionUID = 1;

    Violation(String message) {
        super(message, null, false, false);
    }

    static Violation notUnique(Index index) {
        return new Violation("Unable to add key to index '" + index.name
                + "': at least one key does not satisfy the uniqueness requirements.");
    }

    DomException toError() {
        return new DomException("ConstraintError", Objects.requireNonNull(getMessage()));
    }
}
