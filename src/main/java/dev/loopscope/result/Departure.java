package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.loopscope.scenario.FindingRule;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One way in which a run is not what the real engine would have done. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Departure(
        @JsonPropertyDescription("limit, or the rule of the finding that says how to fix it.")
        Kind kind,

        @JsonPropertyDescription("What happened.") String message,

        @JsonPropertyDescription("Where in the posted code.") @Nullable
        Location location) {

    /** What was missing from the run. */
    public enum Kind {
        UNSUPPORTED_API(FindingRule.UNSUPPORTED_API.jsonName()),
        INPUT_TARGET_MISSING(FindingRule.INPUT_TARGET_MISSING.jsonName()),
        UNMOCKED_REQUEST(FindingRule.UNMOCKED_REQUEST.jsonName()),
        LIMIT("limit");

        private final String json;

        Kind(String json) {
            this.json = json;
        }

        @JsonValue
        @Override
        public String toString() {
            return json;
        }
    }

    static Departure limit(@Nullable Location location) {
        return new Departure(Kind.LIMIT, "A limit ended the run, where a real engine would have gone on.", location);
    }

    /** A feature test is only info, and is none: the program chose a path that it was written to take. */
    public static List<Departure> among(List<Finding> findings) {
        return findings.stream()
                .filter(finding -> finding.severity() != Severity.INFO)
                .flatMap(finding -> Stream.of(Kind.values())
                        .filter(kind -> kind.json.equals(finding.rule()))
                        .map(kind -> new Departure(kind, finding.message(), finding.location())))
                .toList();
    }
}
