package dev.loopscope.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.rig.TestService;
import dev.loopscope.scenario.Limits;
import dev.loopscope.scenario.Scenario;
import org.junit.jupiter.api.Test;

class RehearsalTest {
    /** Nobody reads a rehearsal's answer, so a fault in its script would only leave the compiler cold. */
    @Test
    void theScriptWorksUntilItIsStopped() {
        Limits usual = Limits.DEFAULT;
        Limits little = new Limits(1_000_000, usual.jobs(), usual.consoleEntries(), usual.traceEntries());

        Result result = TestService.workers()
                .run(Scenario.builder()
                        .script(Rehearsal.script())
                        .limits(little)
                        .build());

        assertThat(result.errors()).isEmpty();
        assertThat(result.outcome().status()).isNotEqualTo(Status.COMPLETED);
        assertThat(result.outcome().message()).contains("work budget");
    }
}
