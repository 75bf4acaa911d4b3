package dev.loopscope.simulation;

import static dev.loopscope.simulation.Simulations.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.ConsoleEntry;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.scenario.Limits;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.TraceLevel;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Recursion that is worked out instead of run. */
class RecursionTest {
    private static final String FIB = "function fib(n) { if (n < 2) return n; return fib(n - 1) + fib(n - 2); }";

    private static Result runBriefly(String script) {
        return run(Scenario.builder()
                .script(script)
                .limits(new Limits(1_000_000, 100_000, 1_000, 1_000))
                .build());
    }

    private static List<String> printed(Result result) {
        return result.console().stream().map(ConsoleEntry::text).toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                FIB + "console.log(fib(40))",
                "const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2)); console.log(fib(40))",
                "setTimeout(() => { " + FIB + " console.log(fib(40)) })",
                "function f(n) { if (n === 0) { return 0; } else if (n == 1 || n <= 2) { return 1; }\n const a = f(n - 1);\n let b = f(n - 2); return a + b; } console.log(f(40))",
                "const LEAST = 2; var f = function (n, k = 1) { return n < LEAST ? n * k : f(n - 1, k) + f(n - 2, k) }; console.log(f(40))",
                "export const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2)); console.log(fib(40))"
            })
    void finishesWithinABudgetThatRunningItWouldPass(String script) {
        Result result = runBriefly(script);

        assertThat(printed(result)).containsExactly("102334155");
        assertThat(result.longTasks()).singleElement().satisfies(task -> assertThat(task.durationMs())
                .isGreaterThan(500));
    }

    /** A call trace makes every call. */
    @Test
    void takesTheVirtualTimeThatMakingEveryCallTakes() {
        var scenario = Scenario.builder().script(FIB + "console.log(fib(24)); console.log(fib(23))");

        Result workedOut = run(scenario.build());
        Result made = run(scenario.trace(TraceLevel.CALLS).build());

        assertThat(workedOut.console())
                .map(ConsoleEntry::atMs)
                .isEqualTo(made.console().stream().map(ConsoleEntry::atMs).toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "function f(n) { calls++; return n < 2 ? n : f(n - 1) + f(n - 2) } f(20)",
                "function f(n) { return n < 2 ? (calls++, n) : f(n - 1) + f(n - 2) + (calls++, 0) } f(20)",
                "function f(n) { if (n >= 0) { let one = 1; const two = 2; calls += two - one; } return n < 2 ? n : f(n - 1) + f(n - 2) } f(20)",
                "globalThis.valueOf = () => calls++; function f(n) { const me = this; +me; return n < 2 ? n : f(n - 1) + f(n - 2) } f(20)",
                "const count = () => calls++; function f(n) { count(); return n < 2 ? n : f(n - 1) + f(n - 2) } f(20)",
                "const two = { valueOf: () => (calls++, 2) }; function f(n) { return n < two ? n : f(n - 1) + f(n - 2) } f(20)",
                "function f(n, two) { return n < two ? n : f(n - 1, two) + f(n - 2, two) } f(20, { valueOf: () => (calls++, 2) })",
                "Object.defineProperty(globalThis, 'two', { get: () => (calls++, 2) }); function f(n) { return n < two ? n : f(n - 1) + f(n - 2) } f(20)",
                "function f(n) { return n < 2 ? n : f(n - 1) + f(n - 2) } f(20); const own = f; f = (n) => (calls++, own(n)); f(20)",
                "function f(n) { return (f, n < 2 ? +f + n : +f + f(n - 1) + f(n - 2)) } f.valueOf = () => calls++; f(20)"
            })
    void makesEveryCallThatAnythingCanNotice(String script) {
        assertThat(printed(runBriefly("let calls = 0; " + script + "; console.log(calls)")))
                .containsExactly("21891");
    }

    @Test
    void forgetsItsCallsWhenWhatTheyReadMayHaveChanged() {
        String script =
                "let k = 1; const f = (n) => (n < 2 ? k : f(n - 1) + f(n - 2)); console.log(f(30)); k = 2; console.log(f(30))";

        assertThat(printed(runBriefly(script))).containsExactly("1346269", "2692538");
    }

    @Test
    void overflowsTheStackWhereARepeatedCallWould() {
        String script = """
                const f = (down, n) => (down > 0 ? f(down - 1, n) : n > 0 ? f(0, n - 1) : n < 0 ? f(0, 6000) + f(6000, 6000) : 0);
                f(0, 5000);
                try { f(0, -1); } catch (error) { console.log(error.name); }""";

        assertThat(printed(runBriefly(script))).containsExactly("RangeError");
    }

    @Test
    void oneThatWouldTakeYearsBlocksThePage() {
        assertThat(runBriefly(FIB + "fib(100)").outcome().status()).isEqualTo(Status.BLOCKED);
    }

    @Test
    void aWorkerCanBeEndedInsideIt() {
        String script = """
                const worker = new Worker(URL.createObjectURL(new Blob(["%s postMessage(fib(44))"])));
                worker.onmessage = () => console.log("finished");
                setTimeout(() => { worker.terminate(); console.log("ended"); }, 500);""".formatted(FIB);

        Result result = runBriefly(script);

        assertThat(printed(result)).containsExactly("ended");
        assertThat(result.outcome().atMs()).isBetween(500.0, 520.0);
    }
}
