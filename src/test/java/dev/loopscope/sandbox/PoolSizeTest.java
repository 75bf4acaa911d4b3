package dev.loopscope.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class PoolSizeTest {
    @Test
    void givesUpWorkersThenHeapThenTheCompiler() {
        assertThat(PoolSize.of(64, 65_536)).isEqualTo(new PoolSize(4, 2, 2, true, 512));
        assertThat(PoolSize.of(2, 65_536)).isEqualTo(new PoolSize(2, 1, 1, true, 512));
        assertThat(PoolSize.of(1, 65_536)).isEqualTo(new PoolSize(1, 1, 1, true, 512));
        assertThat(PoolSize.of(8, 4_096)).isEqualTo(new PoolSize(2, 1, 1, true, 512));
        assertThat(PoolSize.of(8, 2_048)).isEqualTo(new PoolSize(1, 1, 1, true, 259));
        assertThat(PoolSize.of(8, 1_536)).isEqualTo(new PoolSize(1, 1, 0, true, 329));
        assertThat(PoolSize.of(8, 1_024)).isEqualTo(new PoolSize(1, 1, 0, false, 200));
    }

    @Test
    void theHeapsNeverTakeMoreThanTwoThirdsOfTheMemory() {
        for (int memoryMb = PoolSize.MIN_MEMORY_MB; memoryMb < 10_000; memoryMb++) {
            PoolSize size = PoolSize.of(4, memoryMb);
            int workers = size.quickWorkers() + size.mediumWorkers() + size.slowWorkers();

            assertThat(workers * size.heapMb()).isLessThan(memoryMb * 2 / 3);
        }
    }

    @Test
    void refusesTooLittleMemoryAndNamesTheMinimum() {
        PoolSize.checkMemory(1_024);

        assertThatThrownBy(() -> PoolSize.checkMemory(512)).hasMessageContainingAll("1 GB", "512 MB");
    }
}
