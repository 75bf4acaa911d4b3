package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What ran, in order. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Trace(
        @JsonPropertyDescription("Tasks, microtasks, ticks and frames, in the order that they started.")
        List<TracedJob> jobs,

        @JsonPropertyDescription("Jobs that were queued and never ran, in the order that they were queued.")
        List<UnrunJob> unrun,

        @JsonPropertyDescription("Dialogs, labelled work, locks and other stretches of time.")
        List<Span> spans,

        @JsonPropertyDescription("With trace calls or statements: every start and end of a job, call and statement.")
        @Nullable
        List<Step> steps,

        @JsonPropertyDescription("The stack frames that steps refer to.") @Nullable
        List<StackFrame> frames,

        @JsonPropertyDescription("The variables that steps refer to.") @Nullable
        List<TracedVariable> variables,

        @JsonPropertyDescription(
                "By file: the original text of the user's own sources that a source map led to, and each"
                        + " blob: or data: script that steps enter.")
        @Nullable
        Map<String, String> sources,

        @JsonPropertyDescription("With the scenario's screens: what each page held and showed.") @Nullable
        Screens screens,

        @JsonPropertyDescription("True if repeats were folded or dropped. Long tasks, INP and findings stay exact.")
        boolean truncated,

        @JsonPropertyDescription("The flame chart of the long tasks, and of the tasks inside interactions.") @Nullable
        List<FlameSlice> flame) {

    /** The trace of a run that the sandbox had to end. */
    public static final Trace LOST =
            new Trace(List.of(), List.of(), List.of(), null, null, null, null, null, true, null);

    /** The same trace with that flame chart. */
    public Trace withFlame(@Nullable List<FlameSlice> slices) {
        return new Trace(jobs, unrun, spans, steps, frames, variables, sources, screens, truncated, slices);
    }

    /** The same trace with those texts among its sources. */
    public Trace withSources(Map<String, String> more) {
        Map<String, String> all = new TreeMap<>(more);
        all.putAll(sources == null ? Map.of() : sources);
        return new Trace(
                jobs, unrun, spans, steps, frames, variables, all.isEmpty() ? null : all, screens, truncated, flame);
    }

    /** The same trace with those states of its pages. */
    public Trace withScreens(@Nullable Screens states) {
        return new Trace(jobs, unrun, spans, steps, frames, variables, sources, states, truncated, flame);
    }
}
