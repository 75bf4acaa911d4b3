package dev.loopscope.browser.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Finding;
import dev.loopscope.result.Severity;
import dev.loopscope.simulation.Simulations;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportedDifferencesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <b id=a style="font-family: Roboto, serif">a</b>           | a.offsetWidth                                 | INFO    | "roboto"
            <p id=a style="font-family: Arial">a</p>                   | a.scrollWidth                                 | INFO    | "arial"
            <canvas id=a></canvas>                                     | c = a.getContext('2d'); c.font = '9px Inter'; c.measureText('a') | INFO | "inter"
            <p id=a contenteditable></p>                               | watch(a); type(a)                             | INFO    | contenteditable
            <p style="clip-path: inset(50%)"><b id=a>a</b></p>         | new IntersectionObserver(() => {}).observe(a) | WARNING | clip-path
            <select size=3><option id=a>a</select>                     | a.offsetTop                                   | WARNING | list box
            <select size=3 id=a><option>a</select>                     | a.scrollTop = 9                               | WARNING | list box
            <input id=a size=2 value="a long text in a narrow field">  | a.scrollLeft = 9                              | WARNING | <input>
            """)
    void aDifferenceThatARunMeetsIsReported(String html, String script, Severity severity, String named) {
        assertThat(findings(html, script)).singleElement().satisfies(finding -> {
            assertThat(finding.severity()).isEqualTo(severity);
            assertThat(finding.message()).contains(named);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <b id=a>a</b><button id=b>b</button>                       | a.offsetWidth + b.offsetWidth
            <b id=a style="font-family: monospace">a</b>               | a.offsetWidth
            <p id=a style="font-family: Arial">a</p>                   | a.offsetWidth
            <p id=a contenteditable></p><p id=b></p>                   | watch(b); type(a)
            <p style="clip-path: inset(50%)"></p><b id=a>a</b>         | new IntersectionObserver(() => {}).observe(a)
            <select><option id=a>a</select>                            | a.offsetTop
            <input id=a value=a>                                       | a.scrollLeft = 9
            """)
    void oneThatItDoesNotMeetIsNot(String html, String script) {
        assertThat(findings(html, script)).isEmpty();
    }

    private static List<Finding> findings(String html, String script) {
        return Simulations.run("""
                const watch = (node) => new MutationObserver(() => {}).observe(node, { childList: true });
                const type = (node) => { node.focus(); document.execCommand('insertText', false, 'a') };
                document.body.innerHTML = `""" + html + "`;" + script).findings().stream()
                .filter(finding -> finding.rule().equals("unsupported-api"))
                .toList();
    }
}
