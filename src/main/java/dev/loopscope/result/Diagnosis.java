package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What makes a scenario's INP what it is, and what fixing each cause would gain. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Diagnosis(
        @JsonPropertyDescription("Interaction to Next Paint; null without an interaction.")
        @JsonInclude(JsonInclude.Include.ALWAYS)
        @Nullable
        Inp inp,

        @JsonPropertyDescription("The answer in a sentence or two.")
        String message,

        @JsonPropertyDescription("What took the interaction's time, the largest gain first.")
        List<Culprit> causes,

        @JsonPropertyDescription("The interaction that gives the INP.") @Nullable
        Interaction interaction,

        @JsonPropertyDescription("False if the run is not what the real engine would have done.")
        boolean faithful,

        @JsonPropertyDescription("Why it is not faithful.") List<Departure> departures) {

    /** The same answer in other words. */
    public Diagnosis withMessage(String other) {
        return new Diagnosis(inp, other, causes, interaction, faithful, departures);
    }

    /** One cause of a slow interaction. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Culprit(
            @JsonPropertyDescription("The function or component, or the browser's work.")
            String name,

            @JsonPropertyDescription("What it is.") Kind kind,

            @JsonPropertyDescription("A function's heaviest statement, a component's start, or the code that the"
                    + " browser's work is for.")
            @Nullable
            Location location,

            @JsonPropertyDescription("Its time in the interaction, with all that it calls.")
            double totalMs,

            @JsonPropertyDescription("The INP of a rerun in which it costs nothing. Absent if that run met a limit.")
            @Nullable
            Double inpWithoutMs,

            @JsonPropertyDescription("The built-in that takes much of its time.") @Nullable
            String builtIn,

            @JsonPropertyDescription("Where its time goes, in a sentence.")
            String message,

            @JsonPropertyDescription("What to write instead.")
            String fix) {

        /** The same cause, once its rerun has given that INP. */
        public Culprit without(@Nullable Double inpMs) {
            return new Culprit(name, kind, location, totalMs, inpMs, builtIn, message, fix);
        }
    }

    /** What a cause is. */
    public enum Kind {
        FUNCTION,
        COMPONENT,
        LIBRARY,
        LAYOUT,
        DRAWING;

        /** The name in JSON. */
        @JsonValue
        public String jsonName() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
