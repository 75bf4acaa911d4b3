package dev.loopscope.browser.page.dom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Finding;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

/** Where the DOM and input differ from Chromium's, a run that meets the difference says so. */
class ReportedDomTest {
    private static final String HELPERS = """
            <script>
            const write = (...pieces) => pieces.forEach((piece) => document.write(piece));
            const xml = (text) => new DOMParser().parseFromString(text, 'text/xml');
            const edit = (command) => { a.focus(); getSelection().selectAllChildren(b); document.execCommand(command) };
            </script>""";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <p></p> | write('<p><b>a</p>', 'b</b>') | misnested
            <p></p> | write('<b><div>a', '</b>b</div>') | misnested
            <p></p> | write('<table>', 'a</table>') | misnested
            <p></p> | write('<p><b>a</p>') | leaves open
            <p></p> | write('<p><b>a', 'b</b>', '</p><table><td><i>c</td>', '</table>d') |
            <p></p> | xml('<a>').querySelector('parsererror').textContent | parsererror
            <p></p> | xml('<a>').querySelector('parsererror') |
            <p></p> | xml('<a>'.repeat(5001)) | nests so deep
            <p></p> | try { document.evaluate('('.repeat(101), document) } catch {} | XPath
            <p id=a></p> | a.innerHTML = '<b ' + Array.from(Array(600), (_, i) => 'a' + i).join(' ') + '>' | attributes
            <form id=a><textarea name=t wrap=hard>a</textarea></form> | new FormData(a) | hard
            <div id=a contenteditable><span id=b style=color:red>a</span></div> | edit('removeFormat') | removeFormat
            <div id=a contenteditable><ul><li>a</ul><p id=b>b</div> | edit('insertUnorderedList') | beside another
            <div id=a contenteditable><ul><li>a<ul><li id=b><br></ul></ul></div> | edit('insertParagraph') | nested list
            """)
    void byScript(String html, String script, String named) {
        assertReports(Map.of("html", HELPERS + html, "script", script), named);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <input id=a type=date> | {"type": "key", "target": "#a", "key": "ArrowUp"} | date or time
            <textarea id=a></textarea> | {"type": "key", "target": "#a", "key": "PageDown"} | by pages
            <body onscroll=0><p style=height:200vh> | {"type": "key", "key": "PageDown"} | glides
            <p style=height:200vh> | {"type": "key", "key": "PageDown"} |
            <p>a | {"type": "wheel", "deltaY": 100} | fits its viewport
            <p style=height:200vh> | {"type": "wheel", "deltaY": 100} |
            <title>a</title><p id=a>a | {"type": "tap", "target": "#a"} | viewport meta
            <meta name=viewport content=width=device-width><p id=a>a | {"type": "tap", "target": "#a"} |
            <p id=a>a | {"type": "tap", "target": "#a"} |
            """)
    void byTheUser(String html, String input, String named) {
        assertReports(Map.of("html", html, "inputs", List.of(JsonMapper.shared().readTree(input))), named);
    }

    /** With no name, nothing may be reported. */
    private static void assertReports(Map<String, Object> scenario, String named) {
        List<String> messages =
                Simulations.run(Scenario.fromJson(JsonMapper.shared().writeValueAsString(scenario))).findings().stream()
                        .filter(finding -> finding.rule().equals("unsupported-api"))
                        .map(Finding::message)
                        .toList();
        if (named == null) {
            assertThat(messages).isEmpty();
        } else {
            assertThat(messages).singleElement().asString().contains(named);
        }
    }
}
