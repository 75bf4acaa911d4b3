package dev.loopscope.js.meter;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import org.jspecify.annotations.Nullable;

/**
 * What is charged at the start of a straight run of statements, for all of them. Its constructs are counted while the
 * tree is built, and its {@link Heat} prices them for each tier.
 */
final class Toll {
    /** In plain constructs. Fewer cost about what the branch around them does. */
    private static final int WORTH_SPLITTING = 4;

    final Heat heat;
    private final int[] counts = new int[Construct.ALL.size()];
    private Tier tier = Tier.COLD;
    private long ps;

    /** What entering here takes from the budget of the function's tier: nothing, but for a call or a turn. */
    @CompilationFinal
    private int weight;

    @CompilationFinal
    private long steps;

    @CompilationFinal
    private int allocations;

    /** The last price, once it has that. Code that was compiled before then reads {@link #ps}, and so stays right. */
    @CompilationFinal
    private long peakPs = -1;

    Toll(Heat heat) {
        this.heat = heat;
    }

    void addStep() {
        steps++;
    }

    void add(Construct construct) {
        counts[construct.ordinal()]++;
        heat.grow();
    }

    int[] counts() {
        return counts.clone();
    }

    /** Moves what was added since it had those counts to a toll of its own. Null if that is too little to be worth one. */
    @Nullable
    Toll splitOff(int[] earlier) {
        int added = 0;
        for (int i = 0; i < counts.length; i++) {
            added += (counts[i] - earlier[i]) * (Construct.ALL.get(i).isCostly() ? WORTH_SPLITTING : 1);
        }
        if (added < WORTH_SPLITTING) {
            return null;
        }
        Toll part = heat.newToll();
        for (int i = 0; i < counts.length; i++) {
            part.counts[i] = counts[i] - earlier[i];
            counts[i] = earlier[i];
        }
        return part;
    }

    void setWeight(int weight) {
        this.weight = weight;
    }

    int weight() {
        return weight;
    }

    /** Call it before paying. */
    void warm() {
        if (peakPs < 0 && weight > 0) {
            heat.use(weight);
        }
    }

    void priceFor(Tier next, Meter meter) {
        tier = next;
        ps = 0;
        for (int i = 0; i < counts.length; i++) {
            ps += counts[i] == 0
                    ? 0
                    : counts[i] * meter.price(Construct.ALL.get(i).costIn(next));
        }
        allocations = counts[Construct.ALLOCATION.ordinal()] + counts[Construct.CONCATENATION.ordinal()];
        peakPs = next == Tier.PEAK ? ps : -1;
    }

    @TruffleBoundary
    void tell(Ledger ledger) {
        for (int i = 0; i < counts.length; i++) {
            if (counts[i] > 0) {
                ledger.charged(Construct.ALL.get(i).costIn(tier), counts[i]);
            }
        }
    }

    long ps() {
        return CompilerDirectives.inCompiledCode() && peakPs >= 0 ? peakPs : ps;
    }

    long steps() {
        return steps;
    }

    int allocations() {
        return allocations;
    }
}
