package dev.loopscope.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.protocol.Json;
import dev.loopscope.result.Result;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.Route;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.ScenarioBuilder;
import dev.loopscope.scenario.TraceLevel;
import dev.loopscope.simulation.Simulations;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WaitingInputsTest {
    private static final String LOG = "addEventListener('click', e => console.log(e.target.id || e.target.localName));";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            ~~                                                                            | 100   | 200
            loopscope.work(1000)                                                          | 1000  | 1200
            setTimeout(() => loopscope.work(200), 300)                                    | 500   | 700
            fetch('/slow')                                                                | 3000  | 3200
            go.hidden = true; setTimeout(() => go.hidden = false, 15000)                  | 15000 | 15200
            go.disabled = true; setTimeout(() => go.disabled = false, 1500)               | 1500  | 1700
            document.body.append(s = new Image()); s.style = 'position:fixed;inset:0;width:100%;height:100%'; setTimeout(() => s.remove(), 1500) | 1500 | 1700
            requestAnimationFrame(function draw() { requestAnimationFrame(draw) })        | 2000  | 2200
            (function chunk(n) { loopscope.work(40); n && setTimeout(chunk, 0, n - 1) })(99) | 4000 | 4700
            setInterval(() => loopscope.work(90), 100)                                    | 10000 | 10100
            """)
    void anInputWaitsUntilThePageIsReady(String script, double earliestMs, double latestMs) {
        Result result = Simulations.run(page("<button id=go>Go</button>", script, click("#go"))
                .network(Map.of("/slow", Route.ok(3000, "")))
                .untilMs(16_000)
                .trace(TraceLevel.NONE)
                .build());

        assertThat(Simulations.lines(result)).containsExactly("go");
        assertThat(result.interactions().get(0).startMs()).isBetween(earliestMs, latestMs);
    }

    @Test
    void eachFollowsThePaintOfTheOneBefore() {
        Result result = Simulations.run(page(
                        "<input id=field><button id=go hidden>Go</button>",
                        "field.oninput = () => { loopscope.work(300); go.hidden = false }",
                        Input.type(700, "#field", "abc"),
                        click("#go"),
                        click("#field"))
                .build());

        assertThat(Simulations.lines(result)).containsExactly("go", "field");
        assertThat(result.interactions().subList(3, 5)).allSatisfy(click -> {
            assertThat(click.startMs()).isGreaterThan(1600);
            assertThat(click.inputDelayMs()).isLessThan(5);
        });
    }

    @Test
    void itFollowsANavigationAndReachesIntoAFrame() {
        Result result = Simulations.run(page("<a href=next.html>Next</a>", "", click("a"), click("iframe >> text=Pay"))
                .files(Map.of("next.html", "<iframe srcdoc='<button onclick=console.log(1)>Pay</button>'></iframe>"))
                .build());

        assertThat(Simulations.lines(result)).containsExactly("a", "1");
    }

    @Test
    void oneThatCannotBeSentMakesTheRunUnfaithful() {
        Result missing = Simulations.run(page("<p>", "", click("text=Go")).build());
        Result late = Simulations.run(page("<p>", "setInterval(() => {}, 10)", click("p"))
                .untilMs(1000)
                .build());

        assertThat(missing.outcome().departures().get(0).message()).contains("`text=Go` matches no");
        assertThat(missing.outcome().atMs()).isLessThan(500);
        assertThat(late.outcome().departures().get(0).message()).contains("untilMs");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <p>Save it</p><b id=it> save </b>                                 | text=Save
            <h1>Save</h1><button><i id=it>Save</i></button>                   | text=Save
            <b hidden>Save</b><style>/*Save*/</style><p id=it>Do save all</p> | text=Save
            <div><button id=it>Count <b>1</b>\t<b>2</b></button> more</div>   | text=count 1 2
            <b>save</b><b>Save it</b><b id=it>Save</b>                        | text="Save"
            <p>Save it</p><input id=it type=submit value=Save>                | text=Save
            <button id=it aria-label=Close>x</button>                         | text=close
            """)
    void textNamesAnElement(String html, String target) {
        Result result = Simulations.run(page(
                        html,
                        "addEventListener('click', e => console.log(e.target.closest('#it') !== null))",
                        click(target))
                .build());

        assertThat(Simulations.lines(result)).endsWith("true");
    }

    @Test
    void typingOnALabelsTextGoesToItsField() {
        Input typing = Input.type(Input.WHEN_READY, "text=Name", "a");

        assertThat(Simulations.lines(Simulations.run(page(
                                "<label><b>Name</b> <input id=f></label>",
                                "f.oninput = () => console.log(f.value)",
                                typing)
                        .build())))
                .containsExactly("a");
    }

    @Test
    void itsJsonHasNoTime() {
        Scenario scenario = page("", "", click("p"), Input.click(0, "p")).build();
        String json = Json.MAPPER.writeValueAsString(scenario);

        assertThat(json).containsOnlyOnce("\"atMs\"").contains("\"atMs\":0.0");
        assertThat(Scenario.fromJson(json)).isEqualTo(scenario);
    }

    private static Input click(String target) {
        return Input.click(Input.WHEN_READY, target);
    }

    private static ScenarioBuilder page(String html, String script, Input... inputs) {
        return Scenario.builder().html(html).script(LOG + script).inputs(List.of(inputs));
    }
}
