package dev.loopscope.js;

import dev.loopscope.js.internals.Internals;
import dev.loopscope.js.internals.UnsafeAccess;
import java.lang.ref.Reference;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** Walks all that an object leads to through instance fields, weak references included. */
final class ObjectGraph {
    private record Edge(Object value, String field) {}

    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Deque<Edge> open = new ArrayDeque<>();

    private ObjectGraph() {}

    /** Visits each value once for every field that holds it, itself or in a container. Fields read "Class.name". */
    static void walk(Object root, BiConsumer<Object, String> visitor) {
        ObjectGraph graph = new ObjectGraph();
        graph.reach(root, "root");
        for (Edge edge = graph.open.poll(); edge != null; edge = graph.open.poll()) {
            visitor.accept(edge.value, edge.field);
            if (graph.seen.add(edge.value)) {
                graph.expand(edge.value, edge.field);
            }
        }
    }

    private void expand(Object value, String heldBy) {
        if (value instanceof Object[] array) {
            for (Object element : array) {
                reach(element, heldBy);
            }
        } else if (value instanceof Reference<?> reference) {
            reach(reference.get(), heldBy);
        }
        String owner = value.getClass().getName();
        boolean container =
                owner.startsWith("java.") || owner.startsWith("org.graalvm.collections.") || value instanceof Map;
        for (Class<?> type = value.getClass(); type != null && type != Reference.class; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.getType().isPrimitive()) {
                    reach(read(value, field), container ? heldBy : type.getSimpleName() + "." + field.getName());
                }
            }
        }
    }

    /** The JDK's own fields are closed to reflection, and those of lambdas and records have no offset. */
    private static Object read(Object owner, Field field) {
        if (field.trySetAccessible()) {
            return Internals.read(field, owner);
        }
        Class<?> type = field.getDeclaringClass();
        return type.isHidden() || type.isRecord() ? null : UnsafeAccess.get(owner, UnsafeAccess.offsetOf(field));
    }

    private void reach(Object value, String field) {
        // These lead to the whole JVM.
        if (value != null
                && !(value instanceof Class
                        || value instanceof ClassLoader
                        || value instanceof Thread
                        || value instanceof Module)) {
            open.add(new Edge(value, field));
        }
    }
}
