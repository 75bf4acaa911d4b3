package dev.loopscope.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.rig.Http;
import dev.loopscope.rig.TestService;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Generated clients send [] and {} for what their user never set. */
class UnsetFieldsTest {
    @AutoClose
    private final Http http = TestService.usual().connect();

    @Test
    void anEmptyFieldKeepsTheSavedOne() {
        String id = http.post("/api/v1/scenarios?click=a", "<a onclick='console.log(1)'>a</a>")
                .text("/id");
        String body = """
                {"id": "%s", "files": {}, "network": {}, "inputs": [], "tabs": [], "disable": [], "schedule": [], "device": {}}""";

        assertThat(http.post("/api/v1/runs", body.formatted(id)).console()).containsExactly("1");
        http.delete("/api/v1/scenarios/" + id);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "prediction": [], "budget": {"forbid": [], "console": [], "page": {}, "sameAs": {}} | pass
            "prediction": ["1"], "budget": {}                                                   | correct
            "prediction": []                                                                    | wrong
            "budget": {"exactConsole": []}                                                      | fail
            """)
    void anEmptyFieldIsUnsetUnlessItMeansSomething(String fields, String verdict) {
        assertThat(http.post("/api/v1/gradings", "{\"scenario\": {\"script\": \"console.log(1)\"}, " + fields + "}")
                        .text("/verdict"))
                .isEqualTo(verdict);
    }
}
