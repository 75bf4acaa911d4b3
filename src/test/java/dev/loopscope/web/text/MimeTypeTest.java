package dev.loopscope.web.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MimeTypeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Text/HTML ; Charset=UTF-8      | text/html;charset=UTF-8
            a/b;x=1;x=2;y;z=               | a/b;x=1
            a/b;x="one;\\"two\\""junk;y="" | a/b;x="one;\\"two\\"";y=""
            a/b;x ="1";y="open             | a/b;y=open
            a /b                           | null
            json                           | null
            """)
    void parsesAndSerialises(String text, String expected) {
        assertThat(String.valueOf(MimeType.parse(text))).isEqualTo(expected);
    }

    @Test
    void groupsGoByTheEssenceAlone() {
        assertThat(MimeType.matches("application/problem+json", MimeType::isJson))
                .isTrue();
        assertThat(MimeType.matches("application/jsonp", MimeType::isJson)).isFalse();
        assertThat(MimeType.matches("text/plain;name=a.html", MimeType::isHtml)).isFalse();
        assertThat(MimeType.matches("text/javascript; charset=utf-8", MimeType::isJavaScript))
                .isTrue();
        assertThat(MimeType.isJavaScriptEssence("text/javascript; charset=utf-8"))
                .isFalse();
    }
}
