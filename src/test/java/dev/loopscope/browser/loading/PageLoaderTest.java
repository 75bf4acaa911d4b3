package dev.loopscope.browser.loading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Finding;
import dev.loopscope.result.JobQueue;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.text.Normalizer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

    @Test
    void aPageWithNoDoctypeKeepsTheColumnsOfItsFirstLine() {
        Result result = Simulations.run(Scenario.builder()
                .html("<script>console.log(document.doctype.name)</script>")
                .build());
        assertThat(result.console().get(0).text()).isEqualTo("html");
        assertThat(result.console().get(0).location().column()).isEqualTo(9);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "</body></html>"})
    void howAFileWasSavedChangesNoTime(String end) {
        String clean = "<!doctype html>\n<html>\n<body>\n" + "<p>Crème brûlée\nà Hà Nội</p>\n".repeat(200)
                + "<script>\nconsole.log(document.querySelectorAll('p').length)\n</script>" + end + "\n";
        Result expected = Simulations.run(Scenario.builder().html(clean).build());
        for (String saved : List.of(
                clean + "\n  \n".repeat(500),
                "\uFEFF" + clean.replace("\n", "\r\n"),
                Normalizer.normalize(clean, Normalizer.Form.NFD))) {
            Result result = Simulations.run(Scenario.builder().html(saved).build());
            assertThat(result.outcome()).isEqualTo(expected.outcome());
            assertThat(result.console()).isEqualTo(expected.console());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<svg><script>console.log(1)</script></svg>",
                "<body><script>document.write('<a href=')</script>x>"
            })
    void markupThatCannotBeFollowedIsReported(String html) {
        assertThat(Simulations.run(Scenario.builder().html(html).build()).findings())
                .extracting(Finding::rule)
                .containsExactly("unsupported-api");
    }
}
