package dev.loopscope.service.http;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import dev.loopscope.protocol.Json;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;

/** A refusal. Thrown anywhere in a request, it becomes an RFC 9457 answer. */
public final class Problem extends RuntimeException {
    public static final String MEDIA_TYPE = "application/problem+json";

    private static final long BUSY_RETRY_SECONDS = 2;

    /** The JSON of a problem. */
    @Schema(name = "Problem")
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Body(
            @JsonPropertyDescription("Always about:blank: the status tells the kind.")
            String type,

            @JsonPropertyDescription("The name of the status.")
            String title,

            @JsonPropertyDescription("The HTTP status.") int status,

            @JsonPropertyDescription("What is wrong, and what to do about it.")
            String detail,

            @JsonPropertyDescription("The path of the faulty field, such as inputs[0].atMs.") @Nullable
            String field) {}

    private final Body body;
    private final long retryAfterSeconds;

    public Problem(HttpStatus status, String detail) {
        this(status, detail, null, 0);
    }

    Problem(HttpStatus status, String detail, @Nullable String field, long retryAfterSeconds) {
        super(detail, null, false, false);
        this.body = new Body("about:blank", status.getReasonPhrase(), status.value(), detail, field);
        this.retryAfterSeconds = retryAfterSeconds;
    }

    /** A refusal of a request that may succeed later. */
    public static Problem retryAfter(long seconds, HttpStatus status, String detail) {
        return new Problem(status, detail, null, seconds);
    }

    /** A 503. */
    static Problem busy(String detail) {
        return retryAfter(BUSY_RETRY_SECONDS, HttpStatus.SERVICE_UNAVAILABLE, detail);
    }

    public Body body() {
        return body;
    }

    void writeTo(HttpServletResponse response) throws IOException {
        response.setStatus(body.status());
        if (retryAfterSeconds > 0) {
            response.setHeader(HttpHeaders.RETRY_AFTER, String.valueOf(retryAfterSeconds));
        }
        if (body.status() == HttpStatus.UNAUTHORIZED.value()) {
            response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        }
        Bodies.write(response, MEDIA_TYPE, Json.MAPPER.writeValueAsBytes(body));
    }
}
