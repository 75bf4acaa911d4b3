package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.List;

/** The console orders that the standards allow for a scenario. */
public record Exploration(
        @JsonPropertyDescription("True if the search was exhaustive and found one order.")
        boolean deterministic,

        @JsonPropertyDescription("True if every allowed order is listed.")
        boolean exhaustive,

        @JsonPropertyDescription("The same in words. After a partial search it says what ended it.")
        String message,

        @JsonPropertyDescription("How many times the scenario was run.")
        int replays,

        @JsonPropertyDescription("Each distinct order, the usual one first.")
        List<Order> orders) {

    /** The answer for a search that the sandbox had to end. */
    public static Exploration cutShort(String message) {
        return new Exploration(false, false, "The search was not exhaustive: it was stopped. " + message, 0, List.of());
    }

    /** One sequence of lines that the main thread may print. */
    public record Order(
            @JsonPropertyDescription("The text of each console entry of the main thread.")
            List<String> console,

            @JsonPropertyDescription("Put it in the scenario's schedule field to replay this order.")
            List<Integer> schedule,

            @JsonPropertyDescription("Why it is allowed.") String because,

            @JsonPropertyDescription("How a run with this schedule ends.")
            Status status) {}
}
