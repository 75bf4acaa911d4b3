package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import org.jspecify.annotations.Nullable;

/** The time that one function took in a long task or an interaction. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record FunctionTime(
        @JsonPropertyDescription("The function or component, (anonymous), or the file's name for its top level.")
        String name,

        @JsonPropertyDescription("Where it begins.") Location location,

        @JsonPropertyDescription("Its own time, with that of the built-ins and libraries that it calls.")
        double selfMs,

        @JsonPropertyDescription("The same, with the user's other functions that it calls.")
        double totalMs,

        @JsonPropertyDescription("The package of a library's function that ran with none of the user's on the stack.")
        @Nullable
        String library) {}
