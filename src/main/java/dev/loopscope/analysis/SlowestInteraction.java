package dev.loopscope.analysis;

import dev.loopscope.js.meter.Captions;
import dev.loopscope.js.meter.Sampler.Use;
import dev.loopscope.js.meter.ScriptFunction;
import dev.loopscope.js.meter.Time;
import dev.loopscope.loop.Job;
import dev.loopscope.protocol.Suspect;
import dev.loopscope.protocol.Trial;
import dev.loopscope.result.Diagnosis.Culprit;
import dev.loopscope.result.Diagnosis.Kind;
import dev.loopscope.result.Sweep.Blocker;
import dev.loopscope.timing.Interactions.Slowest;
import dev.loopscope.timing.profile.Cause;
import dev.loopscope.timing.profile.Profiles.Sampled;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a diagnosis and a sweep learn from the interaction that gives a run its INP. */
public final class SlowestInteraction {
    /** INP is rounded to 8 ms, so anything much smaller could show no gain. */
    private static final long SMALLEST_PS = 3 * Time.MS;

    private static final int LONGEST_LABEL = 200;

    private final Slowest slowest;

    public SlowestInteraction(Slowest slowest) {
        this.slowest = slowest;
    }

    /** Its causes that a rerun can make free, largest first. */
    public List<Trial.Lead> leads() {
        return slowest.interaction().unfinished() != null
                ? List.of()
                : slowest.profile().causes().stream()
                        .filter(cause -> cause.ps() >= SMALLEST_PS)
                        .filter(cause -> cause.function() != null || cause.isRendering())
                        .map(this::leadOf)
                        .toList();
    }

    /** The job that it waited for longest; null if it waited for none. */
    public @Nullable Blocker blocker() {
        long inputPs = Time.ofMs(slowest.interaction().startMs());
        return slowest.tasks().stream()
                .filter(sampled -> slowest.interaction()
                        .blockedBy()
                        .contains(sampled.task().id()))
                .max(Comparator.comparingLong(sampled -> sampled.task().endPs()
                        - Math.max(inputPs, sampled.task().startPs())))
                .map(SlowestInteraction::blockerOf)
                .orElse(null);
    }

    private static Blocker blockerOf(Sampled sampled) {
        Job task = sampled.task();
        return new Blocker(
                task.id(),
                task.kindName(),
                Captions.start(task.label(), LONGEST_LABEL),
                sampled.profile().causes().stream()
                        .limit(1)
                        .flatMap(cause -> Stream.ofNullable(Spending.place(cause)))
                        .findFirst()
                        .orElseGet(task::location),
                Time.toMs(task.startPs()),
                Time.toMs(task.durationPs()),
                sampled.profile().functions());
    }

    private Trial.Lead leadOf(Cause cause) {
        ScriptFunction function = cause.function();
        Job task = slowest.tasks().stream()
                .max(Comparator.comparingLong(sampled -> sampled.profile().timeIn(cause.use())))
                .orElseThrow()
                .task();
        LayoutCauses.Behind behind =
                function == null ? LayoutCauses.behind(cause, task, Stream.of(slowest.profile())) : null;
        Culprit culprit = new Culprit(
                function != null && function.library() != null ? function.library() : cause.name(),
                kindOf(cause, function),
                behind != null ? behind.place() : Spending.place(cause),
                Time.toMs(cause.ps()),
                null,
                cause.builtIn(),
                Spending.describe(List.of(cause)).strip() + (behind == null ? "" : behind.describe()),
                Advice.of(List.of(cause), task));
        return new Trial.Lead(
                culprit,
                new Suspect(function == null ? null : function.key(), cause.isComponent(), renderingOf(cause)));
    }

    private Suspect.Rendering renderingOf(Cause cause) {
        if (!cause.hasLayout()) {
            return cause.use() == Use.DRAWING ? Suspect.Rendering.DRAWING : Suspect.Rendering.NONE;
        }
        return cause.function() == null && cause.ps() < slowest.profile().timeIn(Use.LAYOUT)
                ? Suspect.Rendering.UNFORCED_LAYOUT
                : Suspect.Rendering.LAYOUT;
    }

    private static Kind kindOf(Cause cause, @Nullable ScriptFunction function) {
        if (function == null) {
            return cause.use() == Use.LAYOUT ? Kind.LAYOUT : Kind.DRAWING;
        }
        return function.library() != null ? Kind.LIBRARY : cause.isComponent() ? Kind.COMPONENT : Kind.FUNCTION;
    }
}
