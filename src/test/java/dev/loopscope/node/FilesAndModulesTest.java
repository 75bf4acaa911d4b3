package dev.loopscope.node;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.result.Result;
import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilesAndModulesTest {
    private static List<String> lines(String script) {
        Result result = Simulations.run(Scenario.builder()
                .runtime(RuntimeKind.NODE)
                .script("const fs = require('fs');\n" + script)
                .build());
        assertThat(result.errors()).isEmpty();
        return Simulations.lines(result);
    }

    @Test
    void autoCloseCanBeTurnedOffLater() {
        assertThat(lines("""
                const stream = fs.createReadStream(__filename);
                stream.autoClose = false;
                stream.resume().on('end', () => setTimeout(() => console.log(stream.autoClose, stream.closed), 20));
                """)).containsExactly("false false");
    }

    @Test
    void aCopyKeepsItsMode() {
        assertThat(lines("""
                fs.writeFileSync('a', '', { mode: 0o755 });
                fs.copyFileSync('a', 'b');
                console.log(fs.statSync('b').mode.toString(8));
                """)).containsExactly("100755");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fs.copyFile('a.js', 'b.js', () => {}) | require('./b')                                    | 7
            fs.mkdir('d', () => {})               | (process.chdir('d'), process.cwd())               | /app/d
            fs.mkdir('d', () => {})               | require('child_process').spawnSync(process.execPath, ['-e', '1'], { cwd: 'd' }).status | 0
            """)
    void thePoolGoesOnWhileTheLoopIsBlocked(String call, String look, String seen) {
        assertThat(lines("fs.writeFileSync('a.js', 'module.exports = 7'); %s; loopscope.work(50); console.log(%s)"
                        .formatted(call, look)))
                .containsExactly(seen);
    }

    @Test
    void aModuleLeadsToItsType() {
        assertThat(lines("""
                const Module = module.constructor;
                console.log(Module === require('module'), Module._nodeModulePaths('.')[0]);
                const made = new Module('made', module);
                console.log(made.filename, made.paths, made.parent === module, module.children[0] === made);
                """)).containsExactly("true /app/node_modules", "null undefined true true");
    }

    @Test
    void importFindsTheNamesOfTheFirstRequiredMember() {
        assertThat(lines("""
                fs.writeFileSync('a.cjs', 'exports.a = 1');
                fs.writeFileSync('b.cjs', 'exports.b = 1');
                fs.writeFileSync('all.cjs', 'module.exports = { x: require("./a.cjs"), y: require("./b.cjs") }');
                import('./all.cjs').then(all => console.log(Object.keys(all).join()));
                """)).containsExactly("a,default,module.exports,x");
    }
}
