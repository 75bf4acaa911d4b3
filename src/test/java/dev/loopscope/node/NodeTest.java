package dev.loopscope.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.loopscope.result.Finding;
import dev.loopscope.result.JobQueue;
import dev.loopscope.result.Location;
import dev.loopscope.result.Outcome;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.result.TracedJob;
import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.ScenarioBuilder;
import dev.loopscope.simulation.Simulations;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What recordings of real Node cannot show: the trace, exit codes, findings, virtual times and the free choices. */
class NodeTest {
    private static final String TIMER_AND_IMMEDIATE = """
            setTimeout(() => console.log("timer"));
            setImmediate(() => console.log("immediate"));
            """;

    private static ScenarioBuilder node(String script) {
        return Scenario.builder().runtime(RuntimeKind.NODE).script(script);
    }

    private static Result run(String script) {
        return Simulations.run(node(script).build());
    }

    private static List<String> lines(String script, Integer... schedule) {
        return Simulations.lines(
                Simulations.run(node(script).schedule(List.of(schedule)).build()));
    }

    @Test
    void namesThePhaseOfEachTask() {
        Result result = run("""
                require("fs").stat(".", () => {
                  setTimeout(() => {}, 5);
                  setImmediate(() => {});
                });
                process.on("exit", () => {});
                """);

        assertThat(result.trace().jobs())
                .extracting(TracedJob::kind, TracedJob::phase)
                .containsExactly(
                        tuple("script", "main"),
                        tuple("io", "poll"),
                        tuple("immediate", "check"),
                        tuple("timeout", "timers"),
                        tuple("exit", "exit"));
    }

