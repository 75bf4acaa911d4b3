package dev.loopscope.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An installed Java that workers may run on. */
record Jdk(Path home, Runtime.Version version) {
    /** The Graal compiler is built for one release of the JDK. */
    static final int FOR_THE_COMPILER = 25;

    private static final int OLDEST = 17;
    private static final Pattern VERSION = Pattern.compile("(?m)^JAVA_VERSION=\"([^\"]+)\"");
    private static final Path INSIDE_MAC_BUNDLE = Path.of("Contents", "Home");

    static Jdk ofThisJvm() {
        return new Jdk(Path.of(System.getProperty("java.home")), Runtime.version());
    }

    /** Empty unless the folder holds a Java that is new enough. Nothing in it is run. */
    static Optional<Jdk> at(Path home) {
        try {
            Matcher version = VERSION.matcher(Files.readString(home.resolve("release")));
            return version.find()
                    ? Optional.of(new Jdk(home.toAbsolutePath(), Runtime.Version.parse(version.group(1))))
                            .filter(jdk -> jdk.feature() >= OLDEST && jdk.hasLauncher())
                    : Optional.empty();
        } catch (IOException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    int feature() {
        return version.feature();
    }

    boolean fitsTheCompiler() {
        return feature() == FOR_THE_COMPILER;
    }

    Path java() {
        return home.resolve("bin").resolve("java");
    }

    /** This one if it fits the compiler, or else the newest that does in the folder that holds this one. */
    Optional<Jdk> orOneBesideThatFitsTheCompiler() {
        if (fitsTheCompiler()) {
            return Optional.of(this);
        }
        Path inside = home.endsWith(INSIDE_MAC_BUNDLE) ? INSIDE_MAC_BUNDLE : Path.of("");
        Path installed =
                home.endsWith(INSIDE_MAC_BUNDLE) ? home.resolve("../..").normalize() : home;
        try (Stream<Path> beside = Files.list(installed.resolve("..").normalize())) {
            UserPrincipal owner = Files.getOwner(installed);
            return beside.sorted()
                    .filter(folder -> belongsTo(owner, folder))
                    .flatMap(folder -> at(folder.resolve(inside)).stream())
                    .filter(Jdk::fitsTheCompiler)
                    .max(Comparator.comparing(Jdk::version));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** The folder may be one that anyone can write to, and nobody else may choose what the service runs. */
    private static boolean belongsTo(UserPrincipal owner, Path folder) {
        try {
            return Files.getOwner(folder, LinkOption.NOFOLLOW_LINKS).equals(owner);
        } catch (IOException e) {
            return false;
        }
    }

    private boolean hasLauncher() {
        return Files.isExecutable(java()) || Files.isExecutable(java().resolveSibling("java.exe"));
    }

    @Override
    public String toString() {
        return "Java " + version + " in " + home;
    }
}
