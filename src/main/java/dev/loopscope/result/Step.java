package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One moment of a traced run. It holds all that is needed to draw it, so a player can go to any step at once. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Step(
        @JsonPropertyDescription("What happens at this step.")
        StepKind kind,

        @JsonPropertyDescription("The id of the innermost job that is running.")
        int job,

        @JsonPropertyDescription("When it happens.") double atMs,

        @JsonPropertyDescription("The top of the call stack, as an index into trace.frames. Absent on an empty stack.")
        @Nullable
        Integer frame,

        @JsonPropertyDescription("Where in the posted code.") @Nullable
        Location location,

        @JsonPropertyDescription(
                "Before a statement runs, and as a function is left: the variables in scope, innermost first, as indexes into"
                        + " trace.variables.")
        @Nullable
        List<Integer> variables,

        @JsonPropertyDescription("With return and throw: a preview of the value, unless it is undefined.") @Nullable
        String value,

        @JsonPropertyDescription("How many repeats of earlier steps were left out just before this one.") @Nullable
        Long skipped) {}
