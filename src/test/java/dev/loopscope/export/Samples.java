package dev.loopscope.export;

import dev.loopscope.result.Outcome;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.InputType;
import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.TraceLevel;
import dev.loopscope.simulation.Simulations;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;

/** Results that every form has to cope with. */
final class Samples {
    /** Markup, terminal escapes, a right-to-left override, and characters that XML forbids. */
    private static final String NASTY = "'</text><script>&]]>\\x1b[2J\\x9b\\r\\x07\\0\\u202e\\ud800\\uffff'";

    static final Result HOSTILE = Simulations.run(Scenario.builder()
            .html("<button>Go</button>")
            .script("""
                    const text = %s;
                    const named = { [text]() { console.log(text); loopscope.work(600, text); throw new Error(text); } };
                    document.querySelector('button').id = text;
                    addEventListener('click', () => { performance.measure(text); fetch(text); });
                    setTimeout(named[text]);
                    """.formatted(NASTY))
            .inputs(List.of(new Input(100, InputType.CLICK, "button", null, null, 100, 0, null, 0, 0)))
            .trace(TraceLevel.CALLS)
            .build());

    static final Result SYNTAX_ERROR = Simulations.run("let a = ; // \u001b[2J");

    static final Result KILLED = Result.killed(
            RuntimeKind.NODE, new Outcome(Status.LIMIT_EXCEEDED, 0, "It ran out of time.", null), List.of(), 0);

    /** A hundred thousand jobs, many of them in the same microsecond. */
    static final Result CROWDED = Simulations.run(Scenario.fromJson("""
            {"script": "let n = 0; (async function go() { for (let i = 0; i < 9; i++) await null; if (++n < 1e4) scheduler.postTask(go); })()",
             "limits": {"traceEntries": 200000}}"""));

    static final Result FOLDED = Simulations.run(Scenario.fromJson("""
            {"script": "(async () => { for (let i = 0; i < 300; i++) await new Promise((done) => setTimeout(done)); })()",
             "limits": {"traceEntries": 50}}"""));

    static final Result UNTRACED = Simulations.run(Scenario.builder()
            .script("loopscope.work(80)")
            .trace(TraceLevel.NONE)
            .build());

    private Samples() {}

    static Stream<Named<Result>> all() {
        return Stream.of(
                Named.of("hostile", HOSTILE),
                Named.of("syntax error", SYNTAX_ERROR),
                Named.of("killed", KILLED),
                Named.of("crowded", CROWDED),
                Named.of("folded", FOLDED),
                Named.of("untraced", UNTRACED),
                Named.of(
                        "overlapping",
                        Simulations.run(
                                "for (let i = 0; i < 50; i++) performance.measure('m', { start: i, end: 100 + i })")),
                Named.of("frozen", Simulations.run("(function spin() { queueMicrotask(spin); })()")),
                Named.of(
                        "deep",
                        Simulations.run(Scenario.builder()
                                .script("(function f() { f(); })()")
                                .trace(TraceLevel.CALLS)
                                .build())));
    }
}
