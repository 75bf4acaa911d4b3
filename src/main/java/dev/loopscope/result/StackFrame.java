package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import org.jspecify.annotations.Nullable;

/** One stay of a function on the call stack. Following {@code parent} gives the whole stack. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record StackFrame(
        @JsonPropertyDescription("The function's name, (anonymous), or the file's name for its top level.")
        String name,

        @JsonPropertyDescription("Where the function begins.")
        Location location,

        @JsonPropertyDescription("The frame below it, as an index into trace.frames.") @Nullable
        Integer parent,

        @JsonPropertyDescription("Where the frame below it is waiting.") @Nullable
        Location calledFrom,

        @JsonPropertyDescription("After an await or a yield: the frame in which this same call began.") @Nullable
        Integer resumes) {}
