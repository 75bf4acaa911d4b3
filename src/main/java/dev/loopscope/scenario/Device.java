package dev.loopscope.scenario;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;

/** The simulated machine. */
public record Device(
        @JsonPropertyDescription("Scales computed work, not waits on the clock. 4 is a mid-range phone. Default 1.")
        double cpuSlowdown,

        @JsonPropertyDescription("The screen's frames a second. Default 60.")
        double refreshHz) {

    public static final Device DEFAULT = new Device(1, 60);
}
