package dev.loopscope.scenario;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;

/** One message that a mocked WebSocket server sends. */
public record SocketMessage(
        @JsonPropertyDescription("When it arrives, in milliseconds after the socket opens. Default 0.")
        double afterMs,

        @JsonPropertyDescription("The message's text. Any other JSON value is sent as its JSON text.")
        String data) {}
