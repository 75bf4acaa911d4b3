package dev.loopscope.browser.page.loading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Finding;
import dev.loopscope.result.JobQueue;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <script>const = 1</script>                                          | index.html | 2
            <script type=module>const = 1</script>                              | index.html | 2
            <script src=bad.js></script>                                        | bad.js     | 3
            <script type=module>import './bad.js'</script>                      | bad.js     | 3
            <b id=b onclick="const = 1"></b><script>b.click()</script>          | index.html | 2
            <script>new Worker('bad.js')</script>                               | bad.js     | 3
            <script>new Worker('bad.js', { type: 'module' }).onerror = () => {}</script> | bad.js | 3
            <script>new SharedWorker('bad.js')</script>                         | bad.js     | 3
            <script>import('./bad.js')</script>                                 | bad.js     | 3
            """)
    void oneScriptThatDoesNotParseIsAnErrorWithItsLines(String markup, String file, int line) {
        Result result = Simulations.run(Scenario.builder()
                .html("<p></p>\n" + markup)
                .script("console.log('ran')")
                .files(Map.of("bad.js", "\n\nconst = 1"))
                .build());

        assertThat(result.outcome().status()).isEqualTo(Status.COMPLETED);
        assertThat(Simulations.lines(result)).containsExactly("ran");
        assertThat(result.errors()).singleElement().satisfies(error -> {
            String call = markup.contains("click()") ? "Failed to execute 'click' on 'HTMLElement': " : "";
            assertThat(error.message()).isEqualTo("SyntaxError: " + call + "Unexpected token '='");
            assertThat(error.location().file()).isEqualTo(file);
            assertThat(error.codeFrame()).containsPattern("> " + line + " \\| .*const = 1.*\n.*\\^");
        });
    }

    @Test
    void theCodeFrameNamesAPastedCharacter() {
        Result result = Simulations.run(Scenario.builder()
                .html("<script>1</script>")
                .script("console.log(“hi”)")
                .build());
        assertThat(result.errors().get(0).codeFrame()).contains("a typographic quote");
    }

    @Test
    void badJsonHasNoCodeFrame() {
        assertThat(Simulations.run("JSON.parse('{')").errors().get(0).codeFrame())
                .isNull();
    }

    @Test
    void theRunIsASyntaxErrorIfNoScriptParsesOrItsSetupDoesNot() {
        assertThat(List.of(
                        Scenario.builder().html("<script>const = 1</script>").script("const = 2"),
                        Scenario.builder().setup("var fine").script("const = 2"),
                        Scenario.builder().setup("const = 1").script("var fine")))
                .extracting(
                        scenario -> Simulations.run(scenario.build()).outcome().status())
                .containsOnly(Status.SYNTAX_ERROR);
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
    @ValueSource(strings = {"<body><script>document.write('<a href=')</script>x>"})
    void markupThatCannotBeFollowedIsReported(String html) {
        assertThat(Simulations.run(Scenario.builder().html(html).build()).findings())
                .extracting(Finding::rule)
                .containsExactly("unsupported-api");
    }
}
