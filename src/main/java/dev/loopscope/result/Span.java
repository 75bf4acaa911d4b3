package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import org.jspecify.annotations.Nullable;

/** A stretch of time that is not a job. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Span(
        @JsonPropertyDescription("dialog, work, measure, lock-held, lock-awaited and so on.")
        String kind,

        @JsonPropertyDescription("The name of the thing.") String label,

        @JsonPropertyDescription("main for the first page or the Node program; worker-1, tab-1 and so on for others.")
        String thread,

        @JsonPropertyDescription("The id of the job in which it began.")
        int job,

        @JsonPropertyDescription("When it began.") double startMs,
        @JsonPropertyDescription("When it ended.") double endMs,

        @JsonPropertyDescription("Where in the posted code.") @Nullable
        Location location) {}
