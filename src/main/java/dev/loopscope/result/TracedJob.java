package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One task, microtask, tick or rendering update. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record TracedJob(
        @JsonPropertyDescription("Its number, in the order that jobs started.")
        int id,

        @JsonPropertyDescription("main for the first page or the Node program; worker-1, tab-1 and so on for others.")
        String thread,

        @JsonPropertyDescription("The kind of queue that it came from.")
        JobQueue queue,

        @JsonPropertyDescription("What it is: script, timeout, await, then, frame, click and so on.")
        String kind,

        @JsonPropertyDescription("The function, event or file that it ran.")
        String label,

        @JsonPropertyDescription("The id of the job that queued it, on any thread.") @Nullable
        Integer queuedBy,

        @JsonPropertyDescription("For a microtask or tick: the id of the task or frame that it ran inside.") @Nullable
        Integer within,

        @JsonPropertyDescription("When it was queued.") double queuedAtMs,

        @JsonPropertyDescription("For a delayed task: when it became runnable.") @Nullable
        Double dueAtMs,

        @JsonPropertyDescription("When it started.") double startMs,

        @JsonPropertyDescription("When it ended. A task ends after its microtasks.")
        double endMs,

        @JsonPropertyDescription("The code that queued it.") @Nullable
        Location location,

        @JsonPropertyDescription("For a task: its priority.") @Nullable
        String priority,

        @JsonPropertyDescription("For a task: how long it waited after it became runnable.") @Nullable
        Double queueDelayMs,

        @JsonPropertyDescription("In Node: the phase of the loop.") @Nullable
        String phase,

        @JsonPropertyDescription("Why this job ran next.") @Nullable
        String why,

        @JsonPropertyDescription("True if it was cancelled and never ran.") @Nullable
        Boolean aborted,

        @JsonPropertyDescription("For a frame: the changes that reached the screen.") @Nullable
        List<Paint> painted,

        @JsonPropertyDescription("Past the size limit: how many jobs like this one the entry stands for.") @Nullable
        Long repeats,

        @JsonPropertyDescription("With steps: the first step at which it is waiting.") @Nullable
        Integer queuedStep,

        @JsonPropertyDescription("With steps: the step at which it starts.") @Nullable
        Integer startStep,

        @JsonPropertyDescription("With steps: the step at which it ends.") @Nullable
        Integer endStep) {}
