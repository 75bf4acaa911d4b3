package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import org.jspecify.annotations.Nullable;

/** An error that no code caught. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record UncaughtError(
        @JsonPropertyDescription("When it was reported.") double atMs,

        @JsonPropertyDescription("Whether it was thrown or a rejection.")
        ErrorKind kind,

        @JsonPropertyDescription("The error with its name, as a console shows it.")
        String message,

        @JsonPropertyDescription("main for the first page or the Node program; worker-1, tab-1 and so on for others.")
        String thread,

        @JsonPropertyDescription("The id of the job that reported it.")
        int job,

        @JsonPropertyDescription("Where in the posted code.") @Nullable
        Location location,

        @JsonPropertyDescription("Its stack, with only the frames of posted code.") @Nullable
        String stack,

        @JsonPropertyDescription("For code that does not parse: the lines around the error, with a caret.") @Nullable
        String codeFrame) {

    public UncaughtError withCodeFrame(String frame) {
        return new UncaughtError(atMs, kind, message, thread, job, location, stack, frame);
    }
}
