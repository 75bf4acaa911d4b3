package dev.loopscope.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URL;
import org.junit.jupiter.api.Test;

class GraalVersionTest {
    @Test
    void findsTheVersionOfGraalJsItself() {
        URL graalJs = getClass().getResource("/com/oracle/truffle/js/runtime/JSContext.class");
        assertThat(graalJs).asString().contains("js-language-" + GraalVersion.installed() + ".jar");
    }

    @Test
    void anotherVersionIsRefusedWithBothNumbers() {
        assertThatThrownBy(() -> GraalVersion.check("25.0.40"))
                .hasMessageContainingAll("25.0.4 ", "the class path has 25.0.40.", "org.graalvm");
        assertThatThrownBy(() -> GraalVersion.check(null)).hasMessageContaining("the class path has no META-INF");
    }
}
