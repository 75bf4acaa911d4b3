package dev.loopscope.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.rig.TestService;
import dev.loopscope.scenario.Limits;
import dev.loopscope.scenario.Scenario;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RehearsalTest {
    /** Nobody reads a rehearsal's answer, so a fault in its script would only leave the compiler cold. */
    @ParameterizedTest
    @ValueSource(strings = {"rehearsal.js", "rehearsal-app.js"})
    @Tag("slow")
    void aScriptWorksUntilItIsStopped(String name) {
        Limits usual = Limits.DEFAULT;
        Limits little = new Limits(1_000_000, usual.jobs(), usual.consoleEntries(), usual.traceEntries());

        Result result = TestService.workers()
                .run(Scenario.builder()
                        .script(Rehearsal.script(name))
                        .limits(little)
                        .build());

        assertThat(result.errors()).isEmpty();
        assertThat(result.outcome().status()).isNotEqualTo(Status.COMPLETED);
        assertThat(result.outcome().message()).contains("work budget");
    }
}
