package dev.loopscope.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Grading;
import dev.loopscope.result.Verdict;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.Submission;
import dev.loopscope.simulation.Simulations;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Predictions that list what a console shows: the lines of other threads, and uncaught errors. */
class WholeConsoleTest {
    private static Grading predict(String script, String worker, String prediction) {
        String log = "const log = (text) => console.log(text);\n";
        Scenario scenario = Scenario.builder()
                .script(log + script)
                .files(Map.of("w.js", log + worker))
                .build();
        Submission submission = new Submission(scenario, List.of(prediction), null);
        return Simulations.with(simulator -> new Explorer(simulator).grade(submission));
    }

    private static String outcomeOf(Grading grading) {
        return grading.verdict() == Verdict.WRONG
                ? grading.firstMismatch().rule() + " " + grading.firstMismatch().line()
                : grading.verdict() + (Boolean.TRUE.equals(grading.isDefault()) ? "" : ", unusual");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ask, answer             | correct
            ask, work, answer       | correct
            work, ask, answer       | not-yet-queued 1
            ask, answer, work       | not-yet-queued 2
            ask, work               | more-follows 3
            ask, work, work, answer | already-printed 3
            """)
    void aMessageOrdersTheLinesOfTwoThreads(String prediction, String outcome) {
        Grading grading = predict(
                "const w = new Worker('w.js'); w.onmessage = () => log('answer');"
                        + " setTimeout(() => { log('ask'); w.postMessage(0) }, 200)",
                "onmessage = () => { log('work'); postMessage(0) }",
                prediction);
        assertThat(outcomeOf(grading)).as(grading.explanation()).isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sent, got, late | possible
            got, sent, late | possible, unusual
            sent, late, got | not-yet-due 2
            """)
    void linesThatNoMessageOrdersMaySwapIfTheyAreNear(String prediction, String outcome) {
        Grading grading = predict(
                "const w = new Worker('w.js'); setTimeout(() => { w.postMessage(0); log('sent') }, 200);"
                        + " setTimeout(log, 900, 'late')",
                "onmessage = () => { loopscope.work(1); log('got') }",
                prediction);
        assertThat(outcomeOf(grading)).as(grading.explanation()).isEqualTo(outcome);
    }

    @Test
    void twoThreadsMayPrintTheSameLine() {
        assertThat(outcomeOf(predict("new Worker('w.js'); log('hi')", "log('hi'); log('bye')", "hi, hi, bye")))
                .isEqualTo("correct");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a, b, c                                                          | correct
            a, Uncaught Error: one, b, Uncaught (in promise) Error: two, c   | correct
            a, Error: one, b, Uncaught Error: two, c                         | correct
            Uncaught Error: one, a, b, c                                     | run-to-completion 1
            a, b, c, Uncaught Error: one                                     | order 4
            a, Uncaught Error: three, b, c                                   | never-printed 2
            """)
    void anUncaughtErrorMayBeListedInItsPlace(String prediction, String outcome) {
        Grading grading = predict(
                "setTimeout(async () => { log('b'); throw new Error('two') }, 100); setTimeout(log, 200, 'c');"
                        + " log('a'); throw new Error('one')",
                "",
                prediction);
        assertThat(outcomeOf(grading)).as(grading.explanation()).isEqualTo(outcome);
    }

    @Test
    void aMistakePointsAtItsConsoleEntry() {
        Grading grading = predict("log(''); log('a\\nb'); log('c'); log('d')", "", "a, b, d");
        assertThat(grading.firstMismatch().entry()).isEqualTo(2);
    }

    @Test
    void aTimerThatSetsItselfAgainWaitsForTheOneBefore() {
        Grading grading = predict(
                "let n = 0; (function tick() { setTimeout(() => { log(++n); if (n < 2) tick() }) })()", "", "2, 1");
        assertThat(grading.explanation()).endsWith("is not queued until the one before it runs.");
    }

    @ParameterizedTest
    @CsvSource({
        "nonsense, nonsense",
        "start zzz, zzz",
        "start,",
        "tar,",
        "bca,",
        "startdone,",
        "undefined,",
        "TypeError: zzz,"
    })
    void aWordIsStrangeOnlyIfTheProgramHasNoSourceForIt(String line, String strange) {
        Vocabulary vocabulary = new Vocabulary(Scenario.ofScript("log('start');\nlog('done')"));
        vocabulary.notePrinted("abc");
        assertThat(vocabulary.strangeWordIn(line)).isEqualTo(strange);
    }
}
