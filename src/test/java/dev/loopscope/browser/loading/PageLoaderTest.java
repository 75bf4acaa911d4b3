package dev.loopscope.browser.loading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.JobQueue;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import org.junit.jupiter.api.Test;

class PageLoaderTest {
    @Test
    void aScriptThatIgnoresThePageTakesOneTask() {
        assertThat(Simulations.run("console.log(1)").trace().jobs()).hasSize(1);
        assertThat(Simulations.run("export {}; console.log(1)").trace().jobs())
                .filteredOn(job -> job.queue() == JobQueue.TASK)
                .hasSize(1);
    }

    @Test
    void codeInMarkupKeepsItsLines() {
        Result result = Simulations.run(Scenario.builder()
                .html(
                        "<p>one</p>\r\n<b id=b\r\n  onclick=\"console.log('handler')\"></b><script>\r\n\r\n  console.log('inline');</script>")
                .script("\nb.click(); console.log('own');")
                .build());
        assertThat(result.console())
                .extracting(entry -> entry.text() + " " + entry.location().file() + ":"
                        + entry.location().line() + ":" + entry.location().column())
                .containsExactly("inline index.html:5:3", "handler index.html:3:12", "own main.js:2:12");
    }

    @Test
    void aPageThatDoesNotParseIsASyntaxErrorAtItsLine() {
        Result result = Simulations.run(
                Scenario.builder().html("<p></p>\n<script>\nlet = = 1</script>").build());
        assertThat(result.outcome().status()).isEqualTo(Status.SYNTAX_ERROR);
        assertThat(result.outcome().location().line()).isEqualTo(3);
    }

    @Test
    void writingAfterTheLoadReplacesThePage() {
        assertThat(Simulations.lines("""
                document.body.append("old");
                setTimeout(() => { document.write("<p>a</p>"); document.write("b"); console.log(document.body.innerHTML); }, 5);
                """)).containsExactly("<p>a</p>b");
    }
}
