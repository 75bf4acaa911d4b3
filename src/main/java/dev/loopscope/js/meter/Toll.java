package dev.loopscope.js.meter;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import org.jspecify.annotations.Nullable;

/**
 * What is charged at the start of a straight run of statements, for all of them. It is summed up while the tree is
 * built, and is a constant from then on.
 */
final class Toll {
    @CompilationFinal
    private long ps;

    @CompilationFinal
    private long steps;

    void addStep(long costPs) {
        ps += costPs;
        steps++;
    }

    void addCost(long costPs) {
        ps += costPs;
    }

    void add(@Nullable Toll other) {
        if (other != null) {
            ps += other.ps;
            steps += other.steps;
        }
    }

    long ps() {
        return ps;
    }

    long steps() {
        return steps;
    }
}
