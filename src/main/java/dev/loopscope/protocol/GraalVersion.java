package dev.loopscope.protocol;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The versions of GraalJS that Loopscope runs on. It relies on private parts, which even a patch release may change,
 * so only a version that has passed its tests will do. This loads no class of the engine, so the sandbox can ask too.
 */
public final class GraalVersion {
    private static final List<String> TESTED = List.of("25.0.3", "25.0.4", "25.0.5");

    /** GraalJS's own jar states no version. It brings the Truffle of its release, whose jar does. */
    private static final String RESOURCE = "META-INF/graalvm/org.graalvm.truffle/version";

    private GraalVersion() {}

    /** Throws, and says what to do, unless the version on the class path is one of them. */
    public static void check() {
        check(installed());
    }

    static void check(@Nullable String version) {
        if (version == null || !TESTED.contains(version)) {
            throw new IllegalStateException("Loopscope runs on GraalJS " + String.join(" or ", TESTED)
                    + ", but the class path has " + (version == null ? "no " + RESOURCE : version)
                    + ". Let every org.graalvm dependency have the version that Loopscope's POM names.");
        }
    }

    /** Null if Truffle's jar is not on the class path. */
    public static @Nullable String installed() {
        try (InputStream in = GraalVersion.class.getClassLoader().getResourceAsStream(RESOURCE)) {
            return in == null ? null : new String(in.readAllBytes(), StandardCharsets.UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
