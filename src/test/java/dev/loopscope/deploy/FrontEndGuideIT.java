package dev.loopscope.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.loopscope.rig.Needs;
import dev.loopscope.rig.TestService;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.util.FileSystemUtils;

/** Follows docs/guides/front-end.md word for word, with Vite, the packaged jar and curl. */
class FrontEndGuideIT {
    private static final Path PACKAGES = Path.of(
                    System.getProperty("loopscope.test.packages", "src/test/apps/node_modules"))
            .toAbsolutePath();

    private record Exit(int code, String output) {}

    @TempDir
    private Path project;

    @Test
    void itsCommandsFailTheSlowAppAndPassTheFixedOne() throws IOException {
        assumeTrue(Files.isDirectory(PACKAGES.resolve("vite")), ".ci/apps installs Vite");
        Needs.programs("bash", "npx", "zip", "curl");
        FileSystemUtils.copyRecursively(Path.of("src/test/resources/guide"), project);
        Files.createSymbolicLink(project.resolve("node_modules"), PACKAGES);
        Files.createSymbolicLink(
                project.resolve("loopscope.jar"),
                Path.of("target/loopscope.jar").toAbsolutePath());
        List<String> commands = blocks("sh");

        assertThat(commands).hasSize(3);
        assertThat(shell(commands.get(0)).code).isZero();
        Exit slow = shell(commands.get(1));
        assertThat(slow.code).as(slow.output).isEqualTo(1);
        assertThat(slow.output).contains("Look first at src/orders.js:2", "Intl.Collator", "FAIL  inpMs");

        fix(blocks("diff").get(0));
        Exit gate = shell(blocks("yaml")
                .get(0)
                .lines()
                .filter(line -> line.contains("npx ") || line.contains("java -jar "))
                .map(line -> line.replaceFirst(".*run: ", ""))
                .collect(Collectors.joining("\n")));
        assertThat(gate.code).as(gate.output).isZero();
        assertThat(gate.output).contains("Verdict: pass");
        assertThat(shell(commands.get(2)
                                .replace(
                                        "localhost:8080",
                                        "127.0.0.1:" + TestService.usual().port()))
                        .output)
                .contains("Verdict: pass");
    }

    private void fix(String diff) throws IOException {
        Path file = project.resolve("src/orders.js");
        Files.writeString(file, Files.readString(file).replace(side(diff, "-"), side(diff, "+")));
    }

    private static String side(String diff, String sign) {
        return diff.lines()
                .filter(line -> line.startsWith(sign))
                .map(line -> line.substring(1))
                .collect(Collectors.joining("\n"));
    }

    private static List<String> blocks(String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(Path.of("docs/guides/front-end.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    private Exit shell(String script) throws IOException {
        ProcessBuilder bash = new ProcessBuilder("bash", "-ec", script)
                .directory(project.toFile())
                .redirectErrorStream(true);
        Stream.of(System.getenv("NODE_BIN"), System.getProperty("java.home") + "/bin/java")
                .filter(program -> program != null && program.contains(File.separator))
                .forEach(program -> bash.environment()
                        .merge(
                                "PATH",
                                Path.of(program).getParent().toString(),
                                (old, more) -> more + File.pathSeparator + old));
        Process process = bash.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Exit(process.onExit().join().exitValue(), output);
    }
}
