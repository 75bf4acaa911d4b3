package dev.loopscope.sandbox;

import dev.loopscope.protocol.WorkerFolder;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The command line of a worker. It has this JVM's class path, so nothing needs installing. */
final class WorkerCommand {
    static final String MAIN_CLASS = "dev.loopscope.worker.WorkerMain";

    private static final int MAX_INITIAL_HEAP_MB = 256;

    private static final List<String> JVM_OPTIONS = List.of(
            // It costs small runs no more than the serial collector, and moves a big run's objects in half the time.
            "-XX:+UseParallelGC",
            "-XX:ParallelGCThreads=2",
            "-Xmn48m",
            // These let System.gc() hand memory back.
            "-XX:+UseAdaptiveSizePolicyWithSystemGC",
            "-XX:MinHeapFreeRatio=40",
            "-XX:MaxHeapFreeRatio=70",
            // A run passes through thousands of methods once each. Compiling them sooner, and into smaller pieces,
            // halves the time that a new worker is slow.
            "-XX:Tier3InvocationThreshold=40",
            "-XX:Tier3MinInvocationThreshold=20",
            "-XX:Tier3CompileThreshold=500",
            "-XX:FreqInlineSize=120",
            "-XX:InlineSmallCode=1000",
            // Standard output carries the protocol.
            "-XX:+DisplayVMOutputToStderr",
            "-Xlog:disable",
            "-Xlog:all=warning:stderr",
            // A killed worker leaves no file behind.
            "-XX:-UsePerfData",
            "-XX:-CreateCoredumpOnCrash",
            "-Dfile.encoding=UTF-8",
            "-Duser.timezone=UTC",
            "-Duser.language=en",
            "-Duser.country=US",
            "-Duser.script=",
            "-Duser.variant=",
            // The interpreter does without Truffle's native helper, which needs a writable folder.
            "-Dpolyglotimpl.AttachLibraryFailureAction=ignore",
            "--enable-native-access=ALL-UNNAMED");

    private static final List<String> COMPILER_OPTIONS = List.of(
            "-XX:+UnlockExperimentalVMOptions",
            "-XX:+EnableJVMCI",
            // An idle compiler would drop the graphs that it has parsed, and go cold.
            "-Dpolyglot.engine.CompilerIdleDelay=0");

    /** The newest JDK that is known to take every option here. */
    private static final int NEWEST_TESTED = 25;

    private static final Path NICE = Path.of("/usr/bin/nice");

    /** A small run then gets about three times a heavy one's share of a core that both want. */
    private static final String HEAVY_NICENESS = "5";

    private final SandboxSettings settings;
    private final String mainClass;

    WorkerCommand(SandboxSettings settings, String mainClass) {
        this.settings = settings;
        this.mainClass = mainClass;
    }

    /** @param folder the worker's own if it is to have the compiler, and otherwise null */
    List<String> of(Launch launch, boolean isHeavy, @Nullable Path folder) throws IOException {
        List<String> command = new ArrayList<>();
        if (isHeavy && Files.isExecutable(NICE)) {
            command.addAll(List.of(NICE.toString(), "-n", HEAVY_NICENESS));
        }
        command.add(launch.jdk().java().toString());
        command.addAll(optionsFor(launch.jdk()));
        if (hugePagesAreOnRequest()) {
            command.add("-XX:+UseTransparentHugePages");
        }
        if (folder == null) {
            command.add("-Dtruffle.UseFallbackRuntime=true");
        } else {
            command.addAll(COMPILER_OPTIONS);
            command.addAll(CompilerJars.jvmOptions(folder));
            // The compiler needs Truffle's native helper, which would otherwise be unpacked in the home folder.
            command.add("-Dpolyglot.engine.userResourceCache=" + folder);
            command.add("-D" + WorkerFolder.PROPERTY + "=" + folder);
        }
        // Heap that is never touched costs nothing, and growing into it takes no full collection.
        command.add("-Xms" + Math.min(settings.workerHeapMb() / 2, MAX_INITIAL_HEAP_MB) + "m");
        command.add("-Xmx" + settings.workerHeapMb() + "m");
        // Without the compiler, Truffle would refuse its options.
        settings.workerJvmOptions().stream()
                .filter(option -> folder != null || !option.matches("-Dpolyglot\\.(engine|compiler)\\..*"))
                .forEach(command::add);
        command.addAll(List.of("-cp", String.join(File.pathSeparator, classPath())));
        if (isInsideBootJar()) {
            command.add("-Dloader.main=" + mainClass);
            command.add("org.springframework.boot.loader.launch.PropertiesLauncher");
        } else {
            command.add(mainClass);
        }
        command.add(String.valueOf(settings.maxResultMb()));
        return command;
    }

    private List<String> optionsFor(Jdk jdk) {
        List<String> options = new ArrayList<>(JVM_OPTIONS);
        // Our options are all optional. But this flag would also hide a typing mistake in the operator's options.
        if (jdk.feature() > NEWEST_TESTED || settings.workerJvmOptions().isEmpty()) {
            options.add("-XX:+IgnoreUnrecognizedVMOptions");
        }
        if (jdk.feature() >= 24) {
            options.add("--sun-misc-unsafe-memory-access=allow");
        }
        if (jdk.feature() >= 26) {
            options.add("--enable-final-field-mutation=ALL-UNNAMED");
        }
        return options;
    }

    /** A run waits mostly for memory, and huge pages shorten that. Only a JVM for Linux knows the option. */
    private static boolean hugePagesAreOnRequest() {
        try {
            return Files.readString(Path.of("/sys/kernel/mm/transparent_hugepage/enabled"))
                    .contains("[madvise]");
        } catch (IOException e) {
            return false;
        }
    }

    /** Only Spring Boot's own launcher can load from the jars that are nested in its jar. */
    private static boolean isInsideBootJar() {
        CodeSource source = WorkerCommand.class.getProtectionDomain().getCodeSource();
        return source != null && source.getLocation().toString().startsWith("jar:nested:");
    }

    /** Build tools and servlet containers load classes from places that java.class.path does not list. */
    private static Set<String> classPath() {
        Set<String> entries = new LinkedHashSet<>();
        for (ClassLoader loader = WorkerCommand.class.getClassLoader(); loader != null; loader = loader.getParent()) {
            if (loader instanceof URLClassLoader withUrls) {
                for (URL url : withUrls.getURLs()) {
                    if (url.getProtocol().equals("file")) {
                        entries.add(pathOf(url));
                    }
                }
            }
        }
        for (String property : List.of("java.class.path", "jdk.module.path")) {
            for (String entry : System.getProperty(property, "").split(File.pathSeparator, -1)) {
                if (!entry.isEmpty()) {
                    entries.add(new File(entry).getAbsolutePath());
                }
            }
        }
        return entries;
    }

    static String pathOf(URL url) {
        try {
            return Path.of(url.toURI()).toString();
        } catch (URISyntaxException e) {
            // The loader was given a path with its spaces unescaped.
            return url.getPath();
        }
    }
}
