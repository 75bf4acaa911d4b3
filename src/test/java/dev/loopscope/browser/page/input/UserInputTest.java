package dev.loopscope.browser.page.input;

import static dev.loopscope.browser.page.input.Pages.click;
import static dev.loopscope.browser.page.input.Pages.run;
import static dev.loopscope.simulation.Simulations.lines;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Finding;
import dev.loopscope.result.Interaction;
import dev.loopscope.result.Location;
import dev.loopscope.result.Result;
import dev.loopscope.result.Severity;
import dev.loopscope.result.Span;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import org.junit.jupiter.api.Test;

/** The inputs that the case recorder cannot give to Chromium, and what goes wrong with inputs. */
class UserInputTest {
    private static final String BUTTON = "<button id=go>Go</button>";

    @Test
    void reportsEachTargetThatAUserCouldNotReach() {
        Result result = run(BUTTON + "<p hidden>", "", click(10, "#nope"), click(20, "a["), click(30, "p"));

        assertThat(result.findings())
                .filteredOn(finding -> finding.rule().equals("input-target-missing"))
                .allMatch(finding -> finding.severity() == Severity.WARNING)
                .extracting(
                        finding -> finding.location() + ":" + finding.location().column() + " " + finding.message())
                .containsExactly(
                        "index.html:1:1 The click input at 10 ms did nothing: its target `#nope` matches no element. The click input at 20 ms did nothing: its target `a[` is not a CSS selector.",
                        "index.html:1:27 The click input at 30 ms did nothing: its target `p` is not displayed.");
        assertThat(result.inp()).isNull();
    }

    @Test
    void aTargetThatComesTooLateIsShownWhereTheScriptAddsIt() {
        Result result = run(BUTTON, "setTimeout(() => { go.id = 'save'; }, 500);", click(100, "body > #save"));

        assertThat(result.findings())
                .singleElement()
                .extracting(Finding::location)
                .isEqualTo(new Location("main.js", 2, 29));
    }

    @Test
    void aTargetWithNoBoxGetsTheClickOnItsChild() {
        Result result = run(
                "<div id=wrapper style='display: contents'>" + BUTTON + "</div>",
                "wrapper.onclick = (e) => console.log(e.target.id);",
                click(100, "#wrapper"));

        assertThat(lines(result)).containsExactly("go");
        assertThat(result.findings()).isEmpty();
    }

    @Test
    void aTapIsOneInteraction() {
        Result result = run(
                BUTTON,
                "go.addEventListener('touchend', () => busy(40)); go.onclick = () => busy(100);",
                "{'type': 'tap', 'atMs': 100, 'target': '#go'}");

        assertThat(result.interactions()).singleElement().satisfies(tap -> assertThat(tap.durationMs())
                .isBetween(136.0, 176.0));
    }

    @Test
    void movesThatPileUpBecomeOneEvent() {
        Result result = run(
                BUTTON + "<p id=far style='margin-top: 300px'>Far",
                "let moves = 0, parts = 0; onpointermove = (e) => { if (e.buttons) { moves++; parts += e.getCoalescedEvents().length; busy(60); } };"
                        + "onpointerup = () => console.log(moves < 6, parts);",
                "{'type': 'drag', 'atMs': 100, 'target': '#go', 'to': '#far'}");

        assertThat(lines(result)).containsExactly("true 11");
    }

    @Test
    void aTargetMayBeInAShadowTree() {
        String script =
                "host.attachShadow({mode: 'open'}).innerHTML = '<button id=in onclick=console.log(this.id)>In</button>';";

        assertThat(lines(run("<div id=host></div>", script, click(100, "#in")))).containsExactly("in");
    }

    @Test
    void aClickAtTimeZeroWaitsForThePage() {
        assertThat(lines(run(BUTTON, "go.onclick = () => console.log('hit');", click(0, "#go"))))
                .containsExactly("hit");
    }

    @Test
    void aHeldPressIsOneInteractionOfTwoFrames() {
        Result result = run(
                BUTTON,
                "go.onpointerdown = (e) => { console.log(e.timeStamp); busy(40); }; go.onclick = (e) => { console.log(e.timeStamp); busy(100); };",
                "{'type': 'click', 'atMs': 100, 'target': '#go', 'holdMs': 200}");

        assertThat(lines(result)).containsExactly("100", "300");
        assertThat(result.interactions()).singleElement().satisfies(held -> {
            assertThat(held.startMs()).isEqualTo(300);
            assertThat(held.durationMs()).isEqualTo(104);
        });
    }

    @Test
    void typingFocusesOnceAndThenFollowsThePage() {
        Result result = run(
                "<input id=a value=x><input id=b>",
                "a.oninput = () => b.focus(); b.oninput = () => console.log(a.value, b.value);",
                "{'type': 'type', 'atMs': 50, 'target': '#a', 'text': '1😀'}");

        assertThat(lines(result)).containsExactly("x1 😀");
    }

