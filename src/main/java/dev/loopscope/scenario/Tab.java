package dev.loopscope.scenario;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import org.jspecify.annotations.Nullable;

/** One more page of the same origin. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Tab(
        @JsonPropertyDescription("When the tab opens, in milliseconds. Default 0.")
        double openAtMs,

        @JsonPropertyDescription("The tab's program, run as an inline script at the end of its page.") @Nullable
        String script,

        @JsonPropertyDescription("The tab's page, or a fragment of one.") @Nullable
        String html,

        @JsonPropertyDescription("True runs the script as an ES module. When absent, its syntax decides.") @Nullable
        Boolean module) {}
