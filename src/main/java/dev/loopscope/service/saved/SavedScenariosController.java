package dev.loopscope.service.saved;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import dev.loopscope.result.Finding;
import dev.loopscope.scenario.InvalidScenarioException;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.service.access.Caller;
import dev.loopscope.service.http.Bodies;
import dev.loopscope.service.http.HeapShare;
import dev.loopscope.service.http.Replies;
import dev.loopscope.service.posted.KnownScenarios;
import dev.loopscope.service.posted.Posted;
import dev.loopscope.service.posted.ScenarioBody;
import dev.loopscope.service.posted.Scenarios;
import dev.loopscope.service.store.SavedPage;
import dev.loopscope.service.store.ScenarioStore;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/scenarios")
@Tag(name = "Saved scenarios")
class SavedScenariosController {
    private static final int MAX_PAGE_SIZE = 500;
    private static final String ID = "What saving it returned.";

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Saved(
            @JsonPropertyDescription("The hash of the scenario's content. It is no secret.")
            String id,

            @JsonPropertyDescription("Present if the file seems to have lost its newlines on the way.") @Nullable
            Finding warning) {}

    private final Scenarios scenarios;
    private final ScenarioStore store;
    private final KnownScenarios known;

    SavedScenariosController(Scenarios scenarios, ScenarioStore store, KnownScenarios known) {
        this.known = known;
        this.scenarios = scenarios;
        this.store = store;
    }

    @PostMapping(produces = MediaType.APPLICATION_JSON_VALUE)
    @ScenarioBody
    @Operation(summary = "Save a scenario", description = "Saving an equal one again gives the same id.")
    @ApiResponse(
            responseCode = "201",
            description = "Its id.",
            content = @Content(schema = @Schema(implementation = Saved.class)))
    void save(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Posted posted = scenarios.posted(request);
        String id = store.save(posted.scenario(), posted.jsonToSave(), Caller.of(request));
        // In one piece: a load balancer can retry on another replica only if none of the answer has left this one.
        response.setStatus(HttpStatus.CREATED.value());
        response.setHeader(HttpHeaders.LOCATION, request.getRequestURI() + "/" + id);
        Replies.json(response, new Saved(id, posted.warning()));
    }

    @GetMapping("/{id}")
    @Operation(summary = "Read a saved scenario")
    @ApiResponse(
            responseCode = "200",
            description = "The scenario, with the fields that it was saved with.",
            content = @Content(schema = @Schema(implementation = Scenario.class)))
    void read(
            @PathVariable @Parameter(description = ID) String id,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        Bodies.write(
                response,
                MediaType.APPLICATION_JSON_VALUE,
                known.read(id, HeapShare.of(request)).getBytes(UTF_8));
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Delete a saved scenario")
    void delete(@PathVariable @Parameter(description = ID) String id) {
        store.delete(id);
    }

    @GetMapping(produces = MediaType.APPLICATION_JSON_VALUE)
    @Operation(summary = "List the saved scenarios, newest first")
    SavedPage list(
            @RequestParam(defaultValue = "0") @Parameter(description = "The page, from 0.") int page,
            @RequestParam(defaultValue = "50") @Parameter(description = "Scenarios on a page, up to 500.") int size) {
        if (page < 0) {
            throw new InvalidScenarioException("page", "must be at least 0.");
        }
        if (size < 1 || size > MAX_PAGE_SIZE) {
            throw new InvalidScenarioException("size", "must be from 1 to " + MAX_PAGE_SIZE + ".");
        }
        return store.list(page, size);
    }
}
