package dev.loopscope.service.runs;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import dev.loopscope.Loopscope;
import dev.loopscope.PendingRun;
import dev.loopscope.protocol.Json;
import dev.loopscope.result.Result;
import dev.loopscope.sandbox.Client;
import dev.loopscope.sandbox.SandboxBusyException;
import dev.loopscope.sandbox.SandboxSettings;
import dev.loopscope.scenario.Fields;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.service.access.Caller;
import dev.loopscope.service.access.RateLimits;
import dev.loopscope.service.http.HeapShare;
import dev.loopscope.service.http.Problems;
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
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/**
 * Runs many scenarios. Only a few are with the sandbox at a time and each result is written when its turn comes, so a
 * batch neither fills the queue nor piles up in memory.
 */
@RestController
@Tag(name = "Runs")
class BatchController {
    /** A short body can name one large folder a thousand times, and each run that waits holds its own copy. */
    private static final long MOST_TEXT_UNDER_WAY = 8 << 20;

    private static final String EXAMPLE = """
            {"scenarios": [{"script": "console.log(1)"}, {"runtime": "node", "script": "process.nextTick(() => console.log(2))"}]}""";

    record Batch(
            @JsonPropertyDescription("The scenarios to run: up to 1,000.")
            List<Scenario> scenarios) {}

    record BatchResults(
            @JsonPropertyDescription("For each scenario, in order: its result, or {problem} if it was refused.")
            List<Result> results) {}

    /** One scenario's place in the answer. */
    private record Entry(Supplier<byte[]> json, Runnable cancel, long textLength) {}

    private final Loopscope loopscope;
    private final Scenarios scenarios;
    private final Problems problems;
    private final RateLimits rateLimits;
    private final int maxSize;
    private final int ownWindow;
    private final int sharedWindow;
    private final AtomicInteger batchesUnderWay = new AtomicInteger();

    BatchController(
            Loopscope loopscope,
            Scenarios scenarios,
            Problems problems,
            RateLimits rateLimits,
            SandboxSettings settings,
            @Value("${loopscope.max-batch-size:1000}") int maxSize) {
        this.loopscope = loopscope;
        this.scenarios = scenarios;
        this.problems = problems;
        this.rateLimits = rateLimits;
        this.maxSize = maxSize;
        this.ownWindow = Math.min(4 * settings.quickWorkers(), settings.queueCapacity());
        this.sharedWindow = Math.min(48 * settings.quickWorkers(), settings.queueCapacity() / 4);
    }

    @PostMapping("/api/v1/runs/batch")
    @Operation(summary = "Run many scenarios", description = "A bad entry spoils no other.")
    @RequestBody(
            required = true,
            content =
                    @Content(
                            schema = @Schema(implementation = Batch.class),
                            examples = @ExampleObject(name = "two", value = EXAMPLE)))
    @ApiResponse(
            responseCode = "200",
            description = "The results, in the order of the scenarios.",
            content = @Content(schema = @Schema(implementation = BatchResults.class)))
    void runAll(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Fields given = scenarios.request(request, Batch.class).get("scenarios").required();
        if (given.node().size() > maxSize) {
            throw given.fault("may hold at most " + maxSize + " scenarios (loopscope.max-batch-size).");
        }
        List<Fields> entries = given.list(entry -> entry);
        Caller caller = Caller.of(request);
        rateLimits.chargeScenarios(caller, entries.size());
        response.setContentType(MediaType.APPLICATION_JSON_VALUE);
        OutputStream out = response.getOutputStream();
        out.write("{\"results\":[".getBytes(UTF_8));
        writeResults(entries.iterator(), request, out);
        out.write("]}".getBytes(UTF_8));
    }

    private void writeResults(Iterator<Fields> unstarted, HttpServletRequest request, OutputStream out)
            throws IOException {
        Queue<Entry> started = new ArrayDeque<>();
        int window = ownWindow;
        long startedText = 0;
        batchesUnderWay.incrementAndGet();
        try {
            while (unstarted.hasNext() || !started.isEmpty()) {
                while (unstarted.hasNext() && started.size() < window && startedText < MOST_TEXT_UNDER_WAY) {
                    Entry entry = start(unstarted.next(), request);
                    started.add(entry);
                    startedText += entry.textLength();
                }
                startedText -= started.element().textLength();
                byte[] json = finish(started.remove());
                out.write(json);
                HeapShare.of(request).release(json);
                // Submitting many at once keeps the workers busy, but large answers would pile up in memory.
                window = ownWindow + (json.length > HeapShare.FREE_BYTES ? 0 : sharedWindow / batchesUnderWay.get());
                if (unstarted.hasNext() || !started.isEmpty()) {
                    out.write(',');
                }
            }
        } finally {
            batchesUnderWay.decrementAndGet();
            started.forEach(entry -> entry.cancel().run());
        }
    }

    private Entry start(Fields given, HttpServletRequest request) {
        try {
            Scenario scenario = scenarios.within(given, request);
            PendingRun run = loopscope.submit(scenario, Caller.of(request).client());
            return new Entry(() -> await(run, scenario, request), run::cancel, scenario.textLength());
        } catch (RuntimeException e) {
            return new Entry(() -> problem(e), () -> {}, 0);
        }
    }

    /** An answer that was dropped because the batch's later answers filled the heap budget is run once more. */
    private byte[] await(PendingRun run, Scenario scenario, HttpServletRequest request) {
        try {
            return run.await().json();
        } catch (SandboxBusyException e) {
            if (!Client.NO_ROOM.equals(e.getMessage())) {
                throw e;
            }
            Client client = Caller.of(request).client();
            Client next =
                    new Client(client.id(), client.isOnePerson(), client.hasLeft(), HeapShare.of(request)::tryHoldNext);
            return loopscope.submit(scenario, next).await().json();
        }
    }

    private byte[] finish(Entry entry) {
        try {
            return entry.json().get();
        } catch (CancellationException e) {
            throw e;
        } catch (RuntimeException e) {
            return problem(e);
        }
    }

    private byte[] problem(RuntimeException failure) {
        return Json.MAPPER.writeValueAsBytes(
                Map.of("problem", problems.report(failure).body()));
    }
}
