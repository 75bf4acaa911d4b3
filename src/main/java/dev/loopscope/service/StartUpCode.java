package dev.loopscope.service;

import java.io.IOException;
import java.lang.System.Logger.Level;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import javax.management.JMException;
import javax.management.JMRuntimeException;
import javax.management.ObjectName;

/**
 * Keeps HotSpot's optimising compiler off the code that Spring runs only while it starts. Compiling that takes a whole
 * core for as long as the start lasts, and a jar cannot carry JVM options.
 */
final class StartUpCode {
    private static final List<String> CLASSES = List.of(
            "com/fasterxml/jackson/",
            "java/lang/invoke/InvokerBytecodeGenerator",
            "jdk/internal/jimage/",
            "jdk/internal/loader/",
            "jdk/internal/org/objectweb/asm/",
            "org/springframework/aop/",
            "org/springframework/asm/",
            "org/springframework/beans/",
            "org/springframework/boot/",
            "org/springframework/context/annotation/",
            "org/springframework/core/ResolvableType",
            "org/springframework/core/annotation/",
            "org/springframework/core/type/",
            "org/springframework/transaction/",
            "sun/reflect/annotation/");

    /** Without the second rule, the same code would be compiled as a part of whatever calls it. */
    private static final String DIRECTIVES = """
            [{"match": [%s], "c2": {"Exclude": true}},
             {"match": "*.*", "c2": {"inline": [%s]}}]""".formatted(patterns(""), patterns("-"));

    private StartUpCode() {}

    static void leaveUnoptimised() {
        try {
            Path file = Files.writeString(Files.createTempFile("loopscope", ".json"), DIRECTIVES);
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

    private static String patterns(String sign) {
        return CLASSES.stream().map(name -> '"' + sign + name + "*.*\"").collect(Collectors.joining(","));
    }
}
