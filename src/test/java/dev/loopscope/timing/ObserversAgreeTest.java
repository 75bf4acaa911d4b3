package dev.loopscope.timing;

import static dev.loopscope.browser.page.input.Pages.click;
import static dev.loopscope.browser.page.input.Pages.run;
import static dev.loopscope.simulation.Simulations.lines;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.loopscope.result.Inp;
import dev.loopscope.result.Result;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A page that works out its INP from {@code event} entries, by the rules of web-vitals, gets the report's figures. */
class ObserversAgreeTest {
    private static final String MEASURE = """
            const seen = [];
            new PerformanceObserver((list) => seen.push(...list.getEntries())).observe({ type: "event", durationThreshold: 16 });
            setTimeout(() => {
              const end = (entry) => entry.startTime + entry.duration;
              const worst = seen.filter((entry) => entry.interactionId).reduce((a, b) => (b.duration > a.duration ? b : a));
              const frame = seen.filter((entry) => Math.abs(end(entry) - end(worst)) <= 8);
              const start = Math.max(worst.startTime, Math.min(...frame.map((entry) => entry.processingStart)));
              const done = Math.min(end(worst), Math.max(...frame.map((entry) => entry.processingEnd)));
              [worst.duration, start - worst.startTime, done - start, end(worst) - done].forEach((ms) => console.log(ms));
            }, 9000);
            """;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void onRandomWorkAndTiming(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        String work =
                "setTimeout(() => busy(%d), 90); go.onclick = () => { busy(%d); requestAnimationFrame(() => busy(%d)); }; field.oninput = () => busy(%d);"
                        .formatted(random.ints(4, 20, 150).boxed().toArray());
        Result result = run(
                "<button id=go>Go</button><input id=field>",
                MEASURE + work,
                click(random.nextInt(50, 300), "#go"),
                "{'type': 'type', 'atMs': %d, 'target': '#field', 'text': 'abc'}".formatted(random.nextInt(300, 700)));

        Inp inp = result.inp();
        assertThat(lines(result).stream().mapToDouble(Double::parseDouble).toArray())
                .containsExactly(
                        new double[] {inp.valueMs(), inp.inputDelayMs(), inp.processingMs(), inp.presentationDelayMs()},
                        within(1e-6));
    }
}
