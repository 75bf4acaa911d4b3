package dev.loopscope.browser.page.animation;

import static dev.loopscope.browser.page.input.Pages.run;
import static dev.loopscope.simulation.Simulations.lines;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Finding;
import dev.loopscope.result.JobQueue;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What Chromium's console cannot show. The recorded cases in {@code cases/animation} have the rest. */
class AnimationsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            opacity: 0   | 1s          | 3
            width: 10px  | 1s          | 61
            width: 10px  | 1s paused   | 1
            width: 10px  | 1s infinite | 2
            width: 10px  | 30s         | 3
            """)
    void asksForFramesOnlyWhereThePageMustDrawOrHear(String declaration, String timing, int frames) {
        Result result = run(
                "<style>p { width: 0; animation: a %s } @keyframes a { to { %s } }</style><p>x"
                        .formatted(timing, declaration),
                "");

        assertThat(result.outcome().status()).isEqualTo(Status.COMPLETED);
        assertThat(result.trace().jobs())
                .filteredOn(job -> job.queue() == JobQueue.RENDER)
                .hasSize(frames);
    }

    @Test
    void readingWhatOnlyAnAnimationChangedIsNoForcedLayout() {
        Result result = run("<p>row</p>".repeat(300), """
                const rows = [...document.querySelectorAll("p")];
                rows.forEach((row) => row.animate({ width: ["0px", "90px"] }, { duration: 20000, iterations: Infinity }));
                setTimeout(() => console.log(new Set(rows.map((row) => row.offsetWidth)).size, rows[0].offsetWidth), 10030);""");

        assertThat(lines(result)).containsExactly("1 45");
        assertThat(result.findings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            height | 0px         | auto | p.offsetHeight            | interpolation of sizes such as auto
            """)
    void reportsAValueThatItCannotInterpolateOnlyIfScriptReadsIt(
            String property, String from, String to, String read, String feature) {
        String page = "<p id=p style='interpolate-size: allow-keywords'>x";
        String script = "p.animate({ %s: ['%s', '%s'] }, 100);".formatted(property, from, to);

        assertThat(run(page, script).findings()).isEmpty();
        assertThat(run(page, script + "setTimeout(() => " + read + ", 50);").findings())
                .extracting(Finding::message)
                .singleElement()
                .asString()
                .contains(feature);
    }

    @Test
    void reportsAnAnimationThatScrollingDrives() {
        Result result =
                run("<style>p { animation: a linear; animation-timeline: scroll() } @keyframes a {}</style><p>x", "");

        assertThat(result.findings())
                .extracting(Finding::message)
                .singleElement()
                .asString()
                .contains("animation-timeline");
    }

    @Test
    void extremeTimesAndValuesEnd() {
        Result result = run("<p id=p>x", """
                const far = p.animate({ transform: ["scale(1e38)", "matrix(1e38, 1e38, 1, 1, 1, 1)"], width: ["0px", "9px"] },
                  { duration: 1e308, easing: "cubic-bezier(0, 1e30, 1, -1e30)" });
                far.currentTime = 1e307;
                p.animate(null, { duration: 1e-9, iterations: Infinity });
                p.animate({ left: "1px" }, { duration: 100 }).playbackRate = 1e-300;
                console.log(p.offsetHeight > 0, p.getAnimations().length);""");

        assertThat(lines(result)).containsExactly("true 3");
        assertThat(result.outcome().status()).isEqualTo(Status.COMPLETED);
    }
}
