package dev.loopscope.js;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.loopscope.Loopscope;
import dev.loopscope.result.Diagnosis;
import dev.loopscope.result.Result;
import dev.loopscope.result.Status;
import dev.loopscope.sandbox.SandboxSettings;
import dev.loopscope.scenario.Device;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.Limits;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.scenario.TraceLevel;
import dev.loopscope.simulation.Simulations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs hot code in a worker that waits for the Graal compiler, and wants the interpreter's bytes and no bail-out. */
@Tag("slow")
class CompilerIT {
    private static Loopscope compiling;
    private static Path log;

    @BeforeAll
    static void start(@TempDir Path folder) {
        log = folder.resolve("compilations.log");
        SandboxSettings settings = new SandboxSettings();
        settings.setQuickWorkers(1);
        settings.setMediumWorkers(1);
        settings.setSlowWorkers(1);
        settings.setQuickSlice(Duration.ofMillis(1));
        settings.setMediumSlice(Duration.ofMinutes(4));
        settings.setTimeLimit(Duration.ofMinutes(5));
        settings.setQueueTimeout(Duration.ofMinutes(5));
        settings.setWarmUp(Duration.ZERO);
        settings.setWorkerJvmOptions(List.of(
                "-Dpolyglot.log.file=" + log,
                "-Dpolyglot.engine.TraceCompilation=true",
                "-Dpolyglot.engine.BackgroundCompilation=false",
                "-Dpolyglot.engine.FirstTierCompilationThreshold=200",
                "-Dpolyglot.engine.OSRCompilationThreshold=2000"));
        compiling = Loopscope.start(settings);
        Awaitility.await()
                .atMost(Duration.ofMinutes(2))
                .until(() -> compiling.stats().workers() == 3);
        if (Boolean.getBoolean("loopscope.test.requireServers")) {
            assertThat(compiling.workerRuntime().whyInterpreted()).isNull();
        }
        assumeTrue(compiling.workerRuntime().compiles(), "there is no JDK 25");
    }

    @AfterAll
    static void stop() {
        compiling.close();
    }

    private static Result assertSameWhenCompiled(Scenario scenario, String... compiled) throws IOException {
        int before = Files.exists(log) ? Files.readAllLines(log).size() : 0;
        Result result = compiling.run(scenario);

        List<String> lines = Files.readAllLines(log).stream().skip(before).toList();
        assertThat(lines).filteredOn(line -> line.contains("opt fail")).isEmpty();
        for (String name : compiled) {
            assertThat(lines).as(name).anyMatch(line -> line.contains("opt done") && line.contains(" " + name));
        }
        assertThat(result).isEqualTo(Simulations.run(scenario));
        return result;
    }

    @Test
    void compilesEveryNodeOfOurs() throws IOException {
        String script = Files.readString(Path.of("src/test/resources/compiled/every-node.js"));

        Result result = assertSameWhenCompiled(
                Scenario.ofScript(script),
                "builtIns",
                "priced",
                "host",
                "errors",
                "awaits",
                "fib",
                "Math.pow",
                "LoopTurn");

        assertThat(result.outcome().status()).isEqualTo(Status.COMPLETED);
        assertThat(result.errors()).isEmpty();
    }

    @Test
    void compilesTheTracers() throws IOException {
        String script = """
                function half(n) { if (n % 999 === 1) throw n; return n / 2; }
                let sum = 0;
                for (let i = 0; i < 200000; i++) try { sum += half(i); } catch {}
                console.log(sum);""";

        assertSameWhenCompiled(
                Scenario.builder().script(script).trace(TraceLevel.STATEMENTS).build(), "half");
    }

    @Test
    void compilesWhatIsProfiledAndWhatIsMadeFree() throws IOException {
        String script = """
                function mix(n) { return n % 3 ? n * 2 : Math.sin(n); }
                function total(from) { let sum = 0; for (let i = from; i < from + 99; i++) sum += mix(i); return sum; }
                go.onclick = () => { for (let i = 0; i < 9000; i++) total(i); };""";
        Scenario scenario = Scenario.builder()
                .html("<button id=go>Go</button>")
                .script(script)
                .inputs(List.of(Input.click(1000, "#go")))
                .device(new Device(100, 60))
                .build();

        Result result = assertSameWhenCompiled(scenario, "total");
        Diagnosis diagnosis = compiling.diagnose(scenario);

        assertThat(result.interactions().get(0).functions())
                .anyMatch(function -> function.name().equals("mix"));
        assertThat(diagnosis.causes().get(0).inpWithoutMs())
                .isLessThan(result.inp().valueMs());
        assertThat(Files.readAllLines(log)).noneMatch(line -> line.contains("opt fail"));
    }

    @Test
    void runsOutOfWorkAtTheSameStep() throws IOException {
        String script = """
                function grow(list) { if (++list.turns % 1000 === 0) list.push(performance.now()); }
                (function () { const times = Object.assign([], { turns: 0 }); while (!times.done) grow(times); })();""";
        Scenario scenario = Scenario.builder()
                .script(script)
                .limits(new Limits(20_000_000, 1_000, 1_000, 1_000))
                .build();

        assertThat(assertSameWhenCompiled(scenario, "grow").outcome().message()).contains("20,000,000", "kept growing");
    }

    @Test
    void provesALoopEndlessAfterItHasBeenCompiled() throws IOException {
        String script = """
                const state = { left: 2e6 };
                function step() { if (state.left > 0) state.left--; }
                while (!state.done) step();""";

        assertThat(assertSameWhenCompiled(Scenario.ofScript(script), "step")
                        .outcome()
                        .proven())
                .isTrue();
    }
}
