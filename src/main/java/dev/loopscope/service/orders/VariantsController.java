package dev.loopscope.service.orders;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import dev.loopscope.Loopscope;
import dev.loopscope.export.DiagnosisReport;
import dev.loopscope.intake.QueryFields;
import dev.loopscope.result.Comparison;
import dev.loopscope.result.Diagnosis;
import dev.loopscope.result.Sweep;
import dev.loopscope.sandbox.SandboxBusyException;
import dev.loopscope.scenario.Fields;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.ScenarioReader;
import dev.loopscope.scenario.SweepPlan;
import dev.loopscope.service.access.Caller;
import dev.loopscope.service.access.RateLimits;
import dev.loopscope.service.http.HeapShare;
import dev.loopscope.service.http.Replies;
import dev.loopscope.service.posted.Posted;
import dev.loopscope.service.posted.ScenarioBody;
import dev.loopscope.service.posted.Scenarios;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.enums.ParameterIn;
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
import java.util.concurrent.atomic.AtomicLong;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** Runs several versions of a scenario: those that a comparison gives, and those that a diagnosis or a sweep makes. */
@RestController
@Tag(name = "Runs")
class VariantsController {

    private static final int MAX_VARIANTS = 20;
    private static final int MOST_VARIANT_MB = 64;
    private static final int RUNS_OF_A_DIAGNOSIS = 4;

    private static final String TOO_LARGE = "give results that together are too large (loopscope.max-answers-size)."
            + " Compare fewer at a time, or have them print less.";

    private static final String EXAMPLE = """
            {"variants": {
              "at once": {"html": "<button id=go>Go</button>", "inputs": [{"type": "click", "target": "#go", "atMs": 100}],
                          "script": "go.onclick = () => loopscope.work(300)"},
              "in chunks": {"html": "<button id=go>Go</button>", "inputs": [{"type": "click", "target": "#go", "atMs": 100}],
                            "script": "go.onclick = async () => { for (let i = 0; i < 30; i++) { loopscope.work(10); await scheduler.yield() } }"}}}""";

    private static final String SWEEP = """
            {"scenario": {"html": "<button id=go>Go</button>", "inputs": [{"type": "click", "target": "#go", "atMs": 0}],
                          "script": "setTimeout(function hydrate() { loopscope.work(400) }, 100)"},
             "fromMs": 50, "toMs": 550, "steps": 6, "cpuSlowdowns": [1, 4]}""";

    record Variants(
            @JsonPropertyDescription("Name to scenario: up to 20.")
            Map<String, Scenario> variants) {}

    private final Loopscope loopscope;
    private final Scenarios scenarios;
    private final RateLimits rateLimits;

    VariantsController(Loopscope loopscope, Scenarios scenarios, RateLimits rateLimits) {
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
                            schema = @Schema(implementation = Variants.class),
                            examples = @ExampleObject(name = "chunking", value = EXAMPLE)))
    @ApiResponse(
            responseCode = "200",
            description = "The figures of each variant, and their ranking.",
            content = @Content(schema = @Schema(implementation = Comparison.class)))
    void compare(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Fields given =
                scenarios.request(request, Variants.class).get("variants").required();
        if (given.node().size() > MAX_VARIANTS) {
            throw given.fault("may hold at most " + MAX_VARIANTS + " scenarios.");
        }
        Caller caller = Caller.of(request);
        Map<String, Scenario> variants = readVariants(given, request);
        rateLimits.chargeScenarios(caller, variants.size());
        try {
            Replies.json(response, loopscope.compare(variants, caller.client()));
        } catch (SandboxBusyException e) {
            throw HeapShare.of(request).hasCrowdedItself() ? given.fault(TOO_LARGE) : e;
        }
    }

    /** It stops at the first variant too many, since each may fetch a large saved scenario. */
    private Map<String, Scenario> readVariants(Fields given, HttpServletRequest request) {
        AtomicLong textLength = new AtomicLong();
        return given.map(variant -> {
            Scenario scenario = scenarios.within(variant, request);
            if (textLength.addAndGet(scenario.textLength()) > MOST_VARIANT_MB << 20) {
                throw given.fault("hold over " + MOST_VARIANT_MB + " MB of files together. Compare fewer at a time.");
            }
            return scenario;
        });
    }

    @PostMapping("/api/v1/diagnoses")
    @ScenarioBody
    @Operation(
            summary = "Find what makes INP slow",
            description = "Runs the scenario again with each cause made free, to show what fixing it would gain.")
    @Parameter(
            name = QueryFields.FORMAT,
            in = ParameterIn.QUERY,
            description = "json, or text for a terminal report. Accept can ask for either.",
            schema =
                    @Schema(
                            type = "string",
                            allowableValues = {"json", "text"}))
    @ApiResponse(
            responseCode = "200",
            description = "The INP and its causes, the largest gain first.",
            content = {
                @Content(schema = @Schema(implementation = Diagnosis.class)),
                @Content(mediaType = MediaType.TEXT_PLAIN_VALUE, schema = @Schema(type = "string"))
            })
    void diagnose(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Posted posted = scenarios.posted(request);
        Caller caller = Caller.of(request);
        rateLimits.chargeScenarios(caller, RUNS_OF_A_DIAGNOSIS);
        Replies.jsonOrText(request, response, () -> diagnosed(posted, caller), DiagnosisReport::of);
    }

    private Diagnosis diagnosed(Posted posted, Caller caller) {
        Diagnosis diagnosis = loopscope.diagnose(posted.scenario(), caller.client());
        return diagnosis.withMessage(posted.withWarning(diagnosis.message()));
    }

    @PostMapping("/api/v1/sweeps")
    @Operation(
            summary = "Move an input across moments and devices",
            description = "Shows the INP of users who act while the page is busy, or on a slower device.")
    @RequestBody(
            required = true,
            content =
                    @Content(
                            schema = @Schema(implementation = SweepPlan.class),
                            examples = @ExampleObject(name = "hydration", value = SWEEP)))
    @ApiResponse(
            responseCode = "200",
            description = "Each run's INP, their 75th percentile, and the worst with what blocked it.",
            content = @Content(schema = @Schema(implementation = Sweep.class)))
    void sweep(HttpServletRequest request, HttpServletResponse response) throws IOException {
        SweepPlan plan = ScenarioReader.readSweep(
                scenarios.request(request, SweepPlan.class), scenario -> scenarios.within(scenario, request));
        Caller caller = Caller.of(request);
        rateLimits.chargeScenarios(caller, plan.steps() * plan.cpuSlowdowns().size());
        Replies.json(response, loopscope.sweep(plan, caller.client()));
    }
}
