package dev.loopscope.js.meter;

import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.instrumentation.InstrumentableNode;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.function.JSBuiltin;
import com.oracle.truffle.js.nodes.function.JSBuiltinNode;
import com.oracle.truffle.js.runtime.JSContext;
import dev.loopscope.js.Engine;
import dev.loopscope.js.costs.PricedRead;
import dev.loopscope.js.engine.GraalEngine;
import dev.loopscope.js.internals.Internals;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Every node class and built-in of GraalJS is either allowed in a shortcut, or listed as one that makes code run in full.
 * An upgrade that brings a new one fails here until somebody has read it.
 */
class ClassificationTest {
    private static Set<String> runInFull(String file) throws IOException {
        String text = Files.readString(Path.of("src/test/resources/shortcuts", file));
        return BuiltinEffects.names(text.lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .collect(Collectors.joining("\n")));
    }

    private static void assertPartition(Set<String> all, Set<String> allowed, Set<String> refused) {
        Set<String> classified = new TreeSet<>(allowed);
        classified.addAll(refused);
        assertThat(allowed).doesNotContainAnyElementsOf(refused);
        assertThat(all.stream().filter(name -> !classified.contains(name)))
                .as("not classified")
                .isEmpty();
        assertThat(classified.stream().filter(name -> !all.contains(name)))
                .as("classified, but not there")
                .isEmpty();
    }

    /** Other nodes are not code: each does a part of the work of a node or a built-in that is classified. */
    @Test
    void everyNodeClassIsClassified() throws Exception {
        Map<String, Class<?>> nodes = new TreeMap<>();
        String jar = Path.of(JavaScriptNode.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .toString();
        List<String> names = new ArrayList<>();
        try (JarFile graal = new JarFile(jar)) {
            graal.stream()
                    .map(entry -> entry.getName())
                    .filter(name -> name.startsWith("com/") && name.endsWith(".class"))
                    .forEach(name -> names.add(name.replace('/', '.').replaceFirst("\\.class$", "")));
        }
        for (String name : names) {
            Class<?> type = Class.forName(name, false, getClass().getClassLoader());
            if (isCode(type)) {
                Class<?> other = nodes.put(NodeKind.nameOf(type), type);
                assertThat(other == null || other.getPackage().equals(type.getPackage()))
                        .as("two classes go by the name of %s", type)
                        .isTrue();
            }
        }
        Set<String> all = new TreeSet<>(nodes.keySet());
        Stream.of(
                        CallTracer.class,
                        WaivedCall.class,
                        FunctionMeter.class,
                        LiteralMarker.class,
                        LoopAwait.class,
                        QuickAwait.class,
                        SiteMarker.class,
                        SumProbe.class,
                        ParsingProbe.class,
                        ComparisonProbe.class,
                        PricedRead.class,
                        BranchMeter.class,
                        StatementMeter.class,
                        StatementTracer.class)
                .forEach(own -> all.add(NodeKind.nameOf(own)));
        all.addAll(
                List.of("KeptItem", "KeptOperand", "KeptOperand$LaterOperand", "SavedKey", "Disguise", "OperandMeter"));
        List<String> allowed = Stream.of(NodeKind.values())
                .flatMap(kind -> kind.names().stream())
                .toList();

        assertThat(allowed).doesNotHaveDuplicates();
        assertPartition(all, Set.copyOf(allowed), runInFull("nodes.txt"));
    }

    private static boolean isCode(Class<?> type) {
        return JavaScriptNode.class.isAssignableFrom(type)
                && !Modifier.isAbstract(type.getModifiers())
                && !JSBuiltinNode.class.isAssignableFrom(type)
                && !InstrumentableNode.WrapperNode.class.isAssignableFrom(type);
    }

    @Test
    void everyBuiltInIsClassified() throws Exception {
        Set<String> all = Internals.builtinsOf((JSContext) contextOf(GraalEngine.start())).stream()
                .map(function -> Internals.read(Internals.INITIALIZER, function))
                .map(metered -> Internals.read(Internals.field(metered.getClass(), "builtin"), metered))
                .map(builtin -> ((JSBuiltin) builtin).getFullName().toString())
                .collect(Collectors.toCollection(TreeSet::new));

        assertPartition(all, BuiltinEffects.listed(), runInFull("built-ins.txt"));
    }

    @Test
    void everyFunctionThatTheEngineMakesForItselfIsClassified() throws IOException {
        Set<String> all =
                Stream.of(JSContext.BuiltinFunctionKey.values()).map(Enum::name).collect(Collectors.toSet());

        assertThat(all).containsExactlyInAnyOrderElementsOf(runInFull("engine-functions.txt"));
    }

    private static Object contextOf(Engine engine) throws ReflectiveOperationException {
        Field field = Engine.class.getDeclaredField("context");
        field.setAccessible(true);
        return field.get(engine);
    }
}
