package dev.loopscope.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Grading;
import dev.loopscope.result.Verdict;
import dev.loopscope.scenario.Budget;
import dev.loopscope.scenario.FindingRule;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.Submission;
import dev.loopscope.simulation.Simulations;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GradingTest {

    private static final String LETTERS = "const [a, b, c, d] = [...'abcd'].map((name) => () => console.log(name));";

    private static final Scenario CLICK = Scenario.builder()
            .html("<button id=go>Go</button>")
            .inputs(List.of(Input.click(100, "#go")))
            .build();

    private static Grading grade(Submission submission) {
        return Simulations.with(simulator -> new Explorer(simulator).grade(submission));
    }

    private static Grading predict(String script, String... prediction) {
        return grade(
                new Submission(Scenario.builder().setup(LETTERS).script(script).build(), List.of(prediction), null));
    }

    @Test
    void tellsTheOnlyOrderFromOneOfSeveral() {
        assertThat(predict("setTimeout(a); queueMicrotask(b)", "b", "a").verdict())
                .isEqualTo(Verdict.CORRECT);

        Grading usual = predict("setTimeout(a); requestAnimationFrame(b)", "a", "b");
        Grading unusual = predict("setTimeout(a); requestAnimationFrame(b)", "b", "a");
        assertThat(List.of(usual, unusual)).extracting(Grading::verdict).containsOnly(Verdict.POSSIBLE);
        assertThat(List.of(usual, unusual)).extracting(Grading::isDefault).containsExactly(true, false);
        assertThat(unusual.explanation()).contains("a frame may fall anywhere");
    }

    @Test
    void aSlowClickThatUntilMsCutsOffFailsTheBudget() {
        Scenario scenario = CLICK.toBuilder()
                .script("let clicks = 0; go.onclick = () => loopscope.work(300 * clicks++)")
                .inputs(List.of(Input.click(100, "#go"), Input.click(900, "#go")))
                .untilMs(1000)
                .build();

        assertThat(grade(new Submission(
                                scenario, null, Budget.builder().inpMs(200).build()))
                        .explanation())
                .contains("reached untilMs", "at least 304 ms");
        assertThat(grade(new Submission(
                                scenario, null, Budget.builder().inpMs(400).build()))
                        .verdict())
                .isEqualTo(Verdict.PASS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{n:1}, b", "{ n: 1 } => b", "{n : 1} --> b"})
    void spacesAroundAColonAndTheKindOfArrowDoNotCount(String prediction) {
        assertThat(predict("console.log({n: 1}); b()", prediction).verdict()).isEqualTo(Verdict.CORRECT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a(); b()                                                             | b,a     | 1 | run-to-completion
            queueMicrotask(a); b()                                               | a,b     | 1 | run-to-completion
            setTimeout(a); b()                                                   | a,b     | 1 | run-to-completion
            c(); setTimeout(a); queueMicrotask(b)                                | c,a,b   | 2 | microtasks-first
            queueMicrotask(a); queueMicrotask(b)                                 | b,a     | 1 | queue-order
            queueMicrotask(() => { queueMicrotask(a); }); queueMicrotask(b)      | a,b     | 1 | queue-order
            setTimeout(a); setTimeout(b)                                         | b,a     | 1 | queue-order
            setTimeout(a, 50); setTimeout(b)                                     | a,b     | 1 | not-yet-due
            setTimeout(() => { setTimeout(a); b() })                             | a,b     | 1 | not-yet-queued
            requestIdleCallback(a); setTimeout(b)                                | a,b     | 1 | idle-last
            scheduler.postTask(a, {priority: 'background'}); scheduler.postTask(b) | a,b   | 1 | priority
            queueMicrotask(a); process.nextTick(b)                               | a,b     | 1 | ticks-first
            setTimeout(() => { setTimeout(a); setImmediate(b) })                 | a,b     | 1 | phase-order
            a(); b()                                                             | a       | 2 | more-follows
            a(); b()                                                             | a,b,b   | 3 | already-printed
            a(); b()                                                             | a,x     | 2 | never-printed
            setTimeout(a); setTimeout(b); scheduler.postTask(c)                  | c,b,a   | 2 | queue-order
            """)
    void namesTheFirstWrongLineAndItsRule(String script, String prediction, int line, String rule) {
        Grading grading = predict(script, prediction);
        assertThat(grading.verdict()).isEqualTo(Verdict.WRONG);
        assertThat(grading.firstMismatch().line()).isEqualTo(line);
        assertThat(grading.firstMismatch().rule()).as(grading.explanation()).isEqualTo(rule);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "start\nx, y\n2",
                "  start \r\n\r\n x,y\r\n2\r\n",
                "\uFEFFstart\u00A0\nx,  y\n2",
                "\"start\"\n'x, y'\n`2`",
                "“start”, “x, y”, “2”",
                "start, x, y, 2",
                "start,x,y,2,",
                "'start',\n'x, y',\n2",
                "[\"start\", \"x, y\", 2]",
                "[\n  'start',\n  'x, y',\n  '2'\n]",
                "1. start\n2. x, y\n3. 2",
                "start -> x, y -> 2",
                "start x, y 2"
            })
    void readsAPredictionHoweverItWasTyped(String typed) {
        Grading grading = predict("console.log('start'); console.log(); console.log('x, y\\n2')", typed);
        assertThat(grading.verdict()).as("%s", grading).isEqualTo(Verdict.CORRECT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            setImmediate(d)                                                          | POSSIBLE
            const { port1, port2 } = new MessageChannel(); port1.once('message', d); port2.postMessage(0) | POSSIBLE
            require('fs').stat('.', d)                                               | POSSIBLE
            setImmediate(d); for (const end = Date.now() + 10; Date.now() < end; );  | WRONG
            """)
    void aNodeTimerMayMissSeveralTurnsButOnlyQuickOnes(String nextTurn, Verdict verdict) {
        String script = "setTimeout(a); setTimeout(b); setImmediate(() => { c(); " + nextTurn + " })";
        assertThat(predict(script, "a", "c", "d", "b").verdict()).isEqualTo(verdict);
    }

    @Test
    void aPrintedArrayIsOneLine() {
        assertThat(predict("console.log([1, 'a'])", "[1, \"a\"]").verdict()).isEqualTo(Verdict.CORRECT);
    }

    @Test
    void findsOneOrderAmongMoreThanASearchCouldList() {
        String script = ExplorationTest.SIX_AGAINST_SIX.replace("i < 6", "i < 20");
        List<String> messagesFirst = Stream.of("m", "t")
                .flatMap(kind -> IntStream.range(0, 20).mapToObj(i -> kind + i))
                .collect(Collectors.toCollection(ArrayList::new));
        Grading allowed = predict(script, messagesFirst.toArray(String[]::new));
        assertThat(allowed.verdict()).isEqualTo(Verdict.POSSIBLE);
        assertThat(Simulations.run(Scenario.builder()
                                .script(script)
                                .schedule(allowed.schedule())
                                .build())
                        .mainTexts())
                .isEqualTo(messagesFirst);

        Collections.swap(messagesFirst, 37, 38);
        assertThat(predict(script, messagesFirst.toArray(String[]::new))
                        .firstMismatch()
                        .index())
                .isEqualTo(37);
    }

    @Test
    void isUndecidedWhenTheSearchRunsOut() {
        Scenario scenario = Scenario.ofScript(ExplorationTest.SILENT_RACES + "setTimeout(() => console.log('a'))");
        Submission submission = new Submission(scenario, List.of("b"), null);
        Grading grading = Simulations.with(simulator -> new Explorer(simulator, 5).grade(submission));
        assertThat(grading.verdict()).isEqualTo(Verdict.UNDECIDED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            go.onclick = () => { loopscope.work(20); console.log('done') }                 |
            go.onclick = () => { loopscope.work(45); console.log('done') }                 | longestTaskMs
            go.onclick = () => { loopscope.work(300); console.log('done') }                | inpMs longestTaskMs
            go.onclick = () => {}                                                          | console
            go.onclick = () => { console.log('done'); null.x }                             | no-errors
            go.onclick = () => { console.log('done'); while (true); }                      | finishes inpMs longestTaskMs forbid
            """)
    void aBudgetFailsOnEachThingThatItNames(String script, String failed) {
        Budget budget = Budget.builder()
                .inpMs(200)
                .longestTaskMs(40)
                .forbid(FindingRule.ENDLESS_LOOP)
                .console(List.of("done"))
                .build();
        Grading grading = grade(new Submission(CLICK.toBuilder().script(script).build(), null, budget));
        assertThat(grading.verdict()).isEqualTo(failed == null ? Verdict.PASS : Verdict.FAIL);
        assertThat(grading.checks())
                .filteredOn(check -> !check.passed())
                .extracting(Grading.Check::name)
                .containsExactly(failed == null ? new String[0] : failed.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            for (let i = 0; i < 5e8; i++); | 1.1 | true
            for (let i = 0; i < 5e8; i++); | 0.9 | true
            for (let i = 0; i < 5e8; i++); | 3   | false
            loopscope.work(200)            | 1.1 | false
            """)
    void aBudgetWithinTheModelsErrorSaysSo(String work, double share, boolean isClose) {
        Scenario scenario =
                CLICK.toBuilder().script("go.onclick = () => { " + work + " }").build();
        double ms = Simulations.run(scenario).inp().valueMs() * share;

        Grading grading = grade(new Submission(
                scenario, null, Budget.builder().inpMs(ms).longestTaskMs(ms).build()));

        assertThat(grading.verdict()).isEqualTo(share > 1 ? Verdict.PASS : Verdict.FAIL);
        assertThat(grading.checks())
                .filteredOn(check -> check.message().contains("too close to be sure"))
                .hasSize(isClose ? 2 : 0);
    }

    @Test
    void aRunThatSkipsItsSlowClickFailsAndSaysWhy() {
        Scenario renamed = CLICK.toBuilder()
                .html("<button id=go>Go</button><button id=store>Save</button>")
                .script("store.onclick = () => loopscope.work(900)")
                .inputs(List.of(Input.click(100, "#go"), Input.click(300, "#save")))
                .build();
        Grading grading =
                grade(new Submission(renamed, null, Budget.builder().inpMs(200).build()));
        assertThat(grading.verdict()).isEqualTo(Verdict.FAIL);
        assertThat(grading.faithful()).isFalse();
        assertThat(grading.explanation()).containsOnlyOnce("`#save` matches no element");
        assertThat(grading.checks())
                .filteredOn(check -> !check.passed())
                .extracting(Grading.Check::name)
                .containsExactly("faithful");
    }

    @Test
    void aFeatureTestFailsNoBudget() {
        Budget budget = Budget.builder().forbid(FindingRule.UNSUPPORTED_API).build();
        assertThat(grade(new Submission(Scenario.ofScript("typeof AudioContext"), null, budget))
                        .verdict())
                .isEqualTo(Verdict.PASS);
    }

    @Test
    void aPredictionIsNotWrongForWhatLoopscopeLacks() {
        Grading lacking = predict("a(); new AudioContext(); b()", "a", "b");
        assertThat(lacking.verdict()).isEqualTo(Verdict.UNDECIDED);
        assertThat(lacking.explanation()).contains("not faithful", "AudioContext");

        Grading unmocked = predict("fetch('/a').then(b); a()", "b", "a");
        assertThat(unmocked.verdict()).isEqualTo(Verdict.WRONG);
        assertThat(unmocked.faithful()).isFalse();
    }

    @Test
    void anInpBudgetNeedsAnInteraction() {
        Grading grading = grade(new Submission(
                Scenario.ofScript("1"), null, Budget.builder().inpMs(200).build()));
        assertThat(grading.verdict()).isEqualTo(Verdict.FAIL);
        assertThat(grading.explanation()).contains("no interaction");
    }
}
