package dev.loopscope.sandbox;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Finds the Graal compiler among the application's own jars, and puts it on a worker's module path. */
final class CompilerJars {
    /** A class from each jar, since a build may rename jars. */
    private static final String COMPILER = "jdk/graal/compiler/truffle/hotspot/HotSpotTruffleCompilationSupport";

    private static final List<String> REQUIRED = List.of(
            "com/oracle/truffle/compiler/TruffleCompiler",
            "org/graalvm/collections/EconomicMap",
            "org/graalvm/word/WordBase");

    private CompilerJars() {}

    /** A module must be a real file, so one that is nested in a Spring Boot jar is copied to the folder. */
    static List<String> jvmOptions(Path folder) throws IOException {
        List<String> required = new ArrayList<>();
        for (String type : REQUIRED) {
            required.add(fileOf(type, folder));
        }
        return List.of(
                "--module-path=" + String.join(File.pathSeparator, required),
                "--upgrade-module-path=" + fileOf(COMPILER, folder));
    }

    private static String fileOf(String type, Path folder) throws IOException {
        URL jar = jarOf(type);
        if (jar.getProtocol().equals("file")) {
            return WorkerCommand.pathOf(jar);
        }
        Path copy = folder.resolve(type.substring(type.lastIndexOf('/') + 1) + ".jar");
        try (InputStream in = jar.openStream()) {
            Files.copy(in, copy);
        }
        return copy.toString();
    }

    private static URL jarOf(String type) throws IOException {
        for (URL found : Collections.list(CompilerJars.class.getClassLoader().getResources(type + ".class"))) {
            if (found.openConnection() instanceof JarURLConnection inJar) {
                return inJar.getJarFileURL();
            }
        }
        throw new FileNotFoundException("no jar on the class path has " + type.replace('/', '.'));
    }
}
