package dev.loopscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.ConsoleEntry;
import dev.loopscope.result.Result;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.ScenarioBuilder;
import dev.loopscope.simulation.Simulations;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Frameworks with no build and no network. Each app counts one click, and prints what it then shows. */
class PackagesTest {
    private static final String COUNTER = """
            function Counter() {
              const [count, setCount] = useState(0);
              useLayoutEffect(() => console.log(document.querySelector('button').textContent));
              return <><button onClick={() => setCount(count + 1)}>Count {count}</button></>;
            }
            """;
    private static final String HOOKS = "{useState, useLayoutEffect}";
    private static final String VUE = """
            createApp({data: () => ({count: 0}), template: '<button @click="count++">Count {{count}}</button>',
              mounted() { console.log(this.$el.textContent) }, updated() { console.log(this.$el.textContent) }}).mount('#app')""";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            react                                        | react-dom/client                               | 19
            https://cdn.jsdelivr.net/npm/react@19.1/+esm | https://cdn.skypack.dev/react-dom/client       | 19
            https://esm.sh/react@^18.2.0                 | https://esm.sh/react-dom@18/client?deps=react@18 | 18
            """)
    void reactIsImportedByNameOrAddress(String react, String client, String major) {
        assertCounts(Scenario.builder()
                .script("import " + HOOKS + " from '" + react + "';\nimport {version} from '" + react + "';\n"
                        + "import {createRoot} from '" + client + "';\n" + COUNTER + "if (version.startsWith('" + major
                        + ".')) createRoot(document.getElementById('root')).render(<Counter/>)"));
    }

    @Test
    void aPastedComponentGetsItsPageAndItsGlobals() {
        assertCounts(Scenario.builder().script("import " + HOOKS + " from 'react'\nexport default " + COUNTER));
        assertCounts(Scenario.builder()
                .script("const " + HOOKS + " = React;\n" + COUNTER
                        + "ReactDOM.createRoot(document.querySelector('#root')).render(<Counter/>)"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "export default React.memo(Counter)",
                "export default () => <Counter/>",
                "export function App() { return <Counter/> }"
            })
    void aComponentIsRenderedHoweverItIsExported(String export) {
        assertCounts(Scenario.builder().script("import React, " + HOOKS + " from 'react'\n" + COUNTER + "\n" + export));
    }

    @Test
    void aJsxFileMayImportASheetAndOnlyMentionAFramework() {
        Result result = Simulations.run(Scenario.builder()
                .script("import A from './ui/A'\nexport default () => <A/>\n"
                        + "setTimeout(() => console.log(root.textContent, getComputedStyle(root).width), 200)")
                .files(Map.of(
                        "ui/A.tsx",
                        "import './a.css'\nconst A: React.FC = () => <p>Not Vue.js</p>\nexport default A",
                        "ui/a.css",
                        "#root { width: 7px }"))
                .build());

        assertThat(Simulations.lines(result)).containsExactly("Not Vue.js 7px");
    }

    @Test
    void babelScriptsRunAfterTheContentHasLoaded() {
        assertCounts(Scenario.builder().html("""
                <script type="text/babel">const %s = React; %s ReactDOM.render(<Counter/>, root)</script>
                <script crossorigin src="https://unpkg.com/react@18/umd/react.production.min.js"></script>
                <script src="https://cdnjs.cloudflare.com/ajax/libs/react-dom/18.2.0/umd/react-dom.production.min.js"></script>
                <script src="https://unpkg.com/@babel/standalone/babel.min.js"></script>
                <div id=root></div>""".formatted(HOOKS, COUNTER)));
    }

    @Test
    void jsxFilesTakeTheFrameworkThatThePageImports() {
        assertCounts(Scenario.builder()
                .html("<script type=module src=main.tsx></script>")
                .files(Map.of(
                        "main.tsx",
                        "import {render, type VNode} from 'https://unpkg.com/preact?module'; import App from './App';\n"
                                + "render(<App/> as VNode, document.body)",
                        "App.jsx",
                        "import {Counter} from './Counter.js'; export default () => <Counter/>",
                        "Counter.tsx",
                        "import " + HOOKS + " from 'preact/hooks';\nexport " + COUNTER)));
    }

    @Test
    void vueRunsAsAModuleAndAsAGlobal() {
        assertCounts(Scenario.builder().script("import {createApp} from 'vue';" + VUE));
        assertCounts(Scenario.builder()
                .html("<div id=app></div><script src='https://unpkg.com/vue@3/dist/vue.global.prod.js'></script>")
                .script("Vue." + VUE));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <script src=https://unpkg.com/vue@2.7/dist/vue.js></script>          | unmocked-request  | vue 3, but not 2
            <script type=module>import "https://esm.sh/react@17"</script>        | unmocked-request  | 18 and 19, but not 17
            <script src=https://unpkg.com/react@19/umd/react.development.js></script> | unsupported-api | no CDN has
            <script type=module>import _ from "lodash"</script>                  | unresolved-import | `lodash`
            <script>import("react-dom/server")</script>                          | unresolved-import | vite build
            <p>Hi<script>console.log(1)                                          | script-never-runs | no </script>
            <script type=“module”>console.log(1)</script>                        | script-never-runs | typographic quotes
            <script type=«module»>console.log(1)</script>                        | script-never-runs | typographic quotes
            <script type="text/javscript">console.log(1)</script>                | script-never-runs | not one that a browser runs
            <script type="modules">console.log(1)</script>                       | script-never-runs | not one that a browser runs
            <script src="data:text/javascript," /><script>console.log(1)</script> | script-never-runs | no </script> of its own
            """)
    void whatDoesNotRunIsExplained(String html, String rule, String words) {
        assertThat(Simulations.run(Scenario.builder().html(html).build()).findings())
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.rule()).isEqualTo(rule);
                    assertThat(finding.message() + finding.fix()).contains(words);
                    assertThat(finding.location()).isNotNull();
                });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <script>f();<p>x</p><script>g()</script> | </script> seems to be missing
            <script>render(<App/>)</script>          | text/babel
            """)
    void markupInAScriptIsExplained(String html, String words) {
        assertThat(Simulations.run(Scenario.builder().html(html).build())
                        .outcome()
                        .message())
                .contains(words);
    }

    private static void assertCounts(ScenarioBuilder app) {
        Result result =
                Simulations.run(app.inputs(List.of(Input.click(500, "button"))).build());

        assertThat(result.errors()).isEmpty();
        assertThat(result.outcome().departures()).isEmpty();
        assertThat(result.console()).map(ConsoleEntry::text).containsExactly("Count 0", "Count 1");
    }
}
