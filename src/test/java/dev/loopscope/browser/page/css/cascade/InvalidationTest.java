package dev.loopscope.browser.page.css.cascade;

import static dev.loopscope.browser.page.input.Pages.click;
import static dev.loopscope.simulation.Simulations.lines;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.browser.page.input.Pages;
import dev.loopscope.result.Result;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InvalidationTest {
    @ParameterizedTest
    @CsvSource({"random-changes, 1", "random-changes, 2", "random-changes, 3", "random-rules, 1", "random-rules, 2"})
    @Tag("slow")
    void stylesKeptUpThroughRandomChangesAreThoseWorkedOutFromScratch(String name, int seed) throws IOException {
        String script = Files.readString(Path.of("src/test/resources/styles/" + name + ".js"));

        Result result = Simulations.run(Scenario.builder()
                .html("<body>")
                .setup("const ROUNDS = 60")
                .script(script)
                .seed(seed)
                .build());

        assertThat(result.errors()).isEmpty();
        assertThat(lines(result)).containsExactly("all agree");
    }

    @Test
    void hoverAndFocusReachDescendantsSiblingsAndAncestors() {
        Result result = Pages.run("""
                <style>
                .card:hover i, button:focus + b, .card:has(:focus) ~ u, .card:focus-within { z-index: 1 }
                </style>
                <div class=card><button id=in>in</button><b></b><p><i></i></div><u></u><button id=out>out</button>""", """
                const all = [...document.querySelectorAll("i, b, u, .card")];
                onclick = () => console.log(all.map((one) => getComputedStyle(one).zIndex).join());""", click(100, "#in"), click(200, "#out"));

        assertThat(lines(result)).containsExactly("1,1,1,1", "auto,auto,auto,auto");
    }

    @ParameterizedTest
    @ValueSource(strings = {"go.remove()", "go.parentNode.remove()", "document.body.append(go)"})
    void anElementThatLeavesTakesHoverAndFocusFromItsAncestors(String leave) {
        Result result = Pages.run("""
                <style>#card:hover { z-index: 1 } #form:focus-within { z-index: 2 }</style>
                <div id=card><div id=form><p><button id=go>go</button></p></div></div>""", """
                const show = () => console.log([card, form].map((one) => getComputedStyle(one).zIndex).join());
                go.onclick = () => { show(); %s; show() };""".formatted(leave), click(100, "#go"));

        assertThat(lines(result)).containsExactly("1,2", "auto,auto");
    }

    @ParameterizedTest
    @ValueSource(strings = {"box.indeterminate = on", "box.setCustomValidity(on ? 'wrong' : '')"})
    void aControlsStateThatNoAttributeShowsRestylesIt(String change) {
        Result result = Pages.run("""
                <style>:indeterminate, :invalid { z-index: 1 }</style><input type=checkbox id=box>""", """
                for (const on of [false, true, false]) {
                  %s;
                  console.log(getComputedStyle(box).zIndex);
                }""".formatted(change));

        assertThat(lines(result)).containsExactly("auto", "1", "auto");
    }

    @Test
    void aClickCostsNothingForRulesThatItCannotReach() {
        String page = "<button>go</button>" + "<p class=row><a>link</a></p>".repeat(2_000);
        String rules = ".menu:hover a, .peer:focus ~ .row, .form:has(:focus) a { color: red }".repeat(50);

        Result plain = Pages.run(page, "", click(500, "button"));
        Result styled = Pages.run("<style>" + rules + "</style>" + page, "", click(500, "button"));

        assertThat(styled.interactions().get(0).processingMs())
                .isLessThan(plain.interactions().get(0).processingMs() + 0.01);
    }

    @Test
    void anInsertedRuleRestylesOnlyWhatItCanMatch() {
        String script = """
                getComputedStyle(document.body).color;
                const start = performance.now();
                sheet.sheet.insertRule("%s { color: red }");
                getComputedStyle(document.body).color;
                console.log(performance.now() - start);""";
        String page = "<style id=sheet>.a {}</style><p class=one></p>" + "<p class=row></p>".repeat(2_000);

        double forOne = Double.parseDouble(
                lines(Pages.run(page, script.formatted(".one"))).get(0));
        double forAll = Double.parseDouble(
                lines(Pages.run(page, script.formatted(".row"))).get(0));

        assertThat(forOne).isLessThan(forAll / 20);
    }
}
