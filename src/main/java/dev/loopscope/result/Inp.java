package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import org.jspecify.annotations.Nullable;

/** Interaction to Next Paint, as web-vitals reports it. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Inp(
        @JsonPropertyDescription("The value, rounded to 8 ms. The three phases add up to it.")
        double valueMs,

        @JsonPropertyDescription(
                "Up to 200 ms is good, over 500 poor. It rates the value alone, so read outcome.faithful too.")
        Rating rating,

        @JsonPropertyDescription("From the input until the first handler that the same frame paints.")
        double inputDelayMs,

        @JsonPropertyDescription("The handlers of every event that the same frame paints.")
        double processingMs,

        @JsonPropertyDescription("From the last handler to the paint.")
        double presentationDelayMs,

        @JsonPropertyDescription("True if the page froze and never painted it.") @Nullable
        Boolean unfinished,

        @JsonPropertyDescription("How much of it is an estimate. Absent if it is unfinished.") @Nullable
        Certainty certainty) {}
