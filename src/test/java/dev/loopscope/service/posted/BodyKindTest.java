package dev.loopscope.service.posted;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.http.MediaType;

class BodyKindTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "// saved today\r\n{ \"script\": \"1\" }",
                "{ /* why */ \"script\": \"1\" }",
                "{'script': '1'}",
                "{ script: \"1\" }",
                "[{\"seed\": 1, \"script\": \"1\"}]\r\n",
                "// two\n[{ script: '1' }, { script: '2' },\n]",
                "{}"
            })
    void whatWasMeantAsJsonIsReadAsJson(String body) {
        assertThat(BodyKind.of(MediaType.APPLICATION_FORM_URLENCODED, body)).isEqualTo(BodyKind.SCENARIO);
    }

    @Test
    void aScriptMayStartWithAnArrayOfObjects() {
        String body = "[{\"name\": \"a\"}].map(console.log)[0]";
        assertThat(BodyKind.of(MediaType.APPLICATION_FORM_URLENCODED, body)).isEqualTo(BodyKind.SCRIPT);
    }

    @Test
    void aScriptMayStartWithManyCommentsAndABlock() {
        String body = "// a\n/* b */".repeat(50_000) + "{ let a = 1 }";
        assertThat(BodyKind.of(MediaType.APPLICATION_FORM_URLENCODED, body)).isEqualTo(BodyKind.SCRIPT);
    }
}
