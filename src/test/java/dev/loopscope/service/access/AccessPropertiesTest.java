package dev.loopscope.service.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopscope.service.access.AccessProperties.RateLimit;
import java.util.List;
import org.junit.jupiter.api.Test;

class AccessPropertiesTest {
    private static AccessProperties allowing(String... addresses) {
        return new AccessProperties(List.of(), false, List.of(addresses), List.of(addresses), new RateLimit(0, 1));
    }

    @Test
    void takesAddressesAsABrowserShowsThem() {
        AccessProperties access = allowing("https://Course.example/js101", " http://lab.example:8443/", "");

        assertThat(access.allowedOrigins()).containsExactly("https://course.example", "http://lab.example:8443");
        assertThat(access.allowedHosts()).containsExactly("course.example", "lab.example");
        assertThat(allowing("lab.example:8443").allowedHosts()).containsExactly("lab.example");
    }

    @Test
    void refusesAWildcardThatWouldMatchNothing() {
        assertThatThrownBy(() -> allowing("*")).hasMessageContaining("List each site");
    }
}
