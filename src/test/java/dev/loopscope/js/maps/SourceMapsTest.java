package dev.loopscope.js.maps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Finding;
import dev.loopscope.result.Location;
import dev.loopscope.result.Result;
import dev.loopscope.result.StackFrame;
import dev.loopscope.result.TracedJob;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.ScenarioBuilder;
import dev.loopscope.scenario.TraceLevel;
import dev.loopscope.simulation.Simulations;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The files in {@code src/test/resources/maps} are one small project, minified by three bundlers. The maps hold its text. */
class SourceMapsTest {
    /** Maps the first column of a file to line 3, column 5 of a.ts. */
    private static final String MAP = """
            {"version": 3, "sources": ["../src/a.ts"], "names": [], "mappings": "AAEI"}""";

    private static final String LOG = "console.log(1)\n";

    @ParameterizedTest
    @ValueSource(strings = {"esbuild", "rolldown", "webpack"})
    void errorsAndJobsHaveTheirOriginalPlacesAndNames(String bundler) throws IOException {
        Result result = Simulations.run(shop(bundler).build());

        assertThat(result.errors().get(0).stack())
                .matches("RangeError: negative size\n    at new Cart \\(src/cart.js:5:\\d+\\)\n"
                        + "    at (Window.)?open \\(src/main.js:7:3\\)");
        assertThat(result.errors().get(1).stack()).contains("at checkOut (src/cart.js:16:10)");
        assertThat(result.errors().get(0).location().generated().file()).isEqualTo("assets/" + bundler + ".js");
        assertThat(result.trace().jobs()).map(TracedJob::label).contains("refresh", "open", "checkOut");
        assertThat(result.console().get(0).location()).hasToString("src/cart.js:20");
        assertThat(result.trace().sources()).containsOnlyKeys("src/cart.js", "src/main.js");
        assertThat(result.trace().sources().get("src/main.js")).startsWith("import { Cart, checkOut, refresh }");
    }

