package dev.loopscope.browser.page.rendering;

import static dev.loopscope.browser.page.input.Pages.click;
import static dev.loopscope.browser.page.input.Pages.painted;
import static dev.loopscope.browser.page.input.Pages.run;
import static dev.loopscope.simulation.Simulations.lines;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.JobQueue;
import dev.loopscope.result.Rating;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class RenderingTest {
    @Test
    void renderingEveryMatchMakesTypingSlow() throws IOException {
        Result result = scenario("search-renders-every-match");

        assertThat(lines(result)).containsExactly("a 50000", "an 46000", "ann 5000", "anna 5000");
        assertThat(result.longTasks()).hasSizeGreaterThan(1);
        assertThat(result.inp().rating()).isEqualTo(Rating.POOR);
    }

    @Test
    void aSlicedGuardedAndCappedSearchIsQuick() throws IOException {
        Result result = scenario("search-sliced-guarded-capped");

        assertThat(lines(result)).endsWith("anna 5000");
        assertThat(result.longTasks()).isEmpty();
        assertThat(result.inp().rating()).isEqualTo(Rating.GOOD);
    }

    @Test
    void oneLongTaskPaintsOnlyItsLastColour() throws IOException {
        Result result = scenario("red-is-never-painted");

        assertThat(result.outcome().status()).isEqualTo(Status.COMPLETED);
        assertThat(result.longTasks()).hasSize(1);
        assertThat(painted(result))
                .containsExactly(List.of("body children 3 elements"), List.of("#lamp style.color blue"));
    }

    @Test
    void aFrameListsEachKindOfChangeAndNoMoreThanTwenty() {
        Result result = run("<p id=out style='top: 0'>old</p><input id=field><ul></ul>", """
                out.onclick = () => {
                  out.textContent = "new"; out.className = "on"; out.style.background = "red"; field.value = "v";
                  document.querySelector("ul").innerHTML = "<li><li>";
                  setTimeout(() => { for (let i = 0; i < 99; i++) out.setAttribute("a" + i, i); }, 100);
                };""", click(100, "#out"));

        assertThat(painted(result).get(1))
                .containsExactly(
                        "#out text new",
                        "#out class on",
                        "#out style.background-color red",
                        "#field value v",
                        "ul children 2 elements");
        assertThat(painted(result).get(2)).hasSize(20);
    }

    @Test
    void aScriptThatShowsNothingHasNoFrames() {
        assertThat(Simulations.run("document.addEventListener('x', () => {});")
                        .trace()
                        .jobs())
                .noneMatch(job -> job.queue() == JobQueue.RENDER);
    }

    @Test
    void readingBetweenWritesCostsFarMoreThanReadingFirst() {
        List<String> times = lines(run("<p>row</p>".repeat(500), """
                const rows = [...document.querySelectorAll("p")];
                const time = (work) => { document.body.offsetWidth; const start = performance.now(); work(); document.body.offsetWidth; console.log(performance.now() - start); };
                time(() => rows.forEach((row) => (row.style.width = row.offsetWidth - 1 + "px")));
                time(() => rows.map((row) => row.offsetWidth).forEach((width, i) => (rows[i].style.width = width - 1 + "px")));"""));

        assertThat(Double.parseDouble(times.get(0))).isGreaterThan(4 * Double.parseDouble(times.get(1)));
    }

    @Test
    void aVeryDeepTreeAndCyclicVariablesAreRendered() {
        Result result = run(
                "<style>i { --a: var(--b) var(--b); --b: var(--a) var(--a); width: var(--a) }</style><i id=x></i>",
                """
                let root = document.createElement("div");
                const leaf = root;
                for (let i = 0; i < 20000; i++) { const outer = document.createElement("div"); outer.append(root); root = outer; }
                document.body.append(root);
                console.log(root.offsetWidth, leaf.getBoundingClientRect().height, getComputedStyle(x).width);""");

        assertThat(lines(result)).containsExactly("1264 0 auto");
    }

    @Test
    void stylesThatNestOrRepeatWithoutEndAreLeftOut() {
        Result result = run("<style>p, b {" + "&&&&, && { top: 0;".repeat(30) + "</style><p id=x>text", """
                x.style.width = "calc(" + "(".repeat(20000) + "1px" + ")".repeat(20001);
                x.style.display = "grid";
                x.style.gridTemplateColumns = "repeat(999999999, 1px)";
                console.log(x.offsetWidth, matchMedia("(".repeat(20000) + "color" + ")".repeat(20000)).matches);""");

        assertThat(lines(result)).containsExactly("1264 false");
    }

    private static Result scenario(String name) throws IOException {
        return Simulations.run(
                Scenario.fromJson(Files.readString(Path.of("src/test/resources/scenarios", name + ".json"))));
    }
}
