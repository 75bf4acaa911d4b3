package dev.loopscope.js;

import dev.loopscope.result.Location;
import org.jspecify.annotations.Nullable;

/**
 * A ReferenceError or TypeError that the engine made, whether or not script then caught it.
 *
 * @param name the variable, or the member; for {@code OTHER}, the expression that was misused, or else the message
 * @param owner for a member, the value that lacks it, if that can be found without running script
 * @param location null in code that the user does not see
 */
public record EngineError(
        Kind kind,
        String name,
        @Nullable JsValue owner,
        JsValue error,
        @Nullable Location location) {
    public enum Kind {
        /** Nothing declares the name. */
        UNDEFINED_NAME,
        /** The {@code b} of {@code a.b()}, {@code new a.b()} or {@code a.b.c} was not what the code took it for. */
        BAD_MEMBER,
        OTHER
    }
}
