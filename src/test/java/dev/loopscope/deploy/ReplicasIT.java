package dev.loopscope.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.bench.Replicas;
import dev.loopscope.rig.Needs;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ReplicasIT {
    @Test
    void replicasBehindNginxShareSavedScenariosAndOutliveEachOther() throws Exception {
        Needs.programs("initdb", "postgres", "nginx");

        assertThat(Replicas.check(Duration.ofSeconds(2))).isTrue();
    }
}
