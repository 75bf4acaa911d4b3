package dev.loopscope.service;

import java.io.IOException;
import java.lang.System.Logger.Level;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.management.JMException;
import javax.management.JMRuntimeException;
import javax.management.ObjectName;

/**
 * Keeps HotSpot's optimising compiler off the code that Spring runs only while it starts. Compiling that takes a whole
 * core for as long as the start lasts, and a jar cannot carry JVM options.
 */
final class StartUpCode {
    private static final String DIRECTIVE = """
            [{"match": ["org/springframework/core/annotation/*.*", "org/springframework/core/type/*.*",
                        "org/springframework/core/ResolvableType*.*", "org/springframework/asm/*.*",
                        "org/springframework/beans/*.*", "org/springframework/boot/*.*",
                        "org/springframework/context/annotation/*.*", "sun/reflect/annotation/*.*",
                        "jdk/internal/org/objectweb/asm/*.*", "com/fasterxml/jackson/*.*"],
              "c2": {"Exclude": true}}]""";

    private StartUpCode() {}

    static void leaveUnoptimised() {
        try {
            Path file = Files.writeString(Files.createTempFile("loopscope", ".json"), DIRECTIVE);
            try {
                ManagementFactory.getPlatformMBeanServer()
                        .invoke(
                                new ObjectName("com.sun.management:type=DiagnosticCommand"),
                                "compilerDirectivesAdd",
                                new Object[] {new String[] {file.toString()}},
                                new String[] {String[].class.getName()});
            } finally {
                Files.delete(file);
            }
        } catch (IOException | JMException | JMRuntimeException e) {
            System.getLogger(StartUpCode.class.getName()).log(Level.DEBUG, "This JVM only starts more slowly", e);
        }
    }
}
