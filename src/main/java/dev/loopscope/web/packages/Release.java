package dev.loopscope.web.packages;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One version of an npm package on the class path. */
record Release(String name, int major, String folder) {
    private static final String WEBJARS = "/META-INF/resources/webjars/";

    /** A class path holds one WebJar of a name, so the build unpacks these beside this class. */
    private static final Map<String, String> OF_REACT_18 =
            Map.of("react", "18.3.1", "react-dom", "18.3.1", "scheduler", "0.23.2");

    private static final Map<String, Release> NEWEST = Stream.of("react", "react-dom", "scheduler", "preact", "vue")
            .flatMap(Release::inWebJar)
            .collect(Collectors.toUnmodifiableMap(Release::name, release -> release));

    /** Null unless that major version is here. The scheduler goes by the version of its React. */
    static @Nullable Release of(String name, @Nullable Integer major) {
        Release newest = NEWEST.get(name);
        if (newest == null || major == null || major == newest.major) {
            return newest;
        }
        String old = major == 18 ? OF_REACT_18.get(name) : null;
        return old == null ? null : new Release(name, 18, WEBJARS.substring(1) + name + "/" + old + "/");
    }

    /** Null if it has no such file. */
    @Nullable
    String text(String file) {
        boolean isScript = file.matches("[\\w/-]+(\\.[\\w-]+){0,4}\\.m?js");
        try (InputStream in = isScript ? Release.class.getResourceAsStream(folder + file) : null) {
            return in == null ? null : new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Stream<Release> inWebJar(String name) {
        String version = versionOf(name);
        String numbered = name.equals("scheduler") ? versionOf("react") : version;
        return version == null || numbered == null
                ? Stream.empty()
                : Stream.of(new Release(
                        name,
                        Integer.parseInt(numbered.replaceFirst("\\D.*", "")),
                        WEBJARS + name + "/" + version + "/"));
    }

    private static @Nullable String versionOf(String name) {
        Properties properties = new Properties();
        try (InputStream in =
                Release.class.getResourceAsStream("/META-INF/maven/org.webjars.npm/" + name + "/pom.properties")) {
            if (in != null) {
                properties.load(in);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return properties.getProperty("version");
    }
}
