package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;

/** What a duration is made of, and so how far it can be trusted. The three parts add up to it. */
public record Certainty(
        @JsonPropertyDescription("Work whose time the cost model estimates.")
        double modelledMs,

        @JsonPropertyDescription("Work declared with loopscope.work or loopscope.layout.")
        double declaredMs,

        @JsonPropertyDescription("Waits: for a frame, for the screen, or in a spin on the clock.")
        double waitedMs,

        @JsonPropertyDescription("The least that a real run is likely to take, given the model's measured error.")
        double lowMs,

        @JsonPropertyDescription("The most that a real run is likely to take.")
        double highMs) {

    /** "a real run is likely to take 150 to 340 ms" */
    public String describe() {
        return "a real run is likely to take " + Math.round(lowMs) + " to " + Math.round(highMs) + " ms";
    }
}
