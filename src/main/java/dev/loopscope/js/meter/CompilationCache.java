package dev.loopscope.js.meter;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import java.util.HashSet;
import java.util.Set;

/** V8 compiles a text that is given to {@code eval} or {@code Function} once. This keeps hashes, and so no text alive. */
public final class CompilationCache {
    /** Stands for the parsing of a whole text. */
    public static final int WHOLE_TEXT = -1;

    private final Set<Long> compiled = new HashSet<>(0);

    CompilationCache() {}

    /** True the first time for the function that starts there in that text. */
    @TruffleBoundary
    public boolean add(Object text, int start) {
        return compiled.add((long) text.toString().hashCode() << Integer.SIZE | Integer.toUnsignedLong(start));
    }
}