    @ParameterizedTest
    @ValueSource(strings = {"esbuild", "rolldown", "webpack"})
    void scriptSeesWhatTheEngineWouldShowIt(String bundler) throws IOException {
        Scenario mapped = shop(bundler).build();
        String name = "assets/" + bundler + ".js";
        Result plain = Simulations.run(
                mapped.toBuilder().files(Map.of(name, mapped.files().get(name))).build());

        Result result = Simulations.run(mapped);

        assertThat(result.mainTexts()).isEqualTo(plain.mainTexts()).allMatch(line -> line.contains(name));
        assertThat(result.outcome().atMs()).isEqualTo(plain.outcome().atMs());
        assertThat(plain.trace().sources()).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"esbuild", "rolldown", "webpack"})
    void aTraceHasOnlyTheUsersFramesAndStatements(String bundler) throws IOException {
        Result result =
                Simulations.run(shop(bundler).trace(TraceLevel.STATEMENTS).build());

        assertThat(result.trace().frames())
                .map(StackFrame::name)
                .contains("buy", "Cart", "price", "checkOut", "refresh")
                .doesNotContain("times", "settle");
        assertThat(result.trace().frames())
                .noneMatch(frame -> String.valueOf(frame.calledFrom()).contains("node_modules"));
        assertThat(result.trace().steps())
                .noneMatch(step -> String.valueOf(step.location()).contains("node_modules"));
    }

    @ParameterizedTest
    @CsvSource({"3000, onSort", "1, checksum"})
    void anInlinedFunctionIsNotChargedWithItsCallersOtherWork(int rows, String name) throws IOException {
        Path script = Path.of("src/test/resources/maps/inlined.js");
        Result result = Simulations.run(Scenario.builder()
                .html("<body><script src=inlined.js></script>")
                .setup("globalThis.rowCount = " + rows)
                .files(Map.of(
                        "inlined.js", Files.readString(script),
                        "inlined.js.map", Files.readString(Path.of(script + ".map"))))
                .inputs(List.of(Input.click(100, "button")))
                .build());

        assertThat(result.findings())
                .filteredOn(finding -> finding.rule().equals("long-task"))
                .singleElement()
                .satisfies(finding -> assertThat(finding.message()).contains("ms in `" + name + "` (src/sort.js"));
    }

    @Test
    void anInlineMapCountsFromTheStartOfItsScript() {
        String comment = "//# sourceMappingURL=data:application/json;charset=utf-8;base64,"
                + Base64.getEncoder().encodeToString(MAP.getBytes(StandardCharsets.UTF_8));

        Result result = Simulations.run(Scenario.builder()
                .html("<p>\n\n<script>" + LOG + comment + "</script>")
                .build());

        assertThat(result.console().get(0).location())
                .isEqualTo(new Location("src/a.ts", 3, 5, new Location("index.html", 3, 9)));
    }

    @Test
    void nodeFindsAMapBesideItsFileWithNoComment() {
        Result result = Simulations.run(Scenario.builder()
                .runtime(RuntimeKind.NODE)
                .script("require('./dist/a.js')")
                .files(Map.of("dist/a.js", LOG, "dist/a.js.map", MAP))
                .build());

        assertThat(result.console().get(0).location()).hasToString("src/a.ts:3");
    }

    @Test
    void anIndexMapPlacesEachSection() {
        String index = """
                {"version": 3, "sections": [{"offset": {"line": 0, "column": 0}, "map": %s},
                                            {"offset": {"line": 1, "column": 15}, "map": %s}]}""".formatted(MAP, MAP.replace("a.ts", "b.ts"));

        Result result = run(LOG + "console.log(2);console.log(3)\n", index);

        assertThat(result.console())
                .map(entry -> entry.location().toString())
                .containsExactly("src/a.ts:3", "out/a.js:2", "src/b.ts:3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ignoreList", "x_google_ignoreList"})
    void anIgnoredSourceIsALibrary(String field) {
        String code = "(function f() { console.log(1) })()\n";

        assertThat(run(code, MAP).trace().frames()).map(StackFrame::name).contains("f");
        assertThat(run(code, MAP.replace("{", "{\"" + field + "\": [0], "))
                        .trace()
                        .frames())
                .map(StackFrame::name)
                .doesNotContain("f");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <!doctype html>                                 | it is not JSON
            []                                              | it lacks `mappings`
            {"sources": ["a"], "mappings": "AA!A"}          | not Base64 VLQ
            {"sources": ["a"], "mappings": "gggggggggggB"}  | not Base64 VLQ
            {"sources": ["a"], "mappings": "AA"}            | 1, 4 or 5 numbers
            {"sources": ["a"], "mappings": "ACAA"}          | a source that it does not list
            {"sources": ["a"], "mappings": "AADA"}          | negative
            {"sections": [{"map": {}}]}                     | has no `offset`
            """)
    void aBrokenMapIsNamedAndTheRunGoesOn(String map, String reason) {
        Result result = run(LOG, map);

        assertThat(result.console().get(0).location()).isEqualTo(new Location("out/a.js", 1, 1));
        assertThat(result.findings()).map(Finding::rule).containsExactly("broken-source-map");
        assertThat(result.findings().get(0).message()).contains("`out/a.js.map`", reason);
    }

    @Test
    void aMapThatNothingAsksIsNotRead() {
        Result result = Simulations.run(
                page("var quiet = 1\n", "broken").trace(TraceLevel.NONE).build());

        assertThat(result.findings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            assets/a.js.map             |      | ../../src/App.tsx                          | src/App.tsx
            assets/a.js.map             | ../x | y.ts                                       | x/y.ts
            a.js.map                    |      | webpack://@acme/shop/./src/App.vue?6f3a    | src/App.vue
            a.js.map                    |      | webpack:///./src/a.js                      | src/a.js
            a.js.map                    |      | webpack://_N_E/../lib/a.js                 | lib/a.js
            _next/a.js.map              |      | turbopack:///[project]/app/page.tsx        | app/page.tsx
            a.js.map                    |      | ..\\src\\a.js                              | src/a.js
            https://x.example/a/b.map   |      | ../c.js                                    | https://x.example/c.js
            """)
    void sourcesAreNamedAsTheirAuthorKnowsThem(String map, String root, String source, String shown) {
        assertThat(SourcePaths.shown(map, root == null ? "" : root + "/", source))
                .isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ^export default async function* load(a) {}          | load
            const Row = React.memo(^({ id }) => id)             | Row
            const Row: FC<Props> = memo(forwardRef(^(p) => p))  | Row
            const save = useCallback(async ^() => {}, [])       | save
            ^class Cart extends Base {}                         | Cart
            const names = rows.map(^(row) => row.name)          |
            if (a == ^function () {})                           |
            """)
    void aNameIsReadFromTheTextAroundAFunction(String marked, String name) {
        assertThat(FunctionNames.nameAt(marked.replace("^", ""), marked.indexOf('^')))
                .isEqualTo(name);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            export function sort(rows) {~  const copy = [...rows];~~  if (copy) {~    ^copy.sort();~  }~}  | sort
            const rank = async (rows: Row[]): Promise<Row[]> => {~  ^return rows;~}                        | rank
            const rank = (rows) => ^rows.sort()                                                            | rank
            function done() {~}~button.onclick = () => {~  ^rows.sort();~}                                 |
            function done() {}~^rows.sort()                                                                |
            """)
    void anInlinedFunctionIsFoundByTheIndentationAroundItsStatement(String marked, String name) {
        String text = marked.replace('~', '\n');

        assertThat(FunctionNames.nameAround(text.replace("^", ""), text.indexOf('^')))
                .isEqualTo(name);
    }

    static ScenarioBuilder shop(String bundler) throws IOException {
        Path script = Path.of("src/test/resources/maps", bundler + ".js");
        String name = "assets/" + script.getFileName();
        return Scenario.builder()
                .html("<button id=buy>Buy</button><script src=/" + name + "></script>")
                .files(Map.of(
                        name, Files.readString(script), name + ".map", Files.readString(Path.of(script + ".map"))))
                .inputs(List.of(Input.click(100, "#buy")));
    }

    private static Result run(String code, String map) {
        return Simulations.run(page(code, map).trace(TraceLevel.CALLS).build());
    }

    private static ScenarioBuilder page(String code, String map) {
        return Scenario.builder()
                .html("<script src=out/a.js></script>")
                .files(Map.of("out/a.js", code + "//# sourceMappingURL=a.js.map", "out/a.js.map", map));
    }
}
