package dev.loopscope.service;

import dev.loopscope.Loopscope;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.service.http.Problem;
import dev.loopscope.service.lessons.Course;
import dev.loopscope.service.posted.ScenarioBody;
import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.info.License;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.ObjectSchema;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import io.swagger.v3.oas.models.servers.Server;
import io.swagger.v3.oas.models.tags.Tag;
import java.util.List;
import java.util.Objects;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The parts of the OpenAPI document that no single endpoint owns. */
@Configuration(proxyBeanMethods = false)
class ApiDocument {
    private static final String KEY = "apiKey";

    @Bean
    OpenAPI api(@Value("${server.servlet.context-path:/}") String contextPath) {
        String version = Loopscope.class.getPackage().getImplementationVersion();
        SecurityScheme key = new SecurityScheme()
                .type(SecurityScheme.Type.HTTP)
                .scheme("bearer")
                .description("One of loopscope.api-keys. Not needed where the operator has set none.");
        return new OpenAPI()
                .info(new Info()
                        .title("Loopscope")
                        .version(Objects.requireNonNullElse(version, "development"))
                        .description("Runs JavaScript on a simulated browser or Node event loop. "
                                + "Times are virtual milliseconds from the start of the page or program.")
                        .license(new License().name("Apache License 2.0").identifier("Apache-2.0")))
                // The main endpoint comes first.
                .addTagsItem(new Tag().name("Runs"))
                // A relative address stays right behind a proxy.
                .addServersItem(new Server().url(contextPath))
                .components(new Components().addSecuritySchemes(KEY, key))
                .addSecurityItem(new SecurityRequirement())
                .addSecurityItem(new SecurityRequirement().addList(KEY));
    }

    @Bean
    OperationCustomizer problemsAndScenarioBodies(Course course) {
        return (operation, handler) -> {
            MediaType problem = new MediaType().schema(new Schema<>().$ref("Problem"));
            operation
                    .getResponses()
                    .addApiResponse(
                            "default",
                            new ApiResponse()
                                    .description("A refusal. 429 and 503 come with Retry-After.")
                                    .content(new Content().addMediaType(Problem.MEDIA_TYPE, problem)));
            if (handler.hasMethodAnnotation(ScenarioBody.class)) {
                // Elsewhere the basics will do: the later lessons are about time, or take long to explore.
                boolean isRun = handler.getMethod().getName().equals("run");
                ScenarioBodyDocument.describe(operation, isRun ? course.lessons() : course.firstChapter());
            }
            return operation;
        };
    }

    @Bean
    OpenApiCustomizer sharedSchemas() {
        return api -> {
            Components components = api.getComponents();
            ModelConverters converters = ModelConverters.getInstance(true);
            converters.readAll(Problem.Body.class).forEach(components::addSchemas);
            converters.readAll(Scenario.class).forEach(components::addSchemas);
            Objects.requireNonNull(components.getSchemas().get("Scenario"))
                    .addProperty(
                            "id",
                            new StringSchema()
                                    .description("Start from this saved scenario. The other fields override it."
                                            + " An empty list or object overrides nothing, except in schedule."));
            describeLooseFields(components);
        };
    }

    /** What the records' types do not say, and a generated client needs to know. */
    private static void describeLooseFields(Components components) {
        // An empty list means something here. A client leaves a nullable one out, where it would send any other as [].
        for (String field : List.of("Scenario.schedule", "Submission.prediction", "Budget.exactConsole")) {
            property(components, field).addType("null");
        }
        for (String field : List.of("Route.body", "Input.body", "SocketMessage.data")) {
            property(components, field).types(null).type(null);
        }
        Schema<?> entry = new Schema<>()
                .addAllOfItem(new Schema<>().$ref("Result"))
                .addAllOfItem(new ObjectSchema()
                        .addProperty(
                                "problem",
                                new Schema<>()
                                        .$ref("Problem")
                                        .description("Why it was refused. It is then the only field.")));
        components.addSchemas("BatchResult", entry);
        property(components, "BatchResults.results").items(new Schema<>().$ref("BatchResult"));
    }

    private static Schema<?> property(Components components, String field) {
        int dot = field.indexOf('.');
        Schema<?> owner = Objects.requireNonNull(components.getSchemas().get(field.substring(0, dot)), field);
        return Objects.requireNonNull(owner.getProperties().get(field.substring(dot + 1)), field);
    }
}
