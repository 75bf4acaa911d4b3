package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The orders that the standards allow for a scenario. */
public record Exploration(
        @JsonPropertyDescription("True if the search was exhaustive and found one order.")
        boolean deterministic,

        @JsonPropertyDescription("True if every allowed order is listed.")
        boolean exhaustive,

        @JsonPropertyDescription(
                "True if the orders rest on the delays of mocked responses. Set anyResponseOrder to lift that.")
        boolean delaysAsGiven,

        @JsonPropertyDescription("The same in words. After a partial search it says what ended it.")
        String message,

        @JsonPropertyDescription("How many times the scenario was run.")
        int replays,

        @JsonPropertyDescription("Each distinct order, the usual one first.")
        List<Order> orders,

        @JsonPropertyDescription("False if one of its runs is not what the real engine would have done.")
        boolean faithful,

        @JsonPropertyDescription("Why that run is not faithful. Empty if all are.")
        List<Departure> departures) {

    /** The answer for a search that the sandbox had to end. */
    public static Exploration cutShort(String message) {
        return new Exploration(
                false,
                false,
                false,
                "The search was not exhaustive: it was stopped. " + message,
                0,
                List.of(),
                false,
                List.of(Departure.limit(null)));
    }

    /** The same answer in other words. */
    public Exploration withMessage(String other) {
        return new Exploration(deterministic, exhaustive, delaysAsGiven, other, replays, orders, faithful, departures);
    }

    /** One way in which a run may turn out. Two differ in their lines, errors, pages, status or exit code. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Order(
            @JsonPropertyDescription("The text of each console entry of the main thread.")
            List<String> console,

            @JsonPropertyDescription("The same for each other thread that printed, by its name.")
            Map<String, List<String>> threads,

            @JsonPropertyDescription("Uncaught exceptions and unhandled rejections, on any thread.")
            List<UncaughtError> errors,

            @JsonPropertyDescription(
                    "What the last paint of the first tab left, as markup without scripts. A long page is cut"
                            + " to the part where it leaves the usual order's. Absent if nothing was painted.")
            @Nullable
            String page,

            @JsonPropertyDescription("The same for each other tab that painted, by its thread's name.")
            Map<String, String> otherPages,

            @JsonPropertyDescription("Put it in the scenario's schedule field to replay this order.")
            List<Integer> schedule,

            @JsonPropertyDescription("Why it is allowed.") String because,

            @JsonPropertyDescription("How a run with this schedule ends.")
            Status status,

            @JsonPropertyDescription("The exit code of a Node program.") @Nullable
            Integer exitCode) {}
}
