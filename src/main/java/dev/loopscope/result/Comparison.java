package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Several versions of a scenario, side by side. */
public record Comparison(
        @JsonPropertyDescription("The figures of each variant, by name, in the order given.")
        Map<String, Variant> variants,

        @JsonPropertyDescription("The names, best first: faithful runs, then those that end without an error, then by"
                + " INP, by blocking time and by finish time. Tied variants keep the order given.")
        List<String> ranking,

        @JsonPropertyDescription("The groups of variants that the figures do not tell apart, best first. Times less"
                + " than 1 ms apart count as equal.")
        List<List<String>> ties,

        @JsonPropertyDescription("The figure that puts the first of ranking ahead of the second; null if they tie, or"
                + " there is only one.")
        @JsonInclude(JsonInclude.Include.ALWAYS)
        @Nullable
        Figure decidedBy,

        @JsonPropertyDescription("True if the main thread printed the same lines in all of them.")
        boolean sameConsole) {

    /** What variants are ranked by, in the order that it counts. */
    public enum Figure {
        FAITHFUL("faithful"),
        ERRORS("errors"),
        INP("inp"),
        TOTAL_BLOCKING_TIME("totalBlockingTimeMs"),
        FINISH("finishMs");

        private final String json;

        Figure(String json) {
            this.json = json;
        }

        @JsonValue
        @Override
        public String toString() {
            return json;
        }
    }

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
    }

    public static Comparison of(Map<String, Result> runs) {
        Map<String, Variant> variants = new LinkedHashMap<>();
        runs.forEach((name, run) -> variants.put(name, Variant.of(run)));
        Ranking ranking = new Ranking(variants);
        return new Comparison(
                variants,
                ranking.names(),
                ranking.ties(),
                ranking.decidedBy(),
                runs.values().stream().map(Result::mainTexts).distinct().count() <= 1);
    }
}
