package dev.loopscope.service.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.rig.Http;
import dev.loopscope.rig.TestService;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ExamplesTest {
    @AutoClose
    private final Http http = TestService.usual().connect();

    @Test
    void listsTheCourseInOrder() {
        JsonNode examples = http.get("/api/v1/examples").json().get("examples");

        assertThat(examples.findValuesAsString("name"))
                .isEqualTo(Course.names())
                .doesNotHaveDuplicates();
        assertThat(examples).allSatisfy(example -> assertThat(example.propertyNames())
                .containsExactly("name", "title", "chapter", "explanation"));
    }

    @Test
    void aLessonsScenarioRunsAsItIsAndIsCountedUnderItsName() {
        JsonNode lesson = http.get("/api/v1/examples/tasks-and-microtasks").json();

        assertThat(lesson.propertyNames()).containsExactly("name", "title", "chapter", "explanation", "scenario");
        assertThat(http.post("/api/v1/runs", lesson.get("scenario").toString()).console())
                .startsWith("script starts");
        assertThat(http.get("/actuator/prometheus").body()).contains("lesson=\"tasks-and-microtasks\"");
    }

    @Test
    void aMisspeltNameGetsTheNearestOne() {
        Http.Answer answer = http.get("/api/v1/examples/call-stak");

        assertThat(answer.status()).isEqualTo(404);
        assertThat(answer.text("/detail")).endsWith("Did you mean \"call-stack\"?");
    }

    @Test
    void theApiDocumentOffersEveryLessonAsARun() {
        JsonNode api = http.get("/v3/api-docs").json();
        JsonNode examples = api.at("/paths/~1api~1v1~1runs/post/requestBody/content/application~1json/examples");

        assertThat(examples.propertyNames()).containsExactlyElementsOf(Course.names());
        assertThat(examples.at("/call-stack/value"))
                .isEqualTo(http.get("/api/v1/examples/call-stack").json().get("scenario"));
        assertThat(api.at("/components/schemas/Lesson/properties").propertyNames())
                .containsExactlyInAnyOrder("name", "title", "chapter", "explanation", "scenario");
    }
}
