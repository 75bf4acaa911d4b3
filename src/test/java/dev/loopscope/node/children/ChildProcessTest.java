package dev.loopscope.node.children;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.loopscope.result.ConsoleEntry;
import dev.loopscope.result.Result;
import dev.loopscope.result.Span;
import dev.loopscope.result.Status;
import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What no recording can show: lanes, and what is reported. */
class ChildProcessTest {
    @Test
    void aChildWorksOnItsOwnLaneWhileItsParentGoesOn() {
        Result result = run("""
                const { fork } = require('child_process');
                if (process.send) {
                  loopscope.work(300);
                  require('fs').stat('.', () => console.log('child'));
                } else {
                  fork(__filename).on('exit', () => console.log('exit'));
                  setTimeout(() => console.log('timer'), 100);
                }""");

        assertThat(result.console())
                .extracting(ConsoleEntry::thread, ConsoleEntry::text)
                .containsExactly(tuple("main", "timer"), tuple("child-1", "child"), tuple("main", "exit"));
        assertThat(result.longTasks()).isEmpty();
        assertThat(result.trace().spans()).extracting(Span::thread).contains("child-1-pool-1");
    }

    @Test
    void aChildsErrorIsItsOwn() {
        Result result = run("require('child_process').spawn('node', ['-e', 'null.x'], { stdio: 'inherit' })");

        assertThat(result.outcome().exitCode()).isZero();
        assertThat(result.console()).singleElement().satisfies(entry -> {
            assertThat(entry.level()).isEqualTo("error");
            assertThat(entry.text()).contains("TypeError");
        });
    }

    @Test
    void aChildThatForksForEverMeetsALimit() {
        assertThat(run("require('child_process').fork(__filename)").outcome().status())
                .isEqualTo(Status.LIMIT_EXCEEDED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            require('child_process').spawn('ls')                                 ~ the command ls
            require('child_process').execSync('git status')                      ~ the command git
            require('child_process').exec('node a.js | wc')                      ~ more than one plain command
            require('child_process').spawn('node', ['--inspect', 'a.js'])        ~ the flag --inspect
            require('child_process').spawn('node', ['-v']).kill('SIGSTOP')       ~ SIGSTOP
            process.kill(1)                                                      ~ outside the run
            require('zlib').brotliCompressSync('a')                              ~ zlib.brotliCompressSync
            require('zlib').createZstdDecompress()                               ~ zlib.createZstdDecompress
            require('dns').resolve4('localhost', () => {})                       ~ dns.resolve4
            require('dns').lookup('example.com', () => {})                       ~ dns.lookup
            require('diagnostics_channel').subscribe('console.log', () => {})    ~ channel console.log
            """)
    void whatIsNotSimulatedIsReported(String script, String words) {
        assertThat(run(script).findings()).anySatisfy(finding -> {
            assertThat(finding.rule()).isEqualTo("unsupported-api");
            assertThat(finding.message()).contains(words);
        });
    }

    private static Result run(String script) {
        return Simulations.run(
                Scenario.builder().runtime(RuntimeKind.NODE).script(script).build());
    }
}
