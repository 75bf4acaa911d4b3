package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import org.jspecify.annotations.Nullable;

/** A job that was queued and never ran: it was cancelled, or the run ended first. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record UnrunJob(
        @JsonPropertyDescription("The thread that would have run it.")
        String thread,

        @JsonPropertyDescription("The kind of queue that it waited in.")
        JobQueue queue,

        @JsonPropertyDescription("What it is: timeout, await, then, frame, click and so on.")
        String kind,

        @JsonPropertyDescription("The function, event or file that it would have run.")
        String label,

        @JsonPropertyDescription("The id of the job that queued it, on any thread.") @Nullable
        Integer queuedBy,

        @JsonPropertyDescription("When it was queued.") double queuedAtMs,

        @JsonPropertyDescription("For a delayed task: when it became runnable, or would have.") @Nullable
        Double dueAtMs,

        @JsonPropertyDescription("When it was cancelled. Absent if it was still waiting at the end.") @Nullable
        Double cancelledAtMs,

        @JsonPropertyDescription("The code that queued it.") @Nullable
        Location location,

        @JsonPropertyDescription("For a task: its priority.") @Nullable
        String priority,

        @JsonPropertyDescription("With steps: the first step at which it is waiting.") @Nullable
        Integer queuedStep,

        @JsonPropertyDescription("With steps: the first step at which it is gone.") @Nullable
        Integer cancelledStep) {}
