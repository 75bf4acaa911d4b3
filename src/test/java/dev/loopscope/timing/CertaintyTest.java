package dev.loopscope.timing;

import static dev.loopscope.simulation.Simulations.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.loopscope.result.Certainty;
import dev.loopscope.result.Inp;
import dev.loopscope.result.Result;
import dev.loopscope.scenario.Device;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.Scenario;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CertaintyTest {
    private static Inp inpOf(String script, double slowdown) {
        return run(Scenario.builder()
                        .html("<button>Go</button>")
                        .script(script)
                        .device(new Device(slowdown, 60))
                        .inputs(List.of(Input.click(600, "button")))
                        .build())
                .inp();
    }

    @Test
    void tellsModelledFromDeclaredAndWaitedTime() {
        Inp inp = inpOf("""
                onclick = () => {
                  loopscope.work(50);
                  for (const end = performance.now() + 70; performance.now() < end; );
                  for (let i = 0; i < 5e8; i++);
                }""", 2);
        Certainty parts = inp.certainty();

        assertThat(parts.declaredMs()).isEqualTo(100);
        assertThat(parts.waitedMs()).isBetween(70.0, 80.0);
        assertThat(parts.modelledMs())
                .isGreaterThan(100)
                .isCloseTo(inp.valueMs() - 100 - parts.waitedMs(), within(0.01));
        assertThat(parts.lowMs()).isBetween(170.0, inp.valueMs() - 30);
        assertThat(parts.highMs()).isGreaterThan(inp.valueMs() + 30);
    }

    @Test
    void countsOnlyThePartOfATaskThatTheInputWaitedFor() {
        Certainty parts = inpOf("setTimeout(() => loopscope.work(400), 500)", 1).certainty();

        assertThat(parts.declaredMs()).isCloseTo(300, within(1.0));
        assertThat(parts.highMs() - parts.lowMs()).isLessThan(8);
    }

    /** Chromium runs the frame within a millisecond or two of the click's task, wherever the refreshes fall. */
    @ParameterizedTest
    @ValueSource(ints = {0, 101, 105, 110})
    void aClickBehindMicrotasksDoesNotWaitForARefreshToo(int busyMs) {
        Inp inp = inpOf("""
                setTimeout(async () => {
                  while (performance.now() < 500 + %d) await loopscope.work(0.1);
                }, 500)""".formatted(busyMs), 1);

        assertThat(inp.presentationDelayMs()).isLessThan(10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Date.now()", "new Date()", "performance.now()"})
    void workThatNotesTheTimeIsNoWait(String time) {
        Certainty parts = inpOf("""
                onclick = () => {
                  const rows = [];
                  for (let i = 0; i < 200000; i++) rows.push({ name: 'row ' + i, created: %s });
                }""".formatted(time), 4).certainty();

        assertThat(parts.modelledMs()).isGreaterThan(100);
        assertThat(parts.waitedMs()).isLessThan(12);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Date", "performance"})
    void aSpinThatIsThenTimedIsAWait(String clock) {
        Certainty parts = inpOf("""
                onclick = () => {
                  const start = %1$s.now();
                  while (%1$s.now() - start < 200.5);
                  console.log(%1$s.now() - start, Date.now(), new Date());
                }""".formatted(clock), 1).certainty();

        assertThat(parts.modelledMs()).isLessThan(5);
    }

    @Test
    void declaredWorkBeforeAnInputDoesNotNarrowItsRange() {
        Certainty parts = inpOf("""
                setTimeout(() => {
                  loopscope.work(590);
                  for (let i = 0; i < 5e8; i++);
                })""", 1).certainty();

        assertThat(parts.declaredMs()).isLessThan(1);
        assertThat(parts.modelledMs()).isGreaterThan(50);
    }

    @Test
    void theRangeOfInpAllowsForAnotherInteractionBeingTheSlowest() {
        Result result = run(Scenario.builder()
                .html("<button id=a>A</button><button id=b>B</button>")
                .script("""
                        let took;
                        a.onclick = () => {
                          const start = performance.now();
                          for (let i = 0; i < 5e8; i++);
                          took = performance.now() - start;
                        };
                        b.onclick = () => loopscope.work(took + 20);""")
                .inputs(List.of(Input.click(500, "#a"), Input.click(2500, "#b")))
                .build());
        Certainty first = result.interactions().get(0).certainty();
        Certainty second = result.interactions().get(1).certainty();

        assertThat(result.inp().certainty().lowMs()).isEqualTo(second.lowMs());
        assertThat(result.inp().certainty().highMs()).isEqualTo(first.highMs()).isGreaterThan(second.highMs());
    }
}
