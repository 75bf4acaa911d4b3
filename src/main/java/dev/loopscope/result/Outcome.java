package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How and when a run ended. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Outcome(
        @JsonPropertyDescription("How the run ended.") Status status,
        @JsonPropertyDescription("When it ended.") double atMs,

        @JsonPropertyDescription("Why, led by the first uncaught error if there was one.")
        String message,

        @JsonPropertyDescription("Where in the posted code.") @Nullable
        Location location,

        @JsonPropertyDescription(
                "With starved and blocked: true if it can never end, false if the budget ran out first.")
        @Nullable
        Boolean proven,

        @JsonPropertyDescription("The exit code of a Node program.") @Nullable
        Integer exitCode,

        @JsonPropertyDescription("With syntax-error: the lines around the error, with a caret.") @Nullable
        String codeFrame,

        @JsonPropertyDescription("False if the run is not what the real engine would have done, so that its figures"
                + " prove nothing: it met an unsupported API, an input with no target, a request with no answer, or a"
                + " limit.")
        boolean faithful,

        @JsonPropertyDescription("Why it is not faithful. Empty if it is.")
        List<Departure> departures) {

    public Outcome(Status status, double atMs, String message, @Nullable Location location) {
        this(status, atMs, message, location, null, null, null);
    }

    /** It is faithful unless a limit ended it, as one does every freeze that is not proven. */
    public Outcome(
            Status status,
            double atMs,
            String message,
            @Nullable Location location,
            @Nullable Boolean proven,
            @Nullable Integer exitCode,
            @Nullable String codeFrame) {
        this(
                status,
                atMs,
                message,
                location,
                proven,
                exitCode,
                codeFrame,
                !isCutShort(status, proven),
                isCutShort(status, proven) ? List.of(Departure.limit(location)) : List.of());
    }

    /** This ending, of a run that had already departed from the real engine in those ways. */
    public Outcome after(List<Departure> earlier) {
        List<Departure> all =
                Stream.concat(earlier.stream(), departures.stream()).toList();
        return new Outcome(status, atMs, message, location, proven, exitCode, codeFrame, all.isEmpty(), all);
    }

    private static boolean isCutShort(Status status, @Nullable Boolean proven) {
        return status == Status.LIMIT_EXCEEDED || Boolean.FALSE.equals(proven);
    }
}
