package dev.loopscope.js.internals;

import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.impl.DefaultTruffleRuntime;
import com.oracle.truffle.js.runtime.JSRuntime;
import java.lang.invoke.MethodHandle;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** The runtime that Truffle chose for this JVM. It falls back to its interpreter without a word. */
public final class TruffleRuntimes {
    /** True in a JVM that has the Graal compiler, where hot code becomes machine code. */
    public static final boolean COMPILES = !(Truffle.getRuntime() instanceof DefaultTruffleRuntime);

    private static final @Nullable CompileQueue QUEUE = COMPILES ? new CompileQueue() : null;

    private TruffleRuntimes() {}

    /** Null when hot code is compiled. */
    public static @Nullable String whyInterpreted() {
        return Truffle.getRuntime() instanceof DefaultTruffleRuntime fallback
                ? String.valueOf(fallback.getFallbackReason())
                : null;
    }

    /**
     * Drops the compilations that wait. Once a run is over, its code would only take the compiler, and a core, from the
     * next.
     */
    public static void cancelCompilations() {
        if (QUEUE != null) {
            QUEUE.cancelAll();
        }
    }

    /** The optimising runtime is reached by name, since only a worker that has the compiler may load it. */
    private static final class CompileQueue {
        private final MethodHandle queue = Internals.method(type("OptimizedTruffleRuntime"), "getCompileQueue");
        private final MethodHandle targets =
                Internals.method(type("BackgroundCompileQueue"), "getAllTargets", type("EngineData"));
        private final MethodHandle cancel =
                Internals.method(type("OptimizedCallTarget"), "cancelCompilation", CharSequence.class);

        void cancelAll() {
            try {
                for (Object target : (Collection<?>) targets.invoke(queue.invoke(Truffle.getRuntime()), null)) {
                    cancel.invoke(target, "The run is over");
                }
            } catch (Throwable unchecked) {
                throw JSRuntime.rethrow(unchecked);
            }
        }

        private static Class<?> type(String name) {
            return Internals.type("com.oracle.truffle.runtime." + name);
        }
    }
}
