package dev.loopscope.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;

/** One change that a frame showed. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Paint(
        @JsonPropertyDescription("The element, as a selector.")
        String target,

        @JsonPropertyDescription("What changed: text, children, an attribute or a style property.")
        String property,

        @JsonPropertyDescription("The value that was shown.")
        String value) {}
