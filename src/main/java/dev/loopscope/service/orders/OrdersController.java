package dev.loopscope.service.orders;

import dev.loopscope.Loopscope;
import dev.loopscope.export.GradingReport;
import dev.loopscope.result.Exploration;
import dev.loopscope.result.Grading;
import dev.loopscope.scenario.ScenarioReader;
import dev.loopscope.scenario.Submission;
import dev.loopscope.service.access.Caller;
import dev.loopscope.service.http.Replies;
import dev.loopscope.service.metrics.LoopscopeMeters;
import dev.loopscope.service.posted.Posted;
import dev.loopscope.service.posted.ScenarioBody;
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
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** Lists a scenario's allowed orders, and grades a prediction or a performance exercise. */
@RestController
@Tag(name = "Orders and grades")
class OrdersController {

    private static final String PREDICTION = """
            {"scenario": {"script": "setTimeout(() => console.log('timer')); Promise.resolve().then(() => console.log('then')); console.log('sync')"},
             "prediction": ["sync", "timer", "then"]}""";

    private static final String BUDGET = """
            {"scenario": {"html": "<button id=save>Save</button>", "inputs": [{"type": "click", "target": "#save", "atMs": 100}],
                          "script": "save.onclick = () => { loopscope.work(300); console.log('saved') }"},
             "budget": {"inpMs": 200, "forbid": ["long-task"], "console": ["saved"]}}""";

    private final Loopscope loopscope;
    private final Scenarios scenarios;
    private final LoopscopeMeters meters;

    OrdersController(Loopscope loopscope, Scenarios scenarios, LoopscopeMeters meters) {
        this.loopscope = loopscope;
        this.scenarios = scenarios;
        this.meters = meters;
    }

    @PostMapping("/api/v1/explorations")
    @ScenarioBody
    @Operation(summary = "List every allowed order", description = "Each comes with a schedule that replays it.")
    @ApiResponse(
            responseCode = "200",
            description = "The orders, and whether the search was exhaustive.",
            content = @Content(schema = @Schema(implementation = Exploration.class)))
    void explore(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Posted posted = scenarios.posted(request);
        Exploration found =
                loopscope.explore(posted.scenario(), Caller.of(request).client());
        Replies.json(response, found.withMessage(posted.withWarning(found.message())));
    }

    @PostMapping("/api/v1/gradings")
    @Operation(
            summary = "Grade a predicted order, or a run against a budget",
            description = "An order that the standards allow is never marked wrong.")
    @RequestBody(
            required = true,
            content =
                    @Content(
                            schema = @Schema(implementation = Submission.class),
                            examples = {
                                @ExampleObject(name = "prediction", value = PREDICTION),
                                @ExampleObject(name = "budget", value = BUDGET)
                            }))
    @ApiResponse(
            responseCode = "200",
            description = "The verdict and its reason.",
            content = {
                @Content(schema = @Schema(implementation = Grading.class)),
                @Content(mediaType = MediaType.TEXT_PLAIN_VALUE, schema = @Schema(type = "string"))
            })
    void grade(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Submission submission = ScenarioReader.readSubmission(
                scenarios.request(request, Submission.class), scenario -> scenarios.within(scenario, request));
        Replies.jsonOrText(request, response, () -> graded(submission, request), GradingReport::of);
    }

    private Grading graded(Submission submission, HttpServletRequest request) {
        Grading grading = loopscope.grade(submission, Caller.of(request).client());
        meters.countGrading(submission.scenario(), grading.verdict());
        return grading;
    }
}