    @Test
    void aPasteCarriesItsTextAndCanBeCancelled() {
        Result result = run(
                "<input id=a maxlength=4>",
                """
                a.onpaste = (e) => e.clipboardData.getData("text") !== "no";
                a.oninput = (e) => console.log(e.inputType, a.value);""",
                "{'type': 'paste', 'atMs': 50, 'target': '#a', 'text': 'no'}",
                "{'type': 'paste', 'atMs': 90, 'target': '#a', 'text': 'a\\nbcd'}");

        assertThat(lines(result)).containsExactly("insertFromPaste a bc");
    }

    @Test
    void scrollsWithinOneFrameFireOneEvent() {
        Result result = run(
                "<div style='height: 1000px'></div>",
                "onwheel = (e) => console.log('wheel', e.deltaY); onscroll = () => console.log('scroll', scrollY);",
                "{'type': 'wheel', 'atMs': 101, 'deltaY': 50}",
                "{'type': 'scroll', 'atMs': 105, 'deltaY': 70}",
                "{'type': 'scroll', 'atMs': 200, 'deltaY': 9000}");

        assertThat(lines(result)).containsExactly("wheel 50", "scroll 120", "scroll 296");
        assertThat(result.interactions()).isEmpty();
    }

    @Test
    void theWheelScrollsTheNearestBoxAndThenThePage() {
        Result result = run(
                "<div id=box style='height: 50px; overflow: auto'><p id=row style='height: 80px; margin: 0'></div>",
                "document.addEventListener('scroll', () => console.log(box.scrollTop, scrollY), true);",
                "{'type': 'wheel', 'atMs': 100, 'target': '#row', 'deltaY': 100}",
                "{'type': 'wheel', 'atMs': 200, 'target': '#row', 'deltaY': 100}");

        assertThat(lines(result)).containsExactly("30 0", "30 100");
    }

    @Test
    void backAndForwardWalkTheHistory() {
        Result result = run(
                "",
                "history.pushState(1, ''); history.pushState(2, ''); onpopstate = (e) => console.log(e.state);",
                "{'type': 'back', 'atMs': 100}",
                "{'type': 'forward', 'atMs': 200}");

        assertThat(lines(result)).containsExactly("1", "2");
    }

    @Test
    void aHiddenPageHasNoFramesAndSlowTimers() {
        Result result = run("", """
                const log = (what) => console.log(what, Math.floor(performance.now() / 100) * 100);
                document.onvisibilitychange = () => {
                  log(document.visibilityState);
                  if (document.hidden) { requestAnimationFrame(() => log("frame")); setTimeout(() => log("zero")); }
                };
                [200, 1200, 2100, 2700].forEach((ms) => setTimeout(() => log("timer"), ms));""", "{'type': 'hide', 'atMs': 100}", "{'type': 'show', 'atMs': 2500}");

        assertThat(lines(result))
                .containsExactly(
                        "hidden 100",
                        "zero 100",
                        "timer 1000",
                        "timer 2000",
                        "visible 2500",
                        "timer 2500",
                        "frame 2500",
                        "timer 2700");
    }

    @Test
    void aDialogBlocksThePageAndAnswersTheClick() {
        Result result = run(
                BUTTON,
                "go.onclick = () => { setTimeout(() => console.log('timer')); busy(30); console.log(confirm('Sure?'), prompt('Name?', 'Ada')); };",
                click(100, "#go"));

        assertThat(lines(result)).containsExactly("true Ada", "timer");
        assertThat(result.console().get(0).atMs()).isBetween(2130.0, 2133.0);
        assertThat(result.trace().spans()).extracting(Span::label).containsExactly("confirm: Sure?", "prompt: Name?");
        assertThat(result.inp().valueMs()).isEqualTo(32);
    }

    @Test
    void aFreezeNamesTheClickAheadOfManyTimers() {
        Result result =
                run(BUTTON, "for (let i = 0; i < 30; i++) setTimeout(() => {}, i); while (true);", click(500, "#go"));

        assertThat(result.findings().get(0).message()).contains("the click on `#go`");
        assertThat(result.inp().unfinished()).isTrue();
    }

    @Test
    void anInputGoesToItsOwnTab() {
        Result result = Simulations.run(Scenario.fromJson("""
                {"script": "onclick = () => console.log('first');",
                 "tabs": [{"openAtMs": 10, "html": "<p onclick='console.log(2)'>x"}],
                 "inputs": [{"type": "click", "atMs": 100, "target": "p", "tab": 1}]}"""));

        assertThat(result.console())
                .extracting(entry -> entry.thread() + " " + entry.text())
                .containsExactly("tab-1 2");
        assertThat(result.interactions()).extracting(Interaction::thread).containsExactly("tab-1");
    }
}
