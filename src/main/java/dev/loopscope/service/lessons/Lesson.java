package dev.loopscope.service.lessons;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.loopscope.scenario.Scenario;
import io.swagger.v3.oas.annotations.media.Schema;
import tools.jackson.databind.JsonNode;

/** A built-in lesson. Its scenario is kept as JSON, so that it shows only the fields that the lesson sets. */
public record Lesson(
        @JsonUnwrapped Summary summary,

        @JsonPropertyDescription("Post it to /api/v1/runs as it is.") @Schema(implementation = Scenario.class)
        JsonNode scenario) {

    /** A lesson in the table of contents. */
    @Schema(name = "LessonSummary")
    public record Summary(
            @JsonPropertyDescription("Its name in addresses, and in the meters' lesson tag.")
            String name,

            @JsonPropertyDescription("Its heading.") String title,

            @JsonPropertyDescription("The heading of its part of the course.")
            String chapter,

            @JsonPropertyDescription("What it shows, in plain text.")
            String explanation) {}
}
