package dev.loopscope.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.protocol.Trial;
import dev.loopscope.result.Diagnosis.Kind;
import dev.loopscope.result.Finding;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import dev.loopscope.simulation.TrialRun;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Blame and advice in the frameworks that come with Loopscope. */
class FrameworkBlameTest {
    /** A library's component, which the framework calls with none of the user's functions on the stack. */
    private static final String KIT =
            "export function Cell() { loopscope.work(window.clicked ? 10 : 0); return null; }";

    private static final String HOOKS = """
            import { useState } from "%s";
            import { Cell } from "./node_modules/kit/index.js";
            const Row = () => <p><Cell /><Cell /></p>;
            function Total() { loopscope.work(window.clicked ? 60 : 0); return <Cell />; }
            function App() {
              const [, update] = useState();
              return <div><button onClick={() => update(window.clicked = true)}>Go</button>{[1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((id) => <Row key={id} />)}<Total /></div>;
            }
            %s""";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            react        | import { createRoot } from "react-dom/client"; createRoot(document.body).render(<App />) | `startTransition`
            preact/hooks | import { render } from "preact"; render(<App />, document.body)                          | in a later task
            """)
    void aLibrarysComponentCountsAsTheUsersThatRendersIt(String hooks, String mount, String advice) {
        Scenario scenario = clicked(HOOKS.formatted(hooks, mount));

        Finding finding = longTaskOf(scenario);

        assertThat(finding.message())
                .containsPattern(
                        "20\\d ms in the component `Row` \\(main.js:3\\) and 7\\d ms in the component `Total`");
        assertThat(finding.location()).hasToString("main.js:3");
        assertThat(finding.fix()).contains("Wrap `Row` in `memo`", advice).doesNotContain("scheduler.yield");
        assertGainOfFirstCause(scenario, "Row", 200);
    }

    @Test
    void aHelperThatARenderCallsIsBlamedAndNotItsComponent() {
        Finding finding = longTaskOf(clicked("""
                import { useState } from "react";
                function rank(rows) { return rows.map((row) => loopscope.work(row)); }
                export default function App() {
                  const [rows, setRows] = useState([]);
                  return <button onClick={() => setRows([50, 50])}>Go {rank(rows).length}</button>;
                }""").toBuilder().html(null).build());

        assertThat(finding.location()).hasToString("main.js:2");
        assertThat(finding.fix())
                .contains("`rank`", "`useMemo`", "`useDeferredValue`")
                .doesNotContain("scheduler.yield");
    }

    @Test
    void vueHasItsOwnComponentsAndAdvice() {
        Scenario scenario = clicked("""
                import { createApp, h, ref } from "vue";
                import { Cell } from "./node_modules/kit/index.js";
                const Row = { name: "Row", props: ["turn"], render() { return h(Cell, { turn: this.turn }); } };
                createApp({ setup() {
                  const turn = ref(0);
                  return () => [h("button", { onClick: () => (window.clicked = ++turn.value) }, "Go"), ...Array.from({ length: 20 }, () => h(Row, { turn: turn.value }))];
                } }).mount("#app");""");

        assertThat(longTaskOf(scenario).fix()).contains("`Row`", "`v-memo`").doesNotContain("scheduler.yield");
        assertGainOfFirstCause(scenario, "Row", 200);
    }

    private static void assertGainOfFirstCause(Scenario scenario, String name, double gainMs) {
        Trial.Answer first =
                Simulations.with(simulator -> new TrialRun(simulator, new Trial(scenario, null)).execute());
        Trial.Lead lead = first.leads().get(0);
        Trial.Answer rerun =
                Simulations.with(simulator -> new TrialRun(simulator, new Trial(scenario, lead.suspect())).execute());

        assertThat(lead.cause().name()).isEqualTo(name);
        assertThat(lead.cause().kind()).isEqualTo(Kind.COMPONENT);
        assertThat(first.inp().valueMs() - rerun.inp().valueMs()).isBetween(gainMs - 17, gainMs + 25);
    }

    private static Finding longTaskOf(Scenario scenario) {
        return Simulations.run(scenario).findings().stream()
                .filter(finding -> finding.rule().equals("long-task"))
                .findFirst()
                .orElseThrow();
    }

    private static Scenario clicked(String script) {
        return Scenario.builder()
                .html("<div id=app></div>")
                .script(script)
                .files(Map.of("node_modules/kit/index.js", KIT))
                .inputs(List.of(Input.click(1000, "button")))
                .build();
    }
}
