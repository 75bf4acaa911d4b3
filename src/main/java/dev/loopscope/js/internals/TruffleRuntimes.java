package dev.loopscope.js.internals;

import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.impl.DefaultTruffleRuntime;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** The runtime that Truffle chose for this JVM. It falls back to its interpreter without a word. */
public final class TruffleRuntimes {
    /** True in a JVM that has the Graal compiler, where hot code becomes machine code. */
    public static final boolean COMPILES = !(Truffle.getRuntime() instanceof DefaultTruffleRuntime);

    private TruffleRuntimes() {}

    /** Null when hot code is compiled. */
    public static @Nullable String whyInterpreted() {
        return Truffle.getRuntime() instanceof DefaultTruffleRuntime fallback
                ? String.valueOf(fallback.getFallbackReason())
                : null;
    }

    /**
     * Drops the compilations that wait. Once a run is over, its code would only take the compiler, and a core, from the
     * next. The optimising runtime is reached by name, since only a worker that has the compiler may load it.
     */
    public static void cancelCompilations() {
        if (!COMPILES) {
            return;
        }
        try {
            Object runtime = Truffle.getRuntime();
            Object queue = runtime.getClass().getMethod("getCompileQueue").invoke(runtime);
            Class<?> engineData = Internals.type("com.oracle.truffle.runtime.EngineData");
            Object targets =
                    queue.getClass().getMethod("getAllTargets", engineData).invoke(queue, (Object) null);
            for (Object target : (Collection<?>) targets) {
                target.getClass()
                        .getMethod("cancelCompilation", CharSequence.class)
                        .invoke(target, "The run is over");
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(
                    "This Truffle's compilations cannot be cancelled; Loopscope needs 25.0.x", e);
        }
    }
}
