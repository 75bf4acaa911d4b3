package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A task with its microtasks, or a rendering update, of more than 50 ms. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record LongTask(
        @JsonPropertyDescription("When it started.") double startMs,
        @JsonPropertyDescription("How long it ran.") double durationMs,
        @JsonPropertyDescription("The part past 50 ms.") double blockingMs,
        @JsonPropertyDescription("Its id in the trace.") int job,

        @JsonPropertyDescription("main for the first page or the Node program; worker-1, tab-1 and so on for others.")
        String thread,

        @JsonPropertyDescription("Where in the posted code.") @Nullable
        Location location,

        @JsonPropertyDescription("The code that took the most time, where a long-task finding would point.") @Nullable
        Location blamed,

        @JsonPropertyDescription("Where its time went, largest totalMs first: up to 20 functions.")
        List<FunctionTime> functions) {}
