package dev.loopscope.web;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Throws DOMExceptions that begin as Chromium's do, with the member that failed. */
public record Guard(UnaryOperator<String> wording) {
    public static Guard of(Call call) {
        return new Guard(call::failure);
    }

    /** The verb is "read" or "set". */
    public static Guard ofProperty(String verb, String property, HostClass<?> owner) {
        return new Guard(reason -> "Failed to " + verb + " the '" + property + "' property "
                + (verb.equals("read") ? "from" : "on") + " '" + owner.name() + "': " + reason);
    }

    public void require(boolean condition, String error, String reason) {
        if (!condition) {
            throw DomException.of(error, wording.apply(reason));
        }
    }

    public void requireState(boolean condition, String reason) {
        require(condition, "InvalidStateError", reason);
    }

    public <T> T present(@Nullable T value, String error, String reason) {
        require(value != null, error, reason);
        return Objects.requireNonNull(value);
    }
}
