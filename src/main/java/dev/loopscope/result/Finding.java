package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import dev.loopscope.scenario.FindingRule;
import org.jspecify.annotations.Nullable;

/** Something to fix. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Finding(
        @JsonPropertyDescription("The name of the rule.") String rule,

        @JsonPropertyDescription("Healthy code gets nothing above info.")
        Severity severity,

        @JsonPropertyDescription("What happened, with the figures of this run.")
        String message,

        @JsonPropertyDescription("What to write instead.") String fix,

        @JsonPropertyDescription("Where in the posted code.") @Nullable
        Location location) {

    public Finding(FindingRule rule, Severity severity, String message, String fix, @Nullable Location location) {
        this(rule.jsonName(), severity, message, fix, location);
    }
}
