package dev.loopscope.simulation;

import static dev.loopscope.simulation.Simulations.lines;
import static dev.loopscope.simulation.Simulations.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.loopscope.result.ErrorKind;
import dev.loopscope.result.Finding;
import dev.loopscope.result.Location;
import dev.loopscope.result.Outcome;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.result.TracedJob;
import dev.loopscope.result.UncaughtError;
import dev.loopscope.scenario.Device;
import dev.loopscope.scenario.Limits;
import dev.loopscope.scenario.Scenario;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunTest {
    private static Result limited(String script, Limits limits) {
        return run(Scenario.builder().script(script).limits(limits).build());
    }

    @Test
    void tracesEachJobWithItsKindLineAndCause() {
        Result result = run("""
                async function load() {
                  await null;
                }
                setTimeout(function later() {
                  Promise.reject(1)
                    .then(() => {})
                    .catch(function recover() {});
                }, 5);
                load();
                queueMicrotask(() => {});
                """);

        assertThat(result.trace().jobs())
                .extracting(TracedJob::id, TracedJob::kind, TracedJob::label, TracedJob::queuedBy, job -> job.location()
                        .line())
                .containsExactly(
                        tuple(1, "script", "main.js", null, 1),
                        tuple(2, "await", "load", 1, 2),
                        tuple(3, "queueMicrotask", "", 1, 10),
                        tuple(4, "timeout", "later", 1, 4),
                        tuple(5, "pass-through", "", 4, 6),
                        tuple(6, "catch", "recover", 5, 7));
        assertThat(result.trace().jobs().get(3).startMs()).isCloseTo(5, within(0.1));
    }

    @Test
    void dateAndIntlRunOnTheVirtualClock() {
        assertThat(lines("""
                setTimeout(() => console.log(new Date().toISOString(), Date.now(), Math.floor(performance.now()), new Intl.DateTimeFormat().format()), 1500);
                """)).containsExactly("2025-01-01T00:00:01.500Z 1735689601500 1500 1/1/2025");
    }

    @Test
    void theSeedAloneDecidesRandomNumbers() {
        Scenario scenario = Scenario.ofScript("console.log(Math.random())");

        assertThat(lines(run(scenario)))
                .isEqualTo(lines(run(scenario)))
                .isNotEqualTo(lines(run(scenario.toBuilder().seed(1).build())));
    }

    @Test
    void slowdownScalesWorkButNotWaiting() {
        Result result =
                run(Scenario.builder().device(new Device(4, 60)).script("""
                loopscope.work(20, 'filter');
                setTimeout(() => { const end = performance.now() + 100; while (performance.now() < end); }, 100);
                """).build());

        assertThat(result.longTasks())
                .extracting(task -> Math.round(task.durationMs()))
                .containsExactly(80L, 100L);
        assertThat(result.totalBlockingTimeMs()).isCloseTo(80, within(0.5));
    }

    @Test
    void setupIsFreeAndItsHelpersArePutDownToTheirCaller() {
        Result result = run(Scenario.builder()
                .setup("loopscope.work(500);\nfunction say(text) {\n\n  loopscope.work(60); console.log(text)\n}")
                .script("\nsay('hello')")
                .build());

        assertThat(result.longTasks()).singleElement().satisfies(task -> assertThat(task.durationMs())
                .isCloseTo(60, within(0.5)));
        assertThat(result.console().get(0).location()).isEqualTo(new Location("main.js", 2, 1));
    }

    @Test
    void aFullConsoleKeepsBothEnds() {
        Result result = limited("for (let i = 0; i < 100; i++) console.log(i)", new Limits(1_000_000, 100, 4, 100));

        assertThat(lines(result)).containsExactly("0", "1", "98", "99");
        assertThat(result.consoleOmitted()).isEqualTo(96);
    }

    @Test
    void aFullTraceFoldsRepeatsAndKeepsLongTasks() {
        Result result = limited("""
                for (let i = 0; i < 1000; i++) setTimeout(() => {});
                setTimeout(() => loopscope.work(70), 100);
                """, new Limits(1_000_000, 10_000, 10, 50));

        List<TracedJob> jobs = result.trace().jobs();
        assertThat(result.trace().truncated()).isTrue();
        assertThat(jobs)
                .hasSizeLessThanOrEqualTo(50)
                .extracting(TracedJob::id)
                .contains(result.longTasks().get(0).job());
        assertThat(jobs.stream()
                        .mapToLong(job -> job.repeats() == null ? 1 : job.repeats())
                        .sum())
                .isEqualTo(1002);
    }

    @Test
    void aLongChainOfAwaitsStillTakesOneJobEachAndLetsOthersIn() {
        Result result = run("""
                let turns = 0;
                (async () => {
                  for (; turns < 50000; turns++) {
                    if (turns === 40000) queueMicrotask(() => console.log('between', turns));
                    if ((await Promise.resolve(turns)) !== turns) console.log('wrong value');
                  }
                  await Promise.reject('rejected').catch(console.log);
                })();
                """);

        assertThat(lines(result)).containsExactly("between 40000", "rejected");
        assertThat(result.trace().jobs().stream()
                        .filter(job -> job.kind().equals("await"))
                        .mapToLong(job -> job.repeats() == null ? 1 : job.repeats())
                        .sum())
                .isEqualTo(50_001);
    }

    @Test
    void aStarvedRunNamesItsLoopAndWhatItKeptWaiting() {
        Result result = run("""
                let ready = false;
                setTimeout(function release() { ready = true });
                (async () => { while (!ready) await null })();
                """);

        assertThat(result.findings())
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .contains("main.js:3", "waits for `ready`", "`release` from main.js:2");
    }

    @Test
    void workSpreadOverManyTasksIsALimitAndNoEndlessLoop() {
        Result result = limited(
                "const a = []; setInterval(() => { for (let i = 0; i < 1000; i++) a[0] = i }, 1)",
                new Limits(100_000, 10_000, 10, 10));

        assertThat(result.outcome().status()).isEqualTo(Status.LIMIT_EXCEEDED);
        assertThat(result.outcome().message()).contains("limits.work");
        assertThat(result.findings()).extracting(Finding::rule).doesNotContain("endless-loop");
    }

    @Test
    void theJobLimitInsideACheckpointIsStarvation() {
        Result result = limited(
                "let n = 0; (function again() { n++; queueMicrotask(again) })()", new Limits(1_000_000, 1_000, 10, 10));

        assertThat(result.outcome().status()).isEqualTo(Status.STARVED);
        assertThat(result.outcome().proven()).isFalse();
    }

    @Test
    void theFirstUncaughtErrorLeadsTheOutcome() {
        Result result = run("\nsetTimeout(() => { throw new RangeError('late') });\nPromise.reject(new Error('lost'))");

        assertThat(result.errors())
                .extracting(UncaughtError::kind, UncaughtError::message, error -> error.location()
                        .line())
                .containsExactly(
                        tuple(ErrorKind.EXCEPTION, "RangeError: late", 2),
                        tuple(ErrorKind.UNHANDLED_REJECTION, "Error: lost", 3));
        assertThat(result.outcome().message()).startsWith("RangeError: late");
    }

    @Test
    void aSyntaxErrorHasALineAndAColumn() {
        Outcome outcome = run("console.log(1);\nlet x = ;").outcome();

        assertThat(outcome.status()).isEqualTo(Status.SYNTAX_ERROR);
        assertThat(outcome.location()).isEqualTo(new Location("main.js", 2, 9));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "function down() { depth++; down() } down()",
                "async function down() { depth++; await down() } await down()",
                "function* down() { depth++; yield* down() } down().next()"
            })
    void theStackEndsAtTheSameDepthEveryTime(String recursion) {
        String script = "let depth = 0; (async () => { try { " + recursion
                + " } catch (e) { console.log(e.name, depth > 9900 && depth <= 10000) } })()";

        assertThat(lines(script)).containsExactly("RangeError true");
    }

    @Test
    void aScheduleChoosesAmongRunnableQueues() {
        Scenario scenario = Scenario.ofScript("""
                onunhandledrejection = () => console.log('rejection');
                setTimeout(() => console.log('timer'));
                Promise.reject();
                """);

        assertThat(lines(run(scenario))).containsExactly("timer", "rejection");
        assertThat(Stream.of(List.of(1), List.of(0, 1), List.of(0, 0, 1), List.of(0, 0, 0, 1))
                        .map(schedule -> lines(
                                run(scenario.toBuilder().schedule(schedule).build()))))
                .contains(List.of("rejection", "timer"));
    }
}
