package dev.loopscope.service.access;

import dev.loopscope.sandbox.Client;
import dev.loopscope.service.http.Problem;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Objects;
import org.springframework.http.HttpStatus;

/** Who made a request. */
public record Caller(Role role, Client client) {
    static final String ATTRIBUTE = Caller.class.getName();

    public static Caller of(HttpServletRequest request) {
        return (Caller) Objects.requireNonNull(request.getAttribute(ATTRIBUTE));
    }

    /** Refuses a caller who may only name a saved scenario. */
    public void requireMoreThanAnId() {
        if (role == Role.VISITOR) {
            throw keyNeeded();
        }
    }

    static Problem keyNeeded() {
        return new Problem(HttpStatus.UNAUTHORIZED, "This needs an API key. Send it as Authorization: Bearer KEY.");
    }
}
