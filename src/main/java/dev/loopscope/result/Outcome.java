package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import org.jspecify.annotations.Nullable;

/** How and when a run ended. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Outcome(
        @JsonPropertyDescription("How the run ended.") Status status,
        @JsonPropertyDescription("When it ended.") double atMs,

        @JsonPropertyDescription("Why, led by the first uncaught error if there was one.")
        String message,

        @JsonPropertyDescription("Where in the posted code.") @Nullable
        Location location,

        @JsonPropertyDescription(
                "With starved and blocked: true if it can never end, false if the budget ran out first.")
        @Nullable
        Boolean proven,

        @JsonPropertyDescription("The exit code of a Node program.") @Nullable
        Integer exitCode,

        @JsonPropertyDescription("With syntax-error: the lines around the error, with a caret.") @Nullable
        String codeFrame) {
    public Outcome(Status status, double atMs, String message, @Nullable Location location) {
        this(status, atMs, message, location, null, null, null);
    }
}
