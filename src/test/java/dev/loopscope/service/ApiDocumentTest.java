package dev.loopscope.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.rig.Http;
import dev.loopscope.rig.Http.Answer;
import dev.loopscope.rig.TestService;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import tools.jackson.databind.JsonNode;

class ApiDocumentTest {
    @AutoClose
    private final Http http = TestService.usual().connect();

    private final JsonNode api = http.get("/v3/api-docs").json();

    @Test
    void describesEveryField() {
        List<String> undescribed = new ArrayList<>();
        api.at("/components/schemas")
                .forEachEntry((type, schema) -> schema.path("properties").forEachEntry((name, field) -> {
                    if (!field.has("description")) {
                        undescribed.add(type + "." + name);
                    }
                }));

        assertThat(api.at("/components/schemas/Scenario/properties").propertyNames())
                .contains("script", "id");
        assertThat(undescribed).isEmpty();
        assertThat(api.findValuesAsString("$ref"))
                .noneMatch(ref -> api.at(ref.substring(1)).isMissingNode());
    }

    @TestFactory
    Stream<DynamicTest> everyExampleRunsAsItIs() {
        Stream.Builder<DynamicTest> tests = Stream.builder();
        api.get("paths").forEachEntry((path, methods) -> methods.at("/post/requestBody/content")
                .forEachEntry((label, content) -> {
                    if (label.equals("application/zip")) {
                        // A document of text cannot show one. FoldersTest posts them.
                        return;
                    }
                    List<JsonNode> examples = new ArrayList<>(content.path("examples")
                            .valueStream()
                            .map(it -> it.get("value"))
                            .toList());
                    content.optional("example").ifPresent(examples::add);
                    tests.add(DynamicTest.dynamicTest(
                            path + " " + label,
                            () -> assertThat(examples).isNotEmpty().allSatisfy(example -> {
                                Answer answer = http.post(
                                        path,
                                        example.isString() ? example.asString() : example.toString(),
                                        "Content-Type: " + label);
                                assertThat(answer.status()).as(answer.body()).isIn(200, 201);
                                assertThat(answer.body())
                                        .doesNotContain("syntax-error", "\"problem\"", "\"errors\":[{");
                            })));
                }));
        return tests.build();
    }
}
