package dev.loopscope.js;

import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.impl.DefaultTruffleRuntime;
import org.jspecify.annotations.Nullable;

/** Tells which runtime Truffle chose for this JVM. It falls back to its interpreter without a word. */
public final class TruffleRuntimes {
    private TruffleRuntimes() {}

    /** Null when hot code is compiled. */
    public static @Nullable String whyInterpreted() {
        return Truffle.getRuntime() instanceof DefaultTruffleRuntime fallback
                ? String.valueOf(fallback.getFallbackReason())
                : null;
    }
}
