package dev.loopscope.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.rig.Zips;
import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.ScenarioReader;
import dev.loopscope.simulation.Simulations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProgramFileTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            package.json   | {"scripts": {"start": "node ./src/run.js"}, "main": "lib"} | src/run.js
            package.json   | {"scripts": {"start": "node src/run"}}                     | src/run.js
            package.json   | {"scripts": {"start": "next start"}, "main": "lib"}        | lib/index.js
            package.json   | {"scripts": {"start": "node --watch --inspect src/run"}}   | src/run.js
            package.json   | {"scripts": {"start": "nodemon --watch lib src/run.js 80"}} | src/run.js
            package.json   | {"scripts": {"start": "tsx watch src/run.js"}}             | src/run.js
            package.json   | {"main": "lib"}                                            | server.js
            package.json   | {"main": "missing.js"}                                     | server.js
            package.json   | {"main": 3, "scripts": []}                                 | server.js
            package.json   | {                                                          | server.js
            loopscope.json | {"scriptName": "src/run.js"}                               | src/run.js
            """)
    void startsFromTheFileThatTheFolderNames(String manifest, String text, String expected) {
        Scenario scenario =
                read("api/" + manifest, text, "api/src/run.js", "1", "api/lib/index.js", "2", "api/server.js", "3");

        assertThat(scenario.scriptName()).isEqualTo(expected);
        assertThat(scenario.files()).doesNotContainKey(expected);
    }

    @Test
    void scriptNameSettlesAStartScriptThatDoesMore() {
        Scenario scenario = read(
                "api/package.json", "{\"scripts\": {\"start\": \"PORT=80 node run.js\"}}",
                "api/run.js", "1",
                "loopscope.json", "{\"scriptName\": \"run.js\"}");

        assertThat(scenario.script()).isEqualTo("1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            main.js      | {"type": "module"} | then,tick
            src/index.js | {"type": "module"} | then,tick
            old/index.js | {"type": "module"} | tick,then
            main.cjs     | {"type": "module"} | tick,then
            main.mjs     | {}                 | then,tick
            main.js      | {}                 | tick,then
            """)
    void theNameAndTheNearestPackageMakeAModule(String name, String manifest, String order) {
        Result result = Simulations.run(read(
                "package.json",
                manifest.replace("{", "{\"main\": \"" + name + "\"" + (manifest.equals("{}") ? "" : ",")),
                "old/package.json",
                "{}",
                name,
                "process.nextTick(() => console.log('tick')); queueMicrotask(() => console.log('then'))"));

        assertThat(String.join(",", result.mainTexts())).isEqualTo(order);
    }

    @ParameterizedTest
    @CsvSource({"<p>, 1", "<script src=app.js></script><p>, 0"})
    void aNamedScriptRunsOnceInThePageThatTheSettingsGive(String html, String paragraphs) {
        Result result = Simulations.run(read(
                "loopscope.json",
                "{\"scriptName\": \"app.js\", \"html\": \"" + html + "\"}",
                "app.js",
                "console.log(document.querySelectorAll('p').length)"));

        assertThat(result.mainTexts()).containsExactly(paragraphs);
        assertThat(result.outcome().faithful()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"app.js, /shop/", "shop/app.js, /"})
    void aBaseElementNamesTheSubPathOfABuild(String file, String path) {
        Result result = Simulations.run(read(
                "index.html",
                "<base href=\"/shop/\"><script src=app.js></script>",
                file,
                "console.log(location.pathname)"));

        assertThat(result.mainTexts()).containsExactly(path);
    }

    @ParameterizedTest
    @CsvSource({"index.js, SYNTAX_ERROR", "index.mjs, COMPLETED", "index.ts, COMPLETED"})
    void plainScriptInACommonJsPackageCannotImport(String name, Status status) {
        Result result = Simulations.run(
                read("package.json", "{\"type\": \"commonjs\", \"main\": \"" + name + "\"}", name, "import 'fs'"));

        assertThat(result.outcome().status()).isEqualTo(status);
    }

    @Test
    void aNodeOnlyNameOrImportPicksNode() {
        assertThat(Simulations.run(read("main.cjs", "1")).runtime()).isEqualTo(RuntimeKind.NODE);
        assertThat(Simulations.run("import 'querystring'").runtime()).isEqualTo(RuntimeKind.NODE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"NODE_ENV=production node run.js", "node --env-file=.env run.js", "tsc && node run.js"})
    void noOtherFileIsRunInPlaceOfAStartScriptThatDoesMore(String start) {
        assertThatThrownBy(() -> read(
                        "package.json", "{\"scripts\": {\"start\": \"" + start + "\"}}", "run.js", "1", "app.js", "2"))
                .hasMessageContaining("start script in package.json");
    }

    @Test
    void aServerThatGetsRequestsRunsInPlaceOfThePageBesideIt() {
        Scenario scenario = read(
                "loopscope.json", "{\"inputs\": [{\"type\": \"request\", \"atMs\": 5, \"path\": \"/\"}]}",
                "package.json", "{}",
                "index.html", "<p>Hi",
                "server.js", "1");

        assertThat(scenario.scriptName()).isEqualTo("server.js");
        assertThat(scenario.files()).containsKey("index.html");
    }

    @Test
    void theProgramRunsAndIsBlamedUnderItsOwnName() {
        Result result = Simulations.run(read(
                "package.json",
                "{\"main\": \"src/server.js\"}",
                "src/server.js",
                "exports.port = 80;\nconsole.log(__filename, require.main === module, require('./main'));\nloopscope.work(99);",
                "src/main.js",
                "module.exports = require('./server').port"));

        assertThat(Simulations.lines(result)).containsExactly("/app/src/server.js true 80");
        assertThat(result.longTasks().get(0).blamed()).hasToString("src/server.js:3");
    }

    @Test
    void soDoesAModule() {
        Result result = Simulations.run(read(
                "package.json",
                "{\"type\": \"module\", \"main\": \"src/app.ts\"}",
                "src/app.ts",
                "import n from './n.js';\nconsole.log(import.meta.url, n as number);",
                "src/n.js",
                "export default 1"));

        assertThat(Simulations.lines(result)).containsExactly("file:///app/src/app.ts 1");
    }

    @Test
    void aSyntaxErrorShowsTheLinesOfThatFile() {
        Result result = Simulations.run(read("server.js", "let a = ;"));

        assertThat(result.outcome().location().file()).isEqualTo("server.js");
        assertThat(result.outcome().codeFrame()).contains("let a = ;");
    }

    @Test
    void aMissingFileIsNamed() {
        assertThatThrownBy(() -> read("loopscope.json", "{\"scriptName\": \"gone.js\"}", "main.js", "1"))
                .hasMessage("scriptName names no file in the folder.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "/a.js", "../a.js", "a/./b.js", "a//b.js", "a/", "a\\b.js", "a\nb.js"})
    void aNameMustBeAPathInsideTheFolder(String name) {
        assertThatThrownBy(() -> Scenario.builder().script("1").scriptName(name).build())
                .hasMessageContaining("scriptName must be a path");
    }

    private static Scenario read(Object... namesAndTexts) {
        Folder folder = new Zip(Zips.of(namesAndTexts), new FolderSize(1 << 20, "")).unpack();
        return ScenarioReader.read(Envelope.scenarioOf(folder), "");
    }
}
