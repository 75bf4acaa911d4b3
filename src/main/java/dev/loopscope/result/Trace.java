package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.List;

/** What ran, in order. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Trace(
        @JsonPropertyDescription("Tasks, microtasks, ticks and frames, in the order that they started.")
        List<TracedJob> jobs,

        @JsonPropertyDescription("Dialogs, labelled work, locks and other stretches of time.")
        List<Span> spans,

        @JsonPropertyDescription("True if repeats were folded or dropped. Long tasks, INP and findings stay exact.")
        boolean truncated) {}
