package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import org.jspecify.annotations.Nullable;

/** One call that printed. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ConsoleEntry(
        @JsonPropertyDescription("When it was printed.") double atMs,

        @JsonPropertyDescription("log, info, warn, error or debug.")
        String level,

        @JsonPropertyDescription("The arguments as Node formats them, with no final newline.")
        String text,

        @JsonPropertyDescription("main for the first page or the Node program; worker-1, tab-1 and so on for others.")
        String thread,

        @JsonPropertyDescription("The id of the job that printed it.")
        int job,

        @JsonPropertyDescription("Where in the posted code.") @Nullable
        Location location,

        @JsonPropertyDescription("With trace.steps: the first step at which it has been printed.") @Nullable
        Integer step) {}
