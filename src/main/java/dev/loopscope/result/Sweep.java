package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The INP of one scenario when its user acts at other moments, and on other devices. */
public record Sweep(
        @JsonPropertyDescription("One for each moment, for each slowdown in turn.")
        List<Moment> runs,

        @JsonPropertyDescription("The INP that three in four of the runs that have one stay within; null if none has.")
        @Nullable
        Double p75Ms,

        @JsonPropertyDescription("The first of the runs with the highest INP; null if none has one.") @Nullable
        Moment worst) {

    /** One run of a sweep. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Moment(
            @JsonPropertyDescription("When the input came.") double atMs,

            @JsonPropertyDescription("The device's slowdown.")
            double cpuSlowdown,

            @JsonPropertyDescription("Its INP; null if it had no interaction, as when the target was not there yet.")
            @JsonInclude(JsonInclude.Include.ALWAYS)
            @Nullable
            Double inpMs,

            @JsonPropertyDescription("False if the run is not what the real engine would have done.")
            boolean faithful,

            @JsonPropertyDescription("Why it is not faithful, or else its first error.") @Nullable
            String message,

            @JsonPropertyDescription("The job that its slowest interaction waited for longest.") @Nullable
            Blocker blockedBy) {}

    /** A task or frame that an input had to wait for. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Blocker(
            @JsonPropertyDescription("Its id in the trace of that run.")
            int job,

            @JsonPropertyDescription("What it is: script, timeout, message, frame and so on.")
            String kind,

            @JsonPropertyDescription("The function, event or file that it ran. It may be empty.")
            String label,

            @JsonPropertyDescription("The code that took most of its time, or else the code that queued it.") @Nullable
            Location location,

            @JsonPropertyDescription("When it started.") double startMs,
            @JsonPropertyDescription("How long it ran.") double durationMs,

            @JsonPropertyDescription("Where its time went, largest totalMs first.")
            List<FunctionTime> functions) {}

    /** Those runs with their figures. The percentile is by nearest rank. */
    public static Sweep of(List<Moment> runs) {
        List<Moment> slowestFirst = runs.stream()
                .filter(run -> run.inpMs != null)
                .sorted(Comparator.comparingDouble(run -> -Objects.requireNonNull(run.inpMs)))
                .toList();
        return slowestFirst.isEmpty()
                ? new Sweep(runs, null, null)
                : new Sweep(runs, slowestFirst.get(slowestFirst.size() / 4).inpMs, slowestFirst.get(0));
    }
}
