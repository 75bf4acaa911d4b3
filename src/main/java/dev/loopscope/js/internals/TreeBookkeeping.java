package dev.loopscope.js.internals;

import com.oracle.truffle.api.nodes.NodeClass;
import java.util.AbstractCollection;
import java.util.Collections;
import java.util.Iterator;
import org.graalvm.polyglot.Engine;
import org.jspecify.annotations.Nullable;

/** Cuts what Truffle's interpreter spends on each new syntax tree. A small run does little else than make them. */
public final class TreeBookkeeping {
    /** Each walk of a tree asks for every node's {@link NodeClass}, and a ClassValue is five memory reads deep. */
    private static final class NodeClasses extends ClassValue<NodeClass> {
        private final ClassValue<?> truffles = (ClassValue<?>) Internals.read(Internals.NODE_CLASSES, null);

        /** Threads may race for a slot, since a NodeClass is immutable. */
        private final @Nullable NodeClass[] recent = new NodeClass[1 << 12];

        @Override
        public NodeClass get(Class<?> type) {
            int slot = System.identityHashCode(type) & (recent.length - 1);
            NodeClass found = recent[slot];
            if (found == null || found.getType() != type) {
                found = computeValue(type);
                recent[slot] = found;
            }
            return found;
        }

        @Override
        protected NodeClass computeValue(Class<?> type) {
            return (NodeClass) truffles.get(type);
        }
    }

    private static final class Forgetful extends AbstractCollection<Object> {
        @Override
        public boolean add(Object root) {
            return false;
        }

        @Override
        public Iterator<Object> iterator() {
            return Collections.emptyIterator();
        }

        @Override
        public int size() {
            return 0;
        }
    }

    private TreeBookkeeping() {}

    /** Call it once, before any tree is made. */
    public static void speedUpNodeClasses() {
        if (UnsafeSupport.AVAILABLE) {
            UnsafeAccess.putStatic(Internals.NODE_CLASSES, new NodeClasses());
        }
    }

    /** Truffle keeps weak references to every function for debuggers, which each collection must go through. */
    public static void listNoFunctions(Engine polyglot) {
        Object handler = Internals.read(Internals.INSTRUMENTATION, Internals.read(Internals.ENGINE_IMPL, polyglot));
        Internals.write(Internals.LOADED_ROOTS, handler, new Forgetful());
        Internals.write(Internals.EXECUTED_ROOTS, handler, new Forgetful());
    }
}
