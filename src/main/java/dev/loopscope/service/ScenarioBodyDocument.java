package dev.loopscope.service;

import dev.loopscope.intake.QueryFields;
import dev.loopscope.protocol.Json;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.service.lessons.Lesson;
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

/** How the OpenAPI document shows a body that is a scenario or a bare file. Every example runs as it is. */
final class ScenarioBodyDocument {
    private static final String ORDER = """
            setTimeout(() => console.log('timeout'));
            Promise.resolve().then(() => console.log('promise'));
            console.log('script');
            """;

    private static final String PAGE = """
            <p id="out">Hello</p>
            <script>requestAnimationFrame(() => console.log(document.querySelector('#out').textContent))</script>
            """;

    private ScenarioBodyDocument() {}

    static void describe(Operation operation, List<Lesson> lessons) {
        MediaType json = new MediaType().schema(new Schema<>().$ref(Scenario.class.getSimpleName()));
        lessons.forEach(lesson -> json.addExamples(lesson.summary().name(), example(lesson)));
        Content content = new Content()
                .addMediaType("application/json", json)
                .addMediaType("text/javascript", file(ORDER))
                .addMediaType(
                        "text/typescript",
                        file("const delayMs: number = 5;\nsetTimeout(() => console.log(delayMs), delayMs);\n"))
                .addMediaType("text/html", file(PAGE))
                .addMediaType("application/zip", new MediaType().schema(new StringSchema().format("binary")));
        operation.requestBody(new RequestBody()
                .required(true)
                .description("A scenario, or a zipped folder or a bare file with its scalar fields in the query.")
                .content(content));
        operation.addParametersItem(parameter(QueryFields.CLICK, "A CSS selector or text=Save to click, at 500 ms."));
        operation.addParametersItem(parameter(QueryFields.WAIT, "true makes the click wait for the page instead."));
        operation.addParametersItem(parameter(QueryFields.TYPE, "A target to type into, once the page is ready."));
        operation.addParametersItem(parameter(QueryFields.TEXT, "What to type there."));
        operation.addParametersItem(parameter("runtime", "browser or node. Every other scalar field works here too."));
        operation.addParametersItem(parameter("trace", "none, jobs, calls or statements."));
    }

    private static Example example(Lesson lesson) {
        return new Example()
                .summary(lesson.summary().title())
                .description(lesson.summary().explanation())
                // Swagger writes the document with another Jackson, which does not know our nodes.
                .value(Json.MAPPER.treeToValue(lesson.scenario(), Map.class));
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
