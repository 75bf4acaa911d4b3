package dev.loopscope.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.protocol.RequestKind;
import dev.loopscope.worker.ScriptedWorker;
import dev.loopscope.worker.ScriptedWorker.Act;
import dev.loopscope.worker.ScriptedWorker.Order;
import dev.loopscope.worker.ScriptedWorker.Told;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(90)
class WorkerStartTest {
    private static final Jdk OWN = Jdk.ofThisJvm();

    private final SandboxSettings settings = new SandboxSettings();

    @Test
    void anOptionThatTheJdkDoesNotKnowStopsNoWorker() throws Exception {
        settings.setWorkerJvmOptions(List.of("-Xss2m"));
        List<String> command = commandOn(new Jdk(OWN.home(), Runtime.Version.parse("27")));

        assertThat(command).contains("--enable-final-field-mutation=ALL-UNNAMED");
        assertThat(exitOfVersionCheck(command, "-XX:+GoneInThisRelease")).isZero();
    }

    @Test
    void aMistypedOptionOfTheOperatorsIsNotHidden() throws Exception {
        settings.setWorkerJvmOptions(List.of("-XX:+UseMistypedGC"));

        assertThat(exitOfVersionCheck(commandOn(new Jdk(OWN.home(), Runtime.Version.parse("17"))), "-Xss2m"))
                .isOne();
    }

    /** The shell makes the name, since this JVM's own locale may be unable to. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aWorkerFindsFilesInAFolderWhoseNameIsNotAscii(@TempDir Path folder) throws Exception {
        String script = """
                name=$4/$(printf 'd\\303\\251j\\303\\240')
                mkdir "$name" && touch "$name/found"
                LC_ALL=C.UTF-8 "$1" -XX:TieredStopAtLevel=1 -Dfile.encoding=UTF-8 -cp "$2" "$3" "$name/found"
                rm -r "$name"
                """;
        Process service = new ProcessBuilder(
                        "sh",
                        "-c",
                        script,
                        "sh",
                        OWN.java().toString(),
                        System.getProperty("java.class.path"),
                        AskForFile.class.getName(),
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();

        assertThat(new String(service.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .endsWith("/déjà/found");
    }

    static final class AskForFile {
        public static void main(String[] args) {
            SandboxSettings settings = new SandboxSettings();
            settings.setQuickWorkers(1);
            settings.setSlowWorkers(0);
            settings.setCompile(false);
            settings.setWarmUp(Duration.ZERO);
            try (Sandbox sandbox = Sandbox.start(settings, ScriptedWorker.class.getName())) {
                Ticket ticket = sandbox.submit(RequestKind.RUN, new Order(Act.WAIT_FOR_FILE, args[0]), Client.ANYONE);
                System.out.print(ticket.await().as(Told.class).text());
            }
        }
    }

    private List<String> commandOn(Jdk jdk) throws IOException {
        return new WorkerCommand(settings, WorkerCommand.MAIN_CLASS).of(new Launch(jdk, false), true, null);
    }

    private static int exitOfVersionCheck(List<String> command, String option) throws Exception {
        List<String> check = new ArrayList<>(command.subList(0, command.indexOf("-cp")));
        check.addAll(List.of(option, "-version"));
        return new ProcessBuilder(check)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
    }
}
