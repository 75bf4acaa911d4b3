package dev.loopscope.service.posted;

import dev.loopscope.result.Finding;
import dev.loopscope.scenario.Scenario;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A scenario as it arrived.
 *
 * @param json only the fields that were given, by the body, the query and the saved scenario that it starts from
 * @param warning about the way it was sent, which no run could know
 */
public record Posted(
        Scenario scenario, JsonNode json, @Nullable Finding warning) {}
