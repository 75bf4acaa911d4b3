package dev.loopscope.js;

import static dev.loopscope.simulation.Simulations.lines;
import static dev.loopscope.simulation.Simulations.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Location;
import dev.loopscope.result.Result;
import dev.loopscope.scenario.Scenario;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The messages themselves are recorded from Node, in {@code cases/errors}. */
class ErrorsTest {
    /** Node 24 gives these frames, between those of its own code. */
    @Test
    void aStackHasOnlyPostedFrames() {
        String script = """
                class Cart { constructor() { this.total() } total() { each([null], item => {
                  item
                    .price }) } }
                const shop = { open() { new Cart() } };
                async function start() { await null; shop.open() }
                (async function main() { await start() })();
                """;
        Result result = run(Scenario.builder()
                .setup("const each = (list, f) => list.forEach(f)")
                .script(script)
                .build());
        assertThat(result.errors().get(0).stack()).isEqualTo("""
                TypeError: Cannot read properties of null (reading 'price')
                    at main.js:3:6
                    at Cart.total (main.js:1:55)
                    at new Cart (main.js:1:35)
                    at Object.open (main.js:4:25)
                    at start (main.js:5:43)
                    at async main (main.js:6:26)""");
    }

    @Test
    void captureStackTraceLeavesOutTheFramesAskedFor() {
        assertThat(
                        lines(
                                "function Mine() { Error.captureStackTrace(this, Mine) }\nfunction f() { return new Mine() }\nconsole.log(f().stack)"))
                .containsExactly("Error", "    at f (main.js:2:23)", "    at main.js:3:13");
    }

    @Test
    void aMessageThatScriptWroteIsLeftAlone() {
        assertThat(lines("Promise.reject(new TypeError('self resolution!')).catch(e => console.log(e.message))"))
                .containsExactly("self resolution!");
    }

    @Test
    void messagesDoNotNeedAStack() {
        assertThat(lines("Error.stackTraceLimit = 0; try { null.a } catch (e) { console.log(e.stack) }"))
                .containsExactly("TypeError: Cannot read properties of null (reading 'a')");
    }

    @Test
    void aSourceUrlCommentKeepsLocations() {
        Scenario scenario = Scenario.builder()
                .html("<script src=a.js></script>")
                .files(Map.of("a.js", "\nnope\n//# sourceURL=b.js"))
                .build();
        assertThat(run(scenario).errors().get(0).location()).isEqualTo(new Location("a.js", 2, 1));
    }
}
