package dev.loopscope.service.runs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.loopscope.FinishedRun;
import dev.loopscope.Loopscope;
import dev.loopscope.protocol.Json;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Result;
import dev.loopscope.service.access.Caller;
import dev.loopscope.service.http.Bodies;
import dev.loopscope.service.http.Formats;
import dev.loopscope.service.http.HeapShare;
import dev.loopscope.service.metrics.LoopscopeMeters;
import dev.loopscope.service.posted.Posted;
import dev.loopscope.service.posted.ScenarioBody;
import dev.loopscope.service.posted.Scenarios;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

/** Runs one scenario. The worker's JSON goes out as it came in, unless another form was asked for. */
@RestController
@Tag(name = "Runs")
@ApiResponse(
        responseCode = "200",
        description = "The result. A syntax error, a throw and a frozen page are results too.",
        content = {
            @Content(schema = @Schema(implementation = Result.class)),
            @Content(
                    mediaType = MediaType.TEXT_PLAIN_VALUE,
                    schema = @Schema(type = "string", description = "A terminal report.")),
            @Content(mediaType = BuiltInForms.SVG, schema = @Schema(type = "string", description = "A timeline."))
        })
class RunsController {
    private final Loopscope loopscope;
    private final Scenarios scenarios;
    private final List<ResultForm> forms;
    private final LoopscopeMeters meters;

    RunsController(Loopscope loopscope, Scenarios scenarios, ObjectProvider<ResultForm> forms, LoopscopeMeters meters) {
        this.loopscope = loopscope;
        this.scenarios = scenarios;
        this.forms = forms.orderedStream().toList();
        this.meters = meters;
    }

    @PostMapping("/api/v1/runs")
    @ScenarioBody
    @Operation(summary = "Run a scenario", description = "Stores nothing. The same scenario gives the same bytes.")
    @FormatParameter
    void run(HttpServletRequest request, HttpServletResponse response) throws IOException {
        answer(scenarios.posted(request), request, response);
    }

    @GetMapping("/api/v1/scenarios/{id}/run")
    @Operation(summary = "Run a saved scenario")
    @FormatParameter
    void runSaved(
            @PathVariable @Parameter(description = "What saving it returned.") String id,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        response.addHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT);
        answer(scenarios.saved(id, request), request, response);
    }

    private void answer(Posted posted, HttpServletRequest request, HttpServletResponse response) throws IOException {
        ResultForm form = Formats.wanted(request, forms);
        FinishedRun run =
                loopscope.submit(posted.scenario(), Caller.of(request).client()).await();
        byte[] json = run.json();
        Finding warning = posted.warning(run);
        if (warning != null) {
            meters.countFinding(posted.scenario(), warning.rule());
            json = HeapShare.of(request).convert(json, result -> withWarning(result, warning));
        }
        if (form == null) {
            Bodies.write(response, MediaType.APPLICATION_JSON_VALUE, json);
        } else {
            byte[] converted = HeapShare.of(request).convert(json, form::of);
            // A browser may open a form directly, and it is full of posted text.
            response.setHeader("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'");
            response.setHeader(HttpHeaders.CONTENT_DISPOSITION, form.contentDisposition());
            Bodies.write(response, new MediaType(form.mediaType(), UTF_8).toString(), converted);
        }
    }

    private static byte[] withWarning(byte[] json, Finding warning) {
        JsonNode result = Json.MAPPER.readTree(json);
        result.withArrayProperty("findings").insertPOJO(0, warning);
        return Json.MAPPER.writeValueAsBytes(result);
    }
}
