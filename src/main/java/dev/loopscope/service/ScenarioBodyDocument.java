package dev.loopscope.service;

import dev.loopscope.scenario.Scenario;
import dev.loopscope.service.posted.QueryFields;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.examples.Example;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.QueryParameter;
import io.swagger.v3.oas.models.parameters.RequestBody;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** How the OpenAPI document shows a body that is a scenario or a bare file. Every example runs as it is. */
final class ScenarioBodyDocument {
    private static final String ORDER = """
            setTimeout(() => console.log('timeout'));
            Promise.resolve().then(() => console.log('promise'));
            console.log('script');
            """;

    private static final String SLOW_CLICK = """
            document.querySelector('#save').addEventListener('click', (event) => {
              loopscope.work(240, 'validate');
              event.target.textContent = 'Saved';
            });
            """;

    private static final String STARVATION = """
            setTimeout(() => console.log('never'));
            function spin() { queueMicrotask(spin); }
            spin();
            """;

    private static final String NODE = """
            setImmediate(() => console.log('immediate'));
            Promise.resolve().then(() => console.log('promise'));
            process.nextTick(() => console.log('tick'));
            """;

    private static final String PAGE = """
            <p id="out">Hello</p>
            <script>requestAnimationFrame(() => console.log(document.querySelector('#out').textContent))</script>
            """;

    private ScenarioBodyDocument() {}

    static void describe(Operation operation) {
        Map<String, Object> click = new TreeMap<>(Map.of("atMs", 100, "type", "click", "target", "#save"));
        Map<String, Object> slowClick =
                Map.of("html", "<button id=save>Save</button>", "script", SLOW_CLICK, "inputs", List.of(click));
        MediaType json = new MediaType()
                .schema(new Schema<>().$ref(Scenario.class.getSimpleName()))
                .addExamples("order", example("Tasks and microtasks", Map.of("script", ORDER)))
                .addExamples("click", example("A slow click and its INP", slowClick))
                .addExamples("starvation", example("A frozen page", Map.of("script", STARVATION)))
                .addExamples("node", example("Node's queues", Map.of("runtime", "node", "script", NODE)));
        Content content = new Content()
                .addMediaType("application/json", json)
                .addMediaType("text/javascript", file(ORDER))
                .addMediaType(
                        "text/typescript",
                        file("const delayMs: number = 5;\nsetTimeout(() => console.log(delayMs), delayMs);\n"))
                .addMediaType("text/html", file(PAGE));
        operation.requestBody(new RequestBody()
                .required(true)
                .description("A scenario, or a bare file with its scalar fields in the query.")
                .content(content));
        operation.addParametersItem(parameter(QueryFields.CLICK, "A CSS selector to click, at 500 ms."));
        operation.addParametersItem(parameter("runtime", "browser or node. Every other scalar field works here too."));
        operation.addParametersItem(parameter("trace", "none, jobs, calls or statements."));
    }

    private static Example example(String summary, Map<String, Object> scenario) {
        return new Example().summary(summary).value(new TreeMap<>(scenario));
    }

    private static MediaType file(String text) {
        return new MediaType().schema(new StringSchema()).example(text);
    }

    private static QueryParameter parameter(String name, String description) {
        QueryParameter parameter = new QueryParameter();
        parameter.name(name).description(description).schema(new StringSchema());
        return parameter;
    }
}
