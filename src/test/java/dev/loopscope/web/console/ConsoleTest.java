package dev.loopscope.web.console;

import static dev.loopscope.simulation.Simulations.lines;
import static dev.loopscope.simulation.Simulations.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Result;
import dev.loopscope.scenario.Scenario;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What Node cannot be asked. The rest is recorded in {@code cases/console}. */
class ConsoleTest {
    @Test
    void timersRunOnTheVirtualClock() {
        List<String> lines = lines("""
                console.time("t"); loopscope.work(12); console.timeLog("t", { a: 1 });
                setTimeout(() => console.timeLog("t"), 1488);
                setTimeout(() => { loopscope.work(30000); console.timeEnd("t"); console.timeEnd("t") }, 31000);
                """);
        assertThat(lines.get(0)).matches("t: 12(\\.0\\d*)?ms \\{ a: 1 }");
        assertThat(lines.subList(1, 4))
                .containsExactly("t: 1.500s", "t: 1:01.012 (m:ss.mmm)", "Timer 't' does not exist");
    }

    @Test
    void anEventPrintsItsFieldsAndNoGetter() {
        assertThat(String.join("", lines("console.log(new Event('a'))")))
                .contains("type: 'a'")
                .doesNotContain("Getter");
    }

    @Test
    void assertAndTracePrintAsErrors() {
        assertThat(run("console.assert(1); console.assert(0, 'n=%d', 2); (function f() { console.trace('here') })()")
                        .console())
                .extracting(entry -> entry.level() + " " + entry.text())
                .containsExactly(
                        "error Assertion failed: n=2",
                        "error Trace: here\n    at f (main.js:1:74)\n    at main.js:1:50");
    }

    @Test
    void hostObjectsPrintUsefully() {
        Scenario page = Scenario.builder()
                .html("<ul id=list><li class=a>One</li></ul>")
                .script("""
                        console.log(list, document.querySelectorAll("li"), list.firstChild.firstChild, document);
                        console.log(new DOMException("gone", "AbortError"), new URLSearchParams("a=1"));
                        console.log(window);
                        """)
                .build();
        assertThat(lines(run(page)))
                .containsExactly(
                        "<ul id=\"list\">…</ul> NodeList(1) [ <li class=\"a\">One</li> ] #text \"One\" #document",
                        "[DOMException [AbortError]: gone] URLSearchParams { 'a' => '1' }",
                        "Window { location: 'https://app.example/' }");
    }

    @Test
    void endlessDepthAndWidthAreBounded() {
        assertThat(run("let o = {}; for (let i = 0; i < 1e5; i++) o = { o }; console.dir(o, { depth: null })")
                        .console()
                        .get(0)
                        .text())
                .contains("Inspection interrupted prematurely");
        Result wide = run("let o = []; for (let i = 0; i < 60; i++) o = [o, o]; console.dir(o, { depth: null })");
        assertThat(wide.outcome().message()).containsAnyOf("work budget", "Invalid string length");
    }
}
