package dev.loopscope.service.orders;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import dev.loopscope.Loopscope;
import dev.loopscope.result.Comparison;
import dev.loopscope.sandbox.SandboxBusyException;
import dev.loopscope.scenario.Fields;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.service.access.Caller;
import dev.loopscope.service.access.RateLimits;
import dev.loopscope.service.http.HeapShare;
import dev.loopscope.service.posted.Scenarios;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Map;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** Runs several versions of a scenario, and sets their figures side by side. */
@RestController
@Tag(name = "Runs")
class ComparisonsController {

    private static final int MAX_VARIANTS = 20;

    private static final String TOO_LARGE = "give results that together are too large (loopscope.max-answers-size)."
            + " Compare fewer at a time, or have them print less.";

    private static final String EXAMPLE = """
            {"variants": {
              "at once": {"html": "<button id=go>Go</button>", "inputs": [{"type": "click", "target": "#go", "atMs": 100}],
                          "script": "go.onclick = () => loopscope.work(300)"},
              "in chunks": {"html": "<button id=go>Go</button>", "inputs": [{"type": "click", "target": "#go", "atMs": 100}],
                            "script": "go.onclick = async () => { for (let i = 0; i < 30; i++) { loopscope.work(10); await scheduler.yield() } }"}}}""";

    record Variants(
            @JsonPropertyDescription("Name to scenario: up to 20.")
            Map<String, Scenario> variants) {}

    private final Loopscope loopscope;
    private final Scenarios scenarios;
    private final RateLimits rateLimits;

    ComparisonsController(Loopscope loopscope, Scenarios scenarios, RateLimits rateLimits) {
        this.loopscope = loopscope;
        this.scenarios = scenarios;
        this.rateLimits = rateLimits;
    }

    @PostMapping("/api/v1/comparisons")
    @Operation(summary = "Compare variants", description = "INP, its phases, long tasks and finish time, side by side.")
    @RequestBody(
            required = true,
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON_VALUE,
                            schema = @Schema(implementation = Variants.class),
                            examples = @ExampleObject(name = "chunking", value = EXAMPLE)))
    @ApiResponse(
            responseCode = "200",
            description = "The figures of each variant, and their ranking.",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON_VALUE,
                            schema = @Schema(implementation = Comparison.class)))
    void compare(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Fields given =
                scenarios.request(request, Variants.class).get("variants").required();
        if (given.node().size() > MAX_VARIANTS) {
            throw given.fault("may hold at most " + MAX_VARIANTS + " scenarios.");
        }
        Caller caller = Caller.of(request);
        Map<String, Scenario> variants = given.map(scenario -> scenarios.within(scenario, request));
        rateLimits.chargeScenarios(caller, variants.size());
        try {
            OrdersController.answer(response, loopscope.compare(variants, caller.client()));
        } catch (SandboxBusyException e) {
            throw HeapShare.of(request).hasCrowdedItself() ? given.fault(TOO_LARGE) : e;
        }
    }
}
