package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One bar of a flame chart: a stretch of samples that had the same function at the same depth. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record FlameSlice(
        @JsonPropertyDescription("The function, or the browser's work.")
        String name,

        @JsonPropertyDescription("What it stands for.") Kind kind,

        @JsonPropertyDescription("Where the function begins.") @Nullable
        Location location,

        @JsonPropertyDescription("main for the first page or the Node program; worker-1, tab-1 and so on for others.")
        String thread,

        @JsonPropertyDescription("The id of the task or frame that it is in.")
        int job,

        @JsonPropertyDescription("How many slices it lies inside.")
        int depth,

        @JsonPropertyDescription("When it began.") double startMs,
        @JsonPropertyDescription("When it ended.") double endMs) {

    /** What a slice stands for. */
    public enum Kind {
        FUNCTION,
        LIBRARY,
        BUILT_IN,
        LAYOUT,
        DRAWING,
        WAITING;

        /** The name in JSON. */
        @JsonValue
        public String jsonName() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }
}
