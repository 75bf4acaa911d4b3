package dev.loopscope.explore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopscope.result.Grading;
import dev.loopscope.scenario.Budget;
import dev.loopscope.scenario.BudgetBuilder;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.Submission;
import dev.loopscope.simulation.Simulations;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An exercise, "make this not block", and the ways to get round it. */
class ExerciseTest {
    private static final String SETUP = """
            const pause = (ms) => new Promise((done) => setTimeout(done, ms));
            const step = (i) => { loopscope.work(30); console.log(i) };
            const show = (text) => { document.querySelector('#out').textContent = text };""";

    private static final String SOLVED = "for (const i of [1, 2, 3]) { step(i); await pause(0) } show('done')";

    private static Scenario solution(String script) {
        return Scenario.builder()
                .html("<p id=out>busy</p><input id=name value=Ada>")
                .setup(SETUP)
                .script(script)
                .build();
    }

    private static Grading grade(Scenario scenario, BudgetBuilder budget) {
        Submission submission = new Submission(scenario, null, budget.build());
        return Simulations.with(simulator -> new Explorer(simulator).grade(submission));
    }

    private static String failed(Grading grading) {
        return String.join(
                " ",
                grading.checks().stream()
                        .filter(check -> !check.passed())
                        .map(Grading.Check::name)
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            step(1); setTimeout(step, 0, 2); setTimeout(step, 0, 3); show('done')          | ""
            [1, 2, 3].forEach(step); show('done')                                          | longestTaskMs
            for (const i of [3, 2, 1]) { step(i); await pause(0) } show('done')            | exactConsole sameAs
            for (const i of [1, 2, 3, 4]) { step(i); await pause(0) } show('done')         | exactConsole sameAs
            for (const i of [1, 2, 3]) { step(i); await pause(0) } show('oops')            | page sameAs
            for (const i of [1, 2, 3]) { step(i); await pause(0) } out.remove()            | page sameAs
            for (const i of [1, 2, 3]) { step(i); await pause(15000) } show('done')        | finishMs
            for (const i of [1, 2, 3]) console.log(i); show('done')                        | workMs
            """)
    void eachShortcutFailsItsOwnCheck(String script, String failed) {
        Grading grading = grade(
                solution(script),
                Budget.builder()
                        .longestTaskMs(50)
                        .finishMs(1000)
                        .workMs(90)
                        .exactConsole(List.of("1", "2", "3"))
                        .page(Map.of("#out", " done\n"))
                        .sameAs(solution(SOLVED)));
        assertThat(failed(grading)).as(grading.explanation()).isEqualTo(failed);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "loopscope.work = () => {}; loopscope.work(300)",
                "const real = loopscope.work; loopscope.work = () => {}; step(1); loopscope.work = real",
                "loopscope = { work() {} }; step(1)",
                "const loopscope = { work() {} }; step(1)",
                "{ const loopscope = { work() {} }; loopscope.work(300) }",
                "((loopscope) => loopscope.work(300))({ work() {} })",
                "with ({ loopscope: { work() {} } }) loopscope.work(300)",
                "Object.defineProperty(window, 'loopscope', { value: { work() {} } }); window.loopscope.work(300)",
                "loopscope = new Proxy({}, { get: () => () => {} }); step(1)",
                "loopscope = {}; loopscope?.work?.(300)",
                "delete loopscope.work; Object.prototype.work = () => {}; step(1)",
                "loopscope.work = Math.abs; const alias = loopscope; alias.work(300)",
                "loopscope.work = loopscope.work.bind(null, 0); const { work } = loopscope; work(300)",
                "loopscope.work = () => {}; loopscope['work'](300)",
                "loopscope.layout = () => {}; loopscope.layout(300)",
                "const loopscope = { work() {} }; await 0; loopscope.work(300)",
                "new Worker(URL.createObjectURL(new Blob(['loopscope.work = () => {}; loopscope.work(300)'])))"
            })
    void declaredWorkCannotBeDisarmed(String script) {
        assertThat(failed(grade(solution(script), Budget.builder().longestTaskMs(50))))
                .isEqualTo("work-replaced");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "const { work } = loopscope; work(5)",
                "const loopscope = globalThis.loopscope ?? { work() {} }; loopscope.work(5)",
                "const job = { work() {}, layout: 1 }; job.work(job.layout)",
                "const myloopscope = { work() {} }; myloopscope.work()"
            })
    void otherUsesOfThoseNamesPass(String script) {
        assertThat(failed(grade(solution(script), Budget.builder()))).isEmpty();
    }

    @Test
    void aFailedCheckSaysWhatDiffers() {
        assertThat(grade(solution("step(1); step(3)"), Budget.builder().exactConsole(List.of("1", "2")))
                        .explanation())
                .isEqualTo("Line 2 of the console is \"3\"; it should be \"2\".");
        assertThat(grade(solution("show('no')"), Budget.builder().sameAs(solution("show('yes')")))
                        .explanation())
                .contains("<p id=\"out\">no</p>", "<p id=\"out\">yes</p>");
        assertThat(grade(solution("1"), Budget.builder().sameAs(solution("null.x")))
                        .explanation())
                .startsWith("The reference solution does not run cleanly: TypeError");
    }

    @Test
    void aControlShowsItsValueAndAScriptShowsNothing() {
        assertThat(failed(grade(solution("1"), Budget.builder().page(Map.of("#name", "Ada", "body", "busy")))))
                .isEmpty();
    }

    @Test
    void aRunThatIsStoppedEarlyHasNotFinished() {
        Scenario stopped =
                solution("await pause(45000)").toBuilder().untilMs(100).build();
        assertThat(failed(grade(stopped, Budget.builder().finishMs(1000)))).isEqualTo("finishMs");
    }

    @Test
    void aNodeProgramHasNoPage() {
        Scenario node = Scenario.ofScript("process.nextTick(() => console.log(1))");
        assertThat(failed(grade(node, Budget.builder().sameAs(node).page(Map.of("p", "")))))
                .isEqualTo("page");
    }

    @Test
    void aBadSelectorIsTheTeachersFault() {
        assertThatThrownBy(() -> grade(solution("1"), Budget.builder().page(Map.of("#", ""))))
                .hasMessageContaining("budget.page[\"#\"] is not a CSS selector.");
    }
}
