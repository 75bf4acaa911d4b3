package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Several versions of a scenario, side by side. */
public record Comparison(
        @JsonPropertyDescription("The figures of each variant, by name, in the order given.")
        Map<String, Variant> variants,

        @JsonPropertyDescription("The names, best first: those that end without an error, then by INP, by blocking time"
                + " and by finish time.")
        List<String> ranking,

        @JsonPropertyDescription("True if the main thread printed the same lines in all of them.")
        boolean sameConsole) {

    private static final Comparator<Variant> BEST_FIRST = Comparator.comparing(Variant::isBroken)
            .thenComparingDouble(variant -> variant.inp == null ? 0 : variant.inp.valueMs())
            .thenComparingDouble(Variant::totalBlockingTimeMs)
            .thenComparingDouble(Variant::finishMs);

    /** The figures of one run. */
    public record Variant(
            @JsonPropertyDescription("How and when it ended.")
            Outcome outcome,

            @JsonPropertyDescription("When it ended.") double finishMs,

            @JsonPropertyDescription("Interaction to Next Paint, with its phases; null without an interaction.")
            @JsonInclude(JsonInclude.Include.ALWAYS)
            @Nullable
            Inp inp,

            @JsonPropertyDescription("The tasks and frames that passed 50 ms.")
            List<LongTask> longTasks,

            @JsonPropertyDescription("The length of the longest of them; 0 if there is none.")
            double longestTaskMs,

            @JsonPropertyDescription("The sum of their blocking parts.")
            double totalBlockingTimeMs,

            @JsonPropertyDescription("Uncaught exceptions and unhandled rejections.")
            List<UncaughtError> errors,

            @JsonPropertyDescription("What to fix.") List<Finding> findings) {

        static Variant of(Result run) {
            return new Variant(
                    run.outcome(),
                    run.outcome().atMs(),
                    run.inp(),
                    run.longTasks(),
                    run.longTasks().stream()
                            .mapToDouble(LongTask::durationMs)
                            .max()
                            .orElse(0),
                    run.totalBlockingTimeMs(),
                    run.errors(),
                    run.findings());
        }

        private boolean isBroken() {
            return !outcome.status().isHealthy() || !errors.isEmpty();
        }
    }

    public static Comparison of(Map<String, Result> runs) {
        Map<String, Variant> variants = new LinkedHashMap<>();
        runs.forEach((name, run) -> variants.put(name, Variant.of(run)));
        return new Comparison(
                variants,
                variants.entrySet().stream()
                        .sorted(Map.Entry.comparingByValue(BEST_FIRST))
                        .map(Map.Entry::getKey)
                        .toList(),
                runs.values().stream().map(Result::mainTexts).distinct().count() <= 1);
    }
}
