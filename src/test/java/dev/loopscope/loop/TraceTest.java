package dev.loopscope.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.conformance.ConformanceCase;
import dev.loopscope.result.Result;
import dev.loopscope.result.StackFrame;
import dev.loopscope.result.Step;
import dev.loopscope.result.StepKind;
import dev.loopscope.result.TaskStats;
import dev.loopscope.result.Trace;
import dev.loopscope.result.TracedJob;
import dev.loopscope.result.TracedVariable;
import dev.loopscope.result.UnrunJob;
import dev.loopscope.scenario.Limits;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.TraceLevel;
import dev.loopscope.simulation.Simulations;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TraceTest {

    private static Result traced(TraceLevel level, String script) {
        return Simulations.run(Scenario.builder().script(script).trace(level).build());
    }

    /** Each step but for the starts and ends of jobs, as "kind line stack". */
    private static List<String> story(Trace trace) {
        List<String> story = new ArrayList<>();
        for (Step step : trace.steps()) {
            List<String> stack = new ArrayList<>();
            for (Integer at = step.frame();
                    at != null;
                    at = trace.frames().get(at).parent()) {
                stack.add(trace.frames().get(at).name());
            }
            if (!stack.isEmpty()) {
                story.add(step.kind() + " " + step.location().line() + " " + String.join("<", stack));
            }
        }
        return story;
    }

    private static List<String> variablesAtLine(Trace trace, int line) {
        return trace.steps().stream()
                .filter(step -> step.variables() != null && step.location().line() == line)
                .findFirst()
                .orElseThrow()
                .variables()
                .stream()
                .map(trace.variables()::get)
                .map(variable -> variable.scope() + " " + variable.name() + " = " + variable.value())
                .toList();
    }

    @Test
    void anAsyncFunctionIsOneCallThatIsResumed() {
        Trace trace = traced(TraceLevel.CALLS, """
                async function load() {
                  await null;
                }
                load();""").trace();
        assertThat(story(trace))
                .containsExactly(
                        "call 1 main.js",
                        "call 1 load<main.js",
                        "suspend 2 load<main.js",
                        "return 1 main.js",
                        "resume 2 load",
                        "return 2 load");
        assertThat(trace.frames().get(2).resumes()).isEqualTo(1);
    }

    @Test
    void resumingDoesNotStepThroughTheStatementsAroundTheAwait() {
        Trace trace = traced(TraceLevel.STATEMENTS, """
                (async function load() {
                  if (true) {
                    await null;
                    load.done = true;
                  }
                })();""").trace();
        assertThat(story(trace)).endsWith("resume 3 load", "statement 3 load", "statement 4 load", "return 4 load");
    }

    @Test
    void aModuleIsEnteredOnce() {
        Result result = Simulations.run(Scenario.builder()
                .script("const a = 1;\nconsole.log(a);")
                .module(true)
                .trace(TraceLevel.STATEMENTS)
                .build());
        assertThat(story(result.trace()))
                .containsExactly("call 1 main.js", "statement 1 main.js", "statement 2 main.js", "return 2 main.js");
        assertThat(variablesAtLine(result.trace(), 2)).containsExactly("local a = 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"runtime": "node", "script": "const n = 1;\\nconsole.log(n);"}                           | main.js    | local n = 1
            {"runtime": "node", "setup": "const s = 0", "script": "const n = 1;\\nconsole.log(n);"}   | main.js    | local n = 1
            {"script": "const n: number = 1;\\nconsole.log(n);"}                                      | main.js    | global n = 1
            {"html": "<p>Hi</p><script>const n = 1;\\nconsole.log(n);</script>"}                      | index.html | global n = 1
            """)
    void everyKindOfProgramShowsItsFileAndItsVariables(String scenario, String file, String variable) {
        Trace trace = Simulations.run(Scenario.fromJson(scenario).toBuilder()
                        .trace(TraceLevel.STATEMENTS)
                        .build())
                .trace();
        assertThat(story(trace))
                .containsExactly("call 1 " + file, "statement 1 " + file, "statement 2 " + file, "return 2 " + file);
        assertThat(variablesAtLine(trace, 2)).containsExactly(variable);
    }

    @Test
    void aReturnShowsWhatTheLastStatementChanged() {
        Trace trace = traced(TraceLevel.STATEMENTS, "let n = 0;\nfunction inc() { n++ }\ninc();")
                .trace();

        Step left = trace.steps().stream()
                .filter(step -> step.kind() == StepKind.RETURN)
                .findFirst()
                .orElseThrow();
        assertThat(left.variables())
                .map(trace.variables()::get)
                .containsExactly(new TracedVariable("n", "1", "global"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"browser", "node"})
    void aTopLevelAwaitShowsNoJobThatNobodyAskedFor(String runtime) {
        Trace trace = Simulations.run(Scenario.fromJson("{\"runtime\": \"" + runtime
                        + "\", \"script\": \"setTimeout(() => {}); await Promise.resolve()\"}"))
                .trace();

        assertThat(trace.unrun()).isEmpty();
        assertThat(trace.jobs())
                .extracting(TracedJob::kind)
                .contains("await", "module")
                .doesNotContain("then");
    }

    @Test
    void keepsTheSourceOfABlob() {
        Trace trace = traced(TraceLevel.CALLS, "new Worker(URL.createObjectURL(new Blob(['postMessage(1)'])))")
                .trace();

        assertThat(trace.sources()).hasSize(1).containsValue("postMessage(1)");
        assertThat(trace.frames())
                .anyMatch(frame -> trace.sources().containsKey(frame.location().file()));
    }

    @Test
    void variablesAreShownInnermostFirstWithoutRunningScript() {
        Result result = traced(TraceLevel.STATEMENTS, """
                const spy = { get secret() { console.log("ran"); }, list: [1, "two"], toString() { console.log("ran"); } };
                const trap = new Proxy({}, { ownKeys() { console.log("ran"); } });
                function outer(name) {
                  return () => {
                    const spied = new Map([[name, 1]]);
                    return spied;
                  };
                }
                outer("x")();""");
        assertThat(variablesAtLine(result.trace(), 6))
                .containsExactly(
                        "local spied = Map(1)",
                        "closure name = 'x'",
                        "global spy = { secret: (…), list: [1, 'two'], toString: ƒ toString }",
                        "global trap = Proxy");
        assertThat(result.console()).isEmpty();
    }

    @Test
    void aVariableMayShareItsNameWithAPropertyOfTheWindow() {
        Trace trace = traced(TraceLevel.STATEMENTS, "const name = 'Ada';\nlet stop = false;\nstop = true;")
                .trace();
        assertThat(variablesAtLine(trace, 3)).containsExactly("global name = 'Ada'", "global stop = false");
    }

    @Test
    void setupStaysHidden() {
        Trace trace = Simulations.run(Scenario.builder()
                        .setup("const data = [1]; function each(f) { for (const item of data) f(item); }")
                        .script("each(function show(item) {\n  return item;\n});")
                        .trace(TraceLevel.STATEMENTS)
                        .build())
                .trace();
        assertThat(trace.frames()).extracting(StackFrame::name).containsExactly("main.js", "show");
        assertThat(variablesAtLine(trace, 2)).containsExactly("local item = 1");
    }

    @Test
    void aLongLoopLeavesRoomForWhatFollowsIt() {
        Result result = traced(TraceLevel.STATEMENTS, """
                const list = [];
                for (let i = 0; i < 50000; i++) list.push(i);
                console.log("done");""");
        List<Step> steps = result.trace().steps();
        Step printing = steps.get(result.console().get(0).step() - 1);
        assertThat(printing.location().line()).isEqualTo(3);
        assertThat(printing.skipped()).isGreaterThan(100_000);
        assertThat(steps).hasSizeLessThan(1_000);
        assertThat(result.trace().truncated()).isTrue();
    }

    @Test
    void stepsAreBoundedByTheLimit() {
        Result result = Simulations.run(Scenario.builder()
                .script("let n = 0; (function again() { if (++n < 5000) setTimeout(again); })();")
                .trace(TraceLevel.STATEMENTS)
                .limits(new Limits(1_000_000, 100_000, 10, 100))
                .build());
        assertThat(result.trace().steps()).hasSize(100);
        assertThat(result.telemetry())
                .filteredOn(row -> row.label().equals("again"))
                .extracting(TaskStats::count)
                .containsExactly(4_999L);
    }

    @Test
    void jobsThatNeverRanAreListed() {
        Trace trace = Simulations.run(
                        Scenario.builder().script("""
                                const id = setTimeout(function cleared() {}, 50);
                                setTimeout(() => clearTimeout(id), 10);
                                setTimeout(function late() {}, 5000);""").untilMs(100).build())
                .trace();
        assertThat(trace.unrun()).extracting(UnrunJob::label).containsExactly("cleared", "late");
        assertThat(trace.unrun().get(0).cancelledAtMs()).isBetween(10.0, 11.0);
        assertThat(trace.unrun().get(1).cancelledAtMs()).isNull();
        assertThat(trace.unrun().get(1).dueAtMs()).isBetween(5000.0, 5001.0);
    }

    @Test
    void eachJobSaysWhyItRanNext() {
        Trace trace = Simulations.run("""
                requestAnimationFrame(() => {});
                setTimeout(() => {}, 100);
                setTimeout(() => {}, 20);
                queueMicrotask(() => queueMicrotask(() => loopscope.work(30)));""").trace();
        assertThat(trace.jobs())
                .extracting(TracedJob::why)
                .containsSubsequence(
                        "It is the first task of its thread.",
                        "The call stack was empty, and microtasks run before any other task.",
                        "A microtask queued it, and even those run before any other task.",
                        "It has the same priority as the waiting timeout, and joined the line first.",
                        "Its time came while the thread had nothing to do.");
    }

    @TestFactory
    Stream<DynamicTest> tracingChangesNeitherOrderNorTime() {
        return ConformanceCase.all().stream()
                .filter(given -> given.name().matches("(core|scheduler|node|races|page|contexts)/.*"))
                .map(given ->
                        DynamicTest.dynamicTest(given.name(), () -> assertThat(course(given, TraceLevel.STATEMENTS))
                                .isEqualTo(course(given, TraceLevel.JOBS))));
    }

    private static List<String> course(ConformanceCase given, TraceLevel level) {
        Result result =
                Simulations.run(given.scenario().toBuilder().trace(level).build());
        return Stream.of(
                        Stream.of(result.outcome().toString()),
                        result.console().stream().map(line -> line.atMs() + " " + line.job() + " " + line.text()),
                        result.trace().jobs().stream().map(job -> job.kind() + " " + job.startMs() + " " + job.endMs()))
                .flatMap(part -> part)
                .toList();
    }
}
