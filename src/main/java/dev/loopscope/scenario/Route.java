package dev.loopscope.scenario;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The mocked answer at one address. */
public record Route(
        @JsonPropertyDescription("How long the answer takes, in milliseconds. Default 0.")
        double delayMs,

        @JsonPropertyDescription("The HTTP status, from 200 to 599. Default 200.")
        int status,

        @JsonPropertyDescription("The response's headers.") Map<String, String> headers,

        @JsonPropertyDescription("The response's text. Any other JSON value is sent as application/json.")
        String body,

        @JsonPropertyDescription("True makes the request fail as it does on a network error.")
        boolean fail,

        @JsonPropertyDescription("For a WebSocket or an EventSource: what the server sends.")
        List<SocketMessage> messages) {

    public Route {
        headers = Collections.unmodifiableMap(new LinkedHashMap<>(headers));
        messages = List.copyOf(messages);
    }

    /** A 200 with this body, after this delay. */
    public static Route ok(double delayMs, String body) {
        return new Route(delayMs, 200, Map.of(), body, false, List.of());
    }
}
