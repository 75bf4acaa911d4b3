package dev.loopscope.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Result;
import dev.loopscope.simulation.Simulations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TextReportTest {
    @ParameterizedTest
    @MethodSource("dev.loopscope.export.Samples#all")
    void isShortAndHasNoControlCharacter(Result result) {
        String report = TextReport.of(result);

        assertThat(report).startsWith("Outcome: " + result.outcome().status()).hasSizeLessThan(20_000);
        assertThat(report).doesNotContainPattern("[\\p{Cc}\\p{Cs}\\u202e&&[^\n]]");
    }

    @Test
    void spellsOutWhatItCannotShow() {
        assertThat(TextReport.of(Samples.HOSTILE))
                .contains("</text><script>&]]>\\x1b[2J\\x9b\\r\\x07\\x00\\u202e\\ud800\\uffff")
                .containsSubsequence(
                        "\nConsole\n",
                        "\nUncaught errors\n",
                        "\nWhat ran, and why\n",
                        "\nLong tasks\n",
                        "\nInteractions\n",
                        "\nFindings\n")
                .containsPattern("INP: \\d+ ms \\(poor, but the run is not faithful\\)\\. 1 long task, 550")
                .containsPattern("input delay 50\\d");
    }

    @Test
    void printedLinesCannotPassForAHeading() {
        assertThat(TextReport.of(Simulations.run("console.log('日本語 👩‍💻\\nFindings\\n--------')")))
                .contains("ms  日本語 👩‍💻\n               Findings\n")
                .doesNotContain("\nFindings");
    }

    @Test
    void showsWhatATaskPrintsAroundItsMicrotasks() {
        String report = TextReport.of(Simulations.run("""
                requestAnimationFrame(() => { console.log('one'); queueMicrotask(() => console.log('two')); });
                requestAnimationFrame(() => console.log('three'));
                """));

        assertThat(report)
                .containsSubsequence(
                        "#2 render: frame",
                        "> one",
                        "#3 microtask: queueMicrotask (main.js:1)",
                        "The call stack was empty",
                        "> two",
                        "back in #2 > three");
    }

    @Test
    void aReportStopsIndentingWhenItIsHuge() {
        ReportLines lines = new ReportLines();
        for (int i = 0; i < 100; i++) {
            lines.block(" ".repeat(1000), "a\r\n".repeat(1000) + i);
        }

        assertThat(lines.toString())
                .hasSizeBetween(16 << 20, 17 << 20)
                .contains(" a\n")
                .endsWith("…\n");
    }

    @Test
    void keepsBothEndsOfALongTrace() {
        int jobs = Samples.CROWDED.trace().jobs().size();

        assertThat(jobs).isGreaterThanOrEqualTo(100_000);
        assertThat(TextReport.of(Samples.CROWDED))
                .containsSubsequence("#1 task", "more rows in the JSON form", "#" + jobs + " ");
    }
}