    @Test
    void showsNodesOwnTicksAtTheLineThatCausedThem() {
        Result result = run("""
                const { PassThrough } = require("stream");
                const stream = new PassThrough();
                stream.destroy();
                """);

        assertThat(result.trace().jobs())
                .filteredOn(job -> job.queue() == JobQueue.NEXT_TICK)
                .extracting(TracedJob::label, job -> job.location().line())
                .containsExactly(tuple("close", 3));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 + 1                                                      | COMPLETED | 0
            process.exitCode = 4                                       | COMPLETED | 4
            setInterval(() => process.exit(2), 5)                      | COMPLETED | 2
            await new Promise(() => {})                                | COMPLETED | 13
            Promise.reject(new Error())                                | CRASHED   | 1
            process.on("uncaughtException", () => { throw 2 }); throw 1 | CRASHED   | 7
            """)
    void endsWithNodesExitCode(String script, Status status, int code) {
        assertThat(run(script).outcome())
                .extracting(Outcome::status, Outcome::exitCode)
                .containsExactly(status, code);
    }

    @Test
    void doesNotCompleteWhileAPortIsListening() {
        assertThat(run("new MessageChannel().port1.on('message', () => {})")
                        .outcome()
                        .status())
                .isEqualTo(Status.UNTIL_REACHED);
    }

    @Test
    void provesThatATickCycleNeverEnds() {
        Outcome outcome =
                run("(function again() { process.nextTick(again); })();").outcome();

        assertThat(outcome).extracting(Outcome::status, Outcome::proven).containsExactly(Status.STARVED, true);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\nconst repl = require('repl');\nrepl.start();",
                "const http2 = require('http2');\nhttp2.createServer();",
                "import cluster from 'node:cluster';\nif (cluster.isPrimary) cluster.fork();",
                "\nimport { start } from 'node:repl';"
            })
    void reportsAModuleThatIsNotSimulatedAtItsLine(String script) {
        assertThat(run(script).findings())
                .extracting(Finding::rule, finding -> finding.location().line())
                .containsExactly(tuple("unsupported-api", 2));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            const { lutimes } = require('fs'); lutimes()             | fs.lutimes
            import { chmod } from 'fs/promises'; chmod()             | fs/promises.chmod
            import { constants } from 'os'; constants.signals.SIGINT | os.constants
            require('path').win32.join('a')                          | path.win32
            module.paths.push('/tmp'); try { require('a') } catch {} | a changed module.paths
            require.resolve('fs', { paths: ['/tmp'] })               | the paths option of require.resolve
            process.getuid()                                         | process.getuid
            new PerformanceResourceTiming()                          | PerformanceResourceTiming
            Buffer.copyBytesFrom(new Uint8Array(1))                  | Buffer.copyBytesFrom
            const s = new (class extends require('stream') {})(); s.pipe() | Stream.pipe
            require('fs').promises.open('.').then(h => h.chmod())    | FileHandle.chmod
            require('crypto').createHash('ripemd160')                | the ripemd160 hash
            require('crypto').createHash('md5').end('a')             | a Hash as a stream
            require('fs').existsSync('/etc/hosts')                   | the machine's files under /etc
            require('fs').writeFileSync('a', '', { mode: 0o444 })    | a file mode that denies its owner access
            process.env.TZ = 'Asia/Tokyo'                            | a time zone in process.env.TZ
            Buffer.alloc(2 ** 29)                                    | a Buffer of over 256 MB
            new (require('worker_threads').Worker)('', { eval: true, stdout: true }) | the stdout option of a Worker
            require.extensions['.txt'] = () => {}; require('fs').writeFileSync('a.txt', ''); require('./a.txt') | a changed require.extensions
            const z = require('zlib'); z.inflateRawSync(z.deflateRawSync(Buffer.alloc(1e5)), { windowBits: 9 }) | a windowBits under 15
            require('fs').stat('.', () => require('async_hooks').executionAsyncResource().oncomplete) | the oncomplete of one of Node's own
            require('stream').finished(new WritableStream(), () => {}) | a web stream
            """)
    void reportsWhatNodeHasAndLoopscopeLacks(String script, String api) {
        assertThat(run(script).findings()).singleElement().satisfies(finding -> {
            assertThat(finding.rule()).isEqualTo("unsupported-api");
            assertThat(finding.message()).contains("uses " + api);
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "require('fs').readfile()",
                "process.nexttick()",
                "Math.sumPrecise([])",
                "const o = {}; o.watch()",
                "const s = new (class Stream {})(); s.pipe()"
            })
    void doesNotTakeAMistakeForAMissingApi(String script) {
        Result result = run(script);

        assertThat(result.outcome().status()).isEqualTo(Status.CRASHED);
        assertThat(result.findings()).extracting(Finding::rule).doesNotContain("unsupported-api");
    }

    @ParameterizedTest
    @CsvSource({"3, 0", "4, 1"})
    void reportsAFullListenBacklog(int clients, int findings) {
        Result result = run("""
                const net = require("net");
                const server = net.createServer(socket => socket.end()).listen(80, "127.0.0.1", 2, () => {
                  for (let i = 0; i < %d; i++) net.connect(80, "127.0.0.1").resume();
                }).unref();
                """.formatted(clients));

        assertThat(result.findings()).hasSize(findings).allMatch(finding -> finding.message()
                .contains("a full listen backlog"));
    }

    @ParameterizedTest
    @CsvSource({"fs.closeSync(descriptor), false", "descriptor, true"})
    void reportsMoreOpenFilesThanEveryServerAllows(String use, boolean reported) {
        Result result = run("""
                const fs = require("fs");
                for (let i = 0; i <= 65536; i++) { const descriptor = fs.openSync("main.js"); %s; }
                """.formatted(use));

        assertThat(result.findings().stream()
                        .anyMatch(finding -> finding.message().contains("EMFILE")))
                .isEqualTo(reported);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            setTimeout(() => {})              | 0
            require("fs").stat(".", () => {}) | 1
            """)
    void saysThatAHookHearsOfLessAroundIo(String work, int findings) {
        Result result = run("require('async_hooks').createHook({ init() {} }).enable();" + work);

        assertThat(result.findings()).hasSize(findings).allMatch(finding -> finding.message()
                .contains("fewer resources"));
    }

    @Test
    void printsATimerWithNodesFields() {
        Result result = run("setTimeout(() => {}, 5); console.log(setTimeout(function ring() {}, 5, 'a'));");

        assertThat(result.console().get(0).text()).isEqualTo("""
                Timeout {
                  _idleTimeout: 5,
                  _idlePrev: [TimersList],
                  _idleNext: [Timeout],
                  _idleStart: 0,
                  _onTimeout: [Function: ring],
                  _timerArgs: [Array],
                  _repeat: null,
                  _destroyed: false,
                  Symbol(refed): true,
                  Symbol(kHasPrimitive): false,
                  Symbol(asyncId): 3,
                  Symbol(triggerId): 1,
                  Symbol(kAsyncContextFrame): undefined
                }""");
    }

    @Test
    void throwsARangeErrorWhenOnlyItsOwnFunctionsRecurse() {
        assertThat(lines("""
                const emitter = new (require("events"))();
                emitter.on("again", emitter.emit.bind(emitter, "again"));
                try { emitter.emit("again"); } catch (error) { console.log(String(error)); }
                """)).containsExactly("RangeError: Maximum call stack size exceeded");
    }

    @Test
    void reportsAWarningApartFromTheConsole() {
        Result result = run("setTimeout(() => {}, 2 ** 31);");

        assertThat(result.console()).isEmpty();
        assertThat(result.findings()).singleElement().satisfies(finding -> assertThat(finding.message())
                .contains("TimeoutOverflowWarning"));
    }

    @Test
    void letsAZeroTimerAndAnImmediateSwapInTheMainScript() {
        assertThat(lines(TIMER_AND_IMMEDIATE)).containsExactly("timer", "immediate");
        assertThat(lines(TIMER_AND_IMMEDIATE, 0)).containsExactly("timer", "immediate");
        assertThat(lines(TIMER_AND_IMMEDIATE, 1)).containsExactly("immediate", "timer");
    }

    @Test
    void neverLetsThemSwapAfterIo() {
        String script = "require('fs').stat('.', () => {" + TIMER_AND_IMMEDIATE + "});";

        assertThat(lines(script, 1, 1, 1)).containsExactly("immediate", "timer");
    }

    @Test
    void letsIoSwapWithATimerOnlyWithinTheJitter() {
        String script = "require('fs').stat('.', () => console.log('io')); setTimeout(() => console.log('timer'), %d);";

        assertThat(lines(script.formatted(3))).containsExactly("io", "timer");
        assertThat(lines(script.formatted(3), 1)).containsExactly("timer", "io");
        assertThat(lines(script.formatted(0))).containsExactly("timer", "io");
        assertThat(lines(script.formatted(0), 1)).containsExactly("io", "timer");
        assertThat(lines(script.formatted(30), 1, 1)).containsExactly("io", "timer");
    }

    @ParameterizedTest
    @CsvSource({"4, 2", "5, 1", "1, 5"})
    void runsAsManyHashesAtOnceAsThePoolHasThreads(int threads, int waves) {
        Result result = run("""
                process.env.UV_THREADPOOL_SIZE = %d;
                for (let i = 0; i < 5; i++) require("crypto").pbkdf2("a", "b", 1e5, 64, "sha512", () => console.log(i));
                """.formatted(threads));

        assertThat(result.console().get(4).atMs() / result.console().get(0).atMs())
                .isCloseTo(waves, within(0.05));
    }

    @Test
    void aDerivedKeyReachesAnyCallbackAndCostsTheMainThreadNothing() {
        Result result = run("""
                require("crypto").pbkdf2("a", "b", 1e5, 4, "sha1", function done(error) {
                  console.log(done["argu" + "ments"][1].length);
                });
                """);

        assertThat(Simulations.lines(result)).containsExactly("4");
        assertThat(result.trace().jobs()).last().matches(job -> job.endMs() - job.startMs() < 0.05);
    }

    @Test
    void showsAWorkersUnhandledErrorAtItsOwnLine() {
        Result result = Simulations.run(node("new (require('worker_threads').Worker)('./w.js');")
                .files(Map.of("w.js", "\n\nthrow new Error('lost');"))
                .build());

        assertThat(result.outcome().status()).isEqualTo(Status.CRASHED);
        assertThat(result.outcome().location())
                .extracting(Location::file, Location::line)
                .containsExactly("w.js", 3);
    }

    @Test
    void keepsOneWorkersNewsInOrderOnAnySchedule() {
        String script = """
                const { Worker } = require("worker_threads");
                const worker = new Worker("require('worker_threads').parentPort.postMessage(1)", { eval: true });
                for (const event of ["online", "message", "exit"]) worker.on(event, () => console.log(event));
                """;

        assertThat(lines(script, 1, 1, 1)).containsExactly("online", "message", "exit");
    }

    @Test
    void lacksTheBuiltInsThatOnlyTheBrowserHas() {
        String script = "console.log(typeof Math.sumPrecise, typeof new Map().getOrInsert, typeof Uint8Array.fromHex)";

        assertThat(lines(script)).containsExactly("undefined undefined undefined");
        assertThat(Simulations.lines(Simulations.run(Scenario.ofScript(script))))
                .containsExactly("function function function");
    }

    @Test
    void boundsTheDisk() {
        Result result = run("for (;;) require('fs').appendFileSync('log', Buffer.alloc(1 << 22));");

        assertThat(result.outcome().status()).isEqualTo(Status.LIMIT_EXCEEDED);
        assertThat(result.outcome().message()).contains("64 MB");
    }
}
