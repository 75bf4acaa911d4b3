package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One click or key press, from the input to the next paint. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Interaction(
        @JsonPropertyDescription("pointer or keyboard.") String type,

        @JsonPropertyDescription("The element, as a selector.")
        String target,

        @JsonPropertyDescription("main for the first page or the Node program; worker-1, tab-1 and so on for others.")
        String thread,

        @JsonPropertyDescription("When the user acted.") double startMs,

        @JsonPropertyDescription("Until the next paint, rounded to 8 ms.")
        double durationMs,

        @JsonPropertyDescription("From the input until its own first handler could run.")
        double inputDelayMs,

        @JsonPropertyDescription("Its handlers, and those of later events that the same frame paints.")
        double processingMs,

        @JsonPropertyDescription("From the last handler to the paint.")
        double presentationDelayMs,

        @JsonPropertyDescription("The ids of the jobs that it waited for.")
        List<Integer> blockedBy,

        @JsonPropertyDescription("True if the page froze and never painted it.") @Nullable
        Boolean unfinished,

        @JsonPropertyDescription("How much of it is an estimate. Absent if it is unfinished.") @Nullable
        Certainty certainty,

        @JsonPropertyDescription("Where its time went, largest totalMs first: up to 20 functions.")
        List<FunctionTime> functions) {}
