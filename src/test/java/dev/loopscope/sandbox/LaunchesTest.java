package dev.loopscope.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LaunchesTest {
    private final SandboxSettings settings = new SandboxSettings();

    @TempDir
    Path installed;

    @Test
    void takesTheNewestJdkBesideItsOwnThatTheCompilerFits() throws IOException {
        Jdk own = install("a", "17.0.15");
        install("b", "25");
        Jdk newest = install("c", "25.0.10");
        install("d", "25.0.3");
        install("e", "26.0.1");
        Files.delete(install("f", "25.0.11").java());

        Launches launches = new Launches(settings, own, true);

        assertThat(launches.current()).isEqualTo(new Launch(newest, true));
        assertThat(launches.describe()).contains("25.0.10", "is compiled");
    }

    @Test
    void looksInsideMacBundles() throws IOException {
        Jdk own = install("a.jdk/Contents/Home", "21.0.2");
        Jdk other = install("b.jdk/Contents/Home", "25.0.1");

        assertThat(new Launches(settings, own, true).current()).isEqualTo(new Launch(other, true));
    }

    @Test
    void passesOverAnotherUsersJdk() throws IOException {
        assumeTrue(System.getProperty("user.name").equals("root"), "Only root can give a folder away");
        Jdk own = install("a", "17.0.15");
        Files.setOwner(
                install("b", "25.0.1").home(),
                installed.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody"));

        assertThat(new Launches(settings, own, true).current()).isEqualTo(new Launch(own, false));
    }

    @Test
    void interpretsOnAJdkThatTheCompilerDoesNotFitAndSaysWhy() throws IOException {
        Jdk own = install("a", "26");

        Launches launches = new Launches(settings, own, true);

        assertThat(launches.current()).isEqualTo(new Launch(own, false));
        assertThat(launches.runtime().whyInterpreted()).contains("JDK 25", "loopscope.sandbox.java-home");
    }

    @Test
    void givesUpTheCompilerAndThenTheOtherJdk() throws IOException {
        Jdk own = install("a", "17.0.15");
        Jdk other = install("b", "25.0.1");
        Launches launches = new Launches(settings, own, true);

        launches.failed(launches.current(), "it was killed.");
        launches.succeeded();
        launches.failed(launches.current(), "no JVMCI.");
        assertThat(launches.runtime().compiles()).isTrue();
        launches.failed(launches.current(), "no JVMCI.");
        assertThat(launches.current()).isEqualTo(new Launch(other, false));
        assertThat(launches.runtime().whyInterpreted()).endsWith("no JVMCI.");
        for (int i = 0; i < 5; i++) {
            launches.failed(launches.current(), "it exited.");
        }
        assertThat(launches.current()).isEqualTo(new Launch(own, false));
    }

    @Test
    void theSettingOverridesTheSearchAndMustNameAJdk() throws IOException {
        Jdk own = install("a", "25.0.1");
        Jdk named = install("b", "21.0.2");
        Files.writeString(install("old", "17").home().resolve("release"), "JAVA_VERSION=\"1.8.0_292\"");
        settings.setJavaHome(named.home().toString());

        assertThat(new Launches(settings, own, true).current()).isEqualTo(new Launch(named, false));
        for (String wrong : new String[] {"missing", "b/bin/java", "old"}) {
            String home = installed.resolve(wrong).toString();
            assertThatThrownBy(() -> settings.setJavaHome(home))
                    .hasMessageContainingAll("loopscope.sandbox.java-home", home);
        }
    }

    private Jdk install(String name, String version) throws IOException {
        Path home = installed.resolve(name);
        Files.createFile(Files.createDirectories(home.resolve("bin")).resolve("java"))
                .toFile()
                .setExecutable(true);
        Files.writeString(home.resolve("release"), "IMPLEMENTOR=\"x\"\nJAVA_VERSION=\"" + version + "\"\n");
        return Jdk.at(home).orElseThrow();
    }
}
