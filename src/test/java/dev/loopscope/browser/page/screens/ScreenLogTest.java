package dev.loopscope.browser.page.screens;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.protocol.Json;
import dev.loopscope.result.Result;
import dev.loopscope.result.Screens;
import dev.loopscope.result.Screens.PageNode;
import dev.loopscope.result.Screens.PageState;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.TraceLevel;
import dev.loopscope.simulation.Simulations;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

class ScreenLogTest {
    private static final Scenario STYLED = Scenario.builder()
            .html("""
                    <link rel=stylesheet href=a.css><style>p { color: red }</style>
                    <p id=p>Hi</p><input id=i><input id=c type=checkbox><select id=s><option>a<option>b</select><div id=host></div>""")
            .files(Map.of("a.css", "@import 'b.css'; a { top: 1px }", "b.css", "b { top: 2px }"))
            .script("""
                    p.style.color = 'blue';
                    p.title = 'later';
                    i.value = 'typed';
                    c.checked = true;
                    s.value = 'b';
                    document.styleSheets[1].insertRule('i { top: 3px }');
                    const sheet = new CSSStyleSheet();
                    sheet.replaceSync('u { top: 4px }');
                    host.attachShadow({ mode: 'closed' }).adoptedStyleSheets = [sheet];
                    requestAnimationFrame(() => console.log(p.outerHTML, performance.now()));""")
            .build();

    private static Screens screens(TraceLevel level, String html, String script) {
        return Simulations.run(Scenario.builder()
                        .html(html)
                        .script(script)
                        .trace(level)
                        .screens(true)
                        .build())
                .trace()
                .screens();
    }

    private static String textOf(Screens screens, int index) {
        PageNode node = screens.nodes().get(index);
        return node.children() == null
                ? Objects.requireNonNullElse(node.text(), "")
                : node.children().stream().map(child -> textOf(screens, child)).collect(Collectors.joining());
    }

    private static List<String> texts(Screens screens, boolean painted) {
        return screens.states().stream()
                .filter(state -> state.painted() == painted)
                .map(state -> state.root() == null ? "(not kept)" : textOf(screens, state.root()))
                .toList();
    }

    @Test
    void aChangeIsInTheDomAtOnceAndOnScreenOnlyIfAFrameComes() {
        Screens screens = screens(
                TraceLevel.STATEMENTS,
                "<p id=p>Idle</p>",
                "setTimeout(() => { p.textContent = 'Saving'; loopscope.work(99); p.textContent = 'Saved' }, 100)");

        assertThat(texts(screens, false)).endsWith("Idle", "Saving", "Saved");
        assertThat(texts(screens, true)).containsExactly("Idle", "Saved");
    }

    @Test
    void withoutStepsAPageIsCopiedAfterEachJob() {
        Screens screens = screens(
                TraceLevel.JOBS, "<p id=p></p>", "p.append('a'); p.append('b'); setTimeout(() => p.append('c'), 99)");

        assertThat(texts(screens, false)).endsWith("ab", "abc").doesNotContain("a");
    }

    @Test
    void keepsSheetsShadowTreesAndTheStateOfControls() {
        Screens screens = Simulations.run(STYLED.toBuilder().screens(true).build())
                .trace()
                .screens();

        assertThat(texts(screens, true))
                .last()
                .asString()
                .containsSubsequence(
                        "b { top: 2px }", "a { top: 1px; }", "i { top: 3px; }", "p { color: red; }", "u { top: 4px; }");
        assertThat(screens.nodes())
                .extracting(PageNode::attributes)
                .contains(
                        Map.of("id", "p", "style", "color: blue;", "title", "later"),
                        Map.of("id", "i", "value", "typed"),
                        Map.of("id", "c", "type", "checkbox", "checked", ""));
        assertThat(screens.nodes())
                .anyMatch(node -> Map.of("selected", "").equals(node.attributes())
                        && textOf(screens, node.children().get(0)).equals("b"));
    }

    @ParameterizedTest
    @EnumSource(names = {"JOBS", "STATEMENTS"})
    void changesNothingElseInTheResult(TraceLevel level) {
        Result plain = Simulations.run(STYLED.toBuilder().trace(level).build());
        JsonNode watched = Json.MAPPER.valueToTree(
                Simulations.run(STYLED.toBuilder().trace(level).screens(true).build()));

        assertThat(plain.trace().screens()).isNull();
        assertThat(watched.withObjectProperty("trace").remove("screens")).isNotNull();
        assertThat(watched).isEqualTo(Json.MAPPER.valueToTree(plain));
    }

    @Test
    void aLargeBusyPageIsCutAndStillEndsOnItsLastPaint() {
        Screens screens = screens(TraceLevel.JOBS, "<p id=p></p>" + "<i></i>".repeat(10_000), """
                let n = 0;
                (function tick() { p.title = ++n; n < 70 ? requestAnimationFrame(tick) : p.append('end') })();""");

        assertThat(texts(screens, true)).endsWith("", "(not kept)", "end");
        assertThat(screens.states()).filteredOn(state -> state.root() != null).allMatch(PageState::cut);
        assertThat(Json.MAPPER.writeValueAsBytes(screens).length).isLessThan(3_000_000);
    }

    @Test
    void aDeepPageIsCut() {
        Screens screens = screens(TraceLevel.JOBS, "<p id=p></p>", """
                let at = p;
                for (let i = 0; i < 400; i++) at = at.appendChild(document.createElement('b'));""");

        assertThat(screens.states()).last().matches(PageState::cut);
    }
}
