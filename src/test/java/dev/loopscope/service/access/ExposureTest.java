package dev.loopscope.service.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.StandardEnvironment;

class ExposureTest {
    @Test
    void loopbackNeedsNoSetUp() {
        assertThat(exposure("127.0.0.1", List.of(), false).isLoopbackOnly()).isTrue();
        assertThat(exposure("::1", List.of(), false).isLoopbackOnly()).isTrue();
    }

    @Test
    void anyOtherAddressNeedsAKeyOrAnExplicitChoice() {
        assertThatThrownBy(() -> exposure("0.0.0.0", List.of(), false)).hasMessageContaining("loopscope.api-keys");
        assertThatThrownBy(() -> exposure("0.0.0.0", List.of(" "), false)).hasMessageContaining("loopscope.api-keys");
        assertThatThrownBy(() -> exposure("", List.of(), false)).hasMessageContaining("loopscope.api-keys");
        assertThat(exposure("0.0.0.0", List.of("key"), false).isLoopbackOnly()).isFalse();
        assertThat(exposure("0.0.0.0", List.of(), true).isLoopbackOnly()).isFalse();
    }

    private static Exposure exposure(String address, List<String> keys, boolean publicUse) {
        StandardEnvironment environment = new StandardEnvironment();
        environment.getPropertySources().addFirst(new MapPropertySource("test", Map.of("server.address", address)));
        AccessProperties.RateLimit rateLimit = new AccessProperties.RateLimit(null, 1);
        return new Exposure(environment, new AccessProperties(keys, publicUse, List.of(), List.of(), rateLimit));
    }
}
