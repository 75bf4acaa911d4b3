package dev.loopscope.conformance;

import static dev.loopscope.simulation.Simulations.lines;
import static dev.loopscope.simulation.Simulations.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.loopscope.result.Inp;
import dev.loopscope.result.Result;
import dev.loopscope.result.Severity;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real libraries, unchanged, from {@code files}. They come from {@code npm ci}, and without it these are skipped. */
class LibrariesTest {
    private static Scenario using(Scenario scenario, String... libraries) throws IOException {
        Map<String, String> files = new LinkedHashMap<>(scenario.files());
        StringBuilder html = new StringBuilder(scenario.html());
        for (String library : libraries) {
            Path file = Path.of("node_modules", library);
            assumeTrue(Files.exists(file), "needs npm ci");
            files.put(library, Files.readString(file));
            html.append("<script src=\"").append(library).append("\"></script>");
        }
        return scenario.toBuilder().files(files).html(html.toString()).build();
    }

    private static List<String> clicked(String script, String... libraries) throws IOException {
        Scenario page = Scenario.builder()
                .html("<div id=app></div>")
                .script(script)
                .inputs(List.of(Input.click(500, "#app button")))
                .build();
        Result result = run(using(page, libraries));
        assertThat(result.errors()).isEmpty();
        assertThat(result.findings()).allMatch(finding -> finding.severity() == Severity.INFO);
        return lines(result);
    }

    @Test
    void reactBatchesTwoUpdatesIntoOneRender() throws IOException {
        assertThat(clicked("""
                function Counter() {
                  const [n, setN] = React.useState(0);
                  console.log('render', n);
                  const onClick = () => { setN((n) => n + 1); setN((n) => n + 1); console.log('set', app.textContent); };
                  return React.createElement('button', { onClick }, n);
                }
                ReactDOM.createRoot(app).render(React.createElement(Counter));
                """, "react/umd/react.production.min.js", "react-dom/umd/react-dom.production.min.js"))
                .containsExactly("render 0", "set 0", "render 2");
    }

    @Test
    void vueRendersInAMicrotask() throws IOException {
        assertThat(clicked("""
                Vue.createApp({
                  template: '<button @click="add">{{ n }}</button>',
                  data: () => ({ n: 0 }),
                  methods: { async add() { this.n += 2; console.log(app.textContent); await Vue.nextTick(); console.log(app.textContent); } },
                }).mount('#app');
                """, "vue/dist/vue.global.prod.js")).containsExactly("0", "2");
    }

    @Test
    void preactRendersAfterTheHandler() throws IOException {
        assertThat(clicked("""
                class Counter extends preact.Component {
                  render(props, { n = 0 }) {
                    console.log('render', n);
                    return preact.h('button', { onClick: () => { this.setState({ n: 1 }); console.log('set'); } }, n);
                  }
                }
                preact.render(preact.h(Counter), app);
                """, "preact/dist/preact.umd.js")).containsExactly("render 0", "set", "render 1");
    }

    @Test
    void lodashAndRxjsWaitOnTheVirtualClock() throws IOException {
        assertThat(clicked("""
                app.innerHTML = '<button>Go</button>';
                const at = (name) => () => console.log(name, Math.round(performance.now() / 100) * 100);
                app.onclick = _.debounce(at('lodash'), 300);
                rxjs.fromEvent(app, 'click').pipe(rxjs.delay(200)).subscribe(at('rxjs'));
                """, "lodash/lodash.min.js", "rxjs/dist/bundles/rxjs.umd.min.js"))
                .containsExactly("rxjs 700", "lodash 800");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "all-three-phases",
                "click-during-long-task",
                "pointer-and-click-handlers",
                "search-naive-two-quick-keys"
            })
    void webVitalsReportsTheInpOfTheResult(String name) throws IOException {
        Scenario timed = ConformanceCase.read(Path.of("src/test/resources/cases/timing", name + ".json"))
                .scenario();
        String report = """
                webVitals.onINP(({ value, attribution: a }) => console.log(value, a.inputDelay, a.processingDuration, a.presentationDelay), { reportAllChanges: true });
                """;
        Result result = run(using(
                timed.toBuilder().script(report + timed.script()).build(),
                "web-vitals/dist/web-vitals.attribution.iife.js"));

        List<String> printed = lines(result);
        Inp inp = result.inp();
        assertThat(Stream.of(printed.get(printed.size() - 1).split(" "))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .containsExactly(
                        new double[] {inp.valueMs(), inp.inputDelayMs(), inp.processingMs(), inp.presentationDelayMs()},
                        within(0.01));
    }
}
