package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.List;

/** How a Node program served its {@code request} inputs, from the first request to the last answer. */
public record ServerStats(
        @JsonPropertyDescription("How many requests were sent.")
        int sent,

        @JsonPropertyDescription("How many got a whole answer.")
        int answered,

        @JsonPropertyDescription("The requests' durationMs.")
        Percentiles duration,

        @JsonPropertyDescription("The requests' waitMs.") Percentiles waiting,

        @JsonPropertyDescription(
                "How late a timer that repeats every 10 ms would have run: monitorEventLoopDelay's figures, less those 10 ms.")
        Percentiles loopDelay,

        @JsonPropertyDescription("The share of the time in which the loop was running a task, from 0 to 1.")
        double utilization,

        @JsonPropertyDescription("The requests by method and path, in the order that each was first sent.")
        List<RouteStats> routes) {

    /** The requests with one method and path, whatever their query. */
    public record RouteStats(
            @JsonPropertyDescription("The method and the path, as in GET /users.")
            String route,

            @JsonPropertyDescription("How many were sent.") int sent,

            @JsonPropertyDescription("How many got a whole answer.")
            int answered,

            @JsonPropertyDescription("Their durationMs.") Percentiles duration,
            @JsonPropertyDescription("Their waitMs.") Percentiles waiting,

            @JsonPropertyDescription("How long their tasks held the loop, in all.")
            double busyMs) {}
}
