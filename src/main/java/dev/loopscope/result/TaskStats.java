package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;

/** All the tasks of one label and priority. The figures are exact with any trace setting. */
public record TaskStats(
        @JsonPropertyDescription("The function, event or file that they ran; their kind where that has no name.")
        String label,

        @JsonPropertyDescription("Their priority.") String priority,

        @JsonPropertyDescription("How many ran, continuations included.")
        long count,

        @JsonPropertyDescription("How long they waited after they became runnable, in all.")
        double queueDelayMs,

        @JsonPropertyDescription("The longest such wait.") double maxQueueDelayMs,

        @JsonPropertyDescription("How long they ran, with their microtasks, in all.")
        double runMs,

        @JsonPropertyDescription("The longest run.") double maxRunMs,

        @JsonPropertyDescription("How many of them were continuations of scheduler.yield().")
        long yields,

        @JsonPropertyDescription("How many more were aborted before they could run.")
        long aborts) {}
