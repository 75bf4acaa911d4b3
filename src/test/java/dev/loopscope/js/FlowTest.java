package dev.loopscope.js;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FlowTest {
    private final Flow.Key<String> first = new Flow.Key<>(String.class);
    private final Flow.Key<String> second = new Flow.Key<>(String.class);

    @Test
    void aRemovedKeyTakesNoRoom() {
        Flow removed = Flow.EMPTY.with(first, "a").with(second, "b").with(first, null);

        assertThat(removed.get(first)).isNull();
        assertThat(removed.get(second)).isEqualTo("b");
        assertThat(removed.with(first, null)).isSameAs(removed);
    }
}
