package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;

/** How some times are spread, in milliseconds. Each is one of the times, by nearest rank. */
public record Percentiles(
        @JsonPropertyDescription("The median.") double p50Ms,
        @JsonPropertyDescription("The 95th percentile.") double p95Ms,
        @JsonPropertyDescription("The 99th percentile.") double p99Ms,
        @JsonPropertyDescription("The longest.") double maxMs) {}
