package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What happens at a {@link Step}. A step that leaves a function still has that function on top of the stack. */
public enum StepKind {
    /** A job starts. */
    START,
    CALL,
    /** An async function or a generator goes on where it stopped. */
    RESUME,
    STATEMENT,
    /** A function stops at an {@code await} or a {@code yield}. */
    SUSPEND,
    RETURN,
    THROW,
    /** A job ends. */
    END;

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
