package dev.loopscope.service.http;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BodiesTest {
    @ParameterizedTest
    @CsvSource({"200, 6", "400, 12", "640, 20", "8000, 20"})
    void theDefaultLimitFitsTheHeap(long heapMb, long limitMb) {
        assertThat(Bodies.defaultMaxSize(heapMb << 20).toMegabytes()).isEqualTo(limitMb);
    }
}
