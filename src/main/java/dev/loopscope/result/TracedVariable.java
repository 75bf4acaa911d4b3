package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;

/** A variable with one of the values that it had. */
public record TracedVariable(
        @JsonPropertyDescription("Its name.") String name,

        @JsonPropertyDescription("A short preview, made without running any script.")
        String value,

        @JsonPropertyDescription("local, closure or global.")
        String scope) {}
