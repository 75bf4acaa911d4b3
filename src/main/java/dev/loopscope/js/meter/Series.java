package dev.loopscope.js.meter;

import com.oracle.truffle.js.runtime.JSRuntime;
import dev.loopscope.js.meter.TurnFormula.Arithmetic;
import dev.loopscope.js.meter.TurnFormula.Fixed;
import dev.loopscope.js.meter.TurnFormula.Operation;
import dev.loopscope.js.meter.TurnFormula.Shifted;
import dev.loopscope.js.meter.TurnFormula.Term;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A variable to which each turn of a counted loop adds a term of its counters, as in {@code sum += 1 / i}.
 *
 * <p>Nothing is skipped: each term is worked out and added in its turn, so the sum rounds as the script's would. But it
 * is done on arrays of doubles, where the engine would put each sum in a new object. That is several times quicker than
 * compiled script, and needs no compiler.
 */
final class Series {
    private static final int BLOCK = 512;

    /** Gives the values of a term in a block of turns, the first of which is that many from now. */
    private interface Column {
        double[] from(long turn);
    }

    private final Variable sum;
    private final Term term;
    private final double sign;
    private final Map<Variable, Long> steps;

    private Series(Variable sum, Term term, double sign, Map<Variable, Long> steps) {
        this.sum = sum;
        this.term = term;
        this.sign = sign;
        this.steps = steps;
    }

    /** Null unless what a turn leaves in the variable is such a sum. The steps are those of the loop's counters. */
    static @Nullable Series of(Variable sum, Term result, Map<Variable, Long> steps) {
        if (result instanceof Arithmetic last
                && last.left().equals(Shifted.start(sum))
                && (last.operation() == Operation.ADD || last.operation() == Operation.SUBTRACT)
                && isOfCounters(last.right(), steps)) {
            return new Series(sum, last.right(), last.operation() == Operation.ADD ? 1 : -1, steps);
        }
        return null;
    }

    private static boolean isOfCounters(Term term, Map<Variable, Long> steps) {
        return term instanceof Fixed
                || (term instanceof Shifted counter && steps.containsKey(counter.variable()))
                || (term instanceof Arithmetic parts
                        && isOfCounters(parts.left(), steps)
                        && isOfCounters(parts.right(), steps));
    }

    /** Call it before the counters are advanced. */
    void advance(long turns) {
        Column terms = columnOf(term);
        double total = valueOf(sum);
        for (long turn = 0; turn < turns; turn += BLOCK) {
            total = add(total, terms.from(turn), (int) Math.min(BLOCK, turns - turn));
        }
        sum.set(total);
    }

    private double add(double start, double[] terms, int count) {
        double total = start;
        for (int i = 0; i < count; i++) {
            total += sign * terms[i];
        }
        return total;
    }

    private Column columnOf(Term part) {
        double[] values = new double[BLOCK];
        if (part instanceof Arithmetic parts) {
            Column left = columnOf(parts.left());
            Column right = columnOf(parts.right());
            return turn -> combine(parts.operation(), left.from(turn), right.from(turn), values);
        }
        if (part instanceof Shifted counter) {
            long step = Objects.requireNonNull(steps.get(counter.variable()));
            long start = (long) valueOf(counter.variable()) + counter.offset();
            double[] ramp = new double[BLOCK];
            Arrays.setAll(ramp, i -> (double) (i * step));
            return turn -> shift(ramp, (double) (start + turn * step), values);
        }
        Arrays.fill(values, JSRuntime.toDouble(((Fixed) part).value()));
        return turn -> values;
    }

    private static double[] shift(double[] ramp, double by, double[] result) {
        for (int i = 0; i < BLOCK; i++) {
            result[i] = ramp[i] + by;
        }
        return result;
    }

    private static double[] combine(Operation operation, double[] left, double[] right, double[] result) {
        for (int i = 0; i < BLOCK; i++) {
            result[i] = switch (operation) {
                case ADD -> left[i] + right[i];
                case SUBTRACT -> left[i] - right[i];
                case MULTIPLY -> left[i] * right[i];
                case DIVIDE -> left[i] / right[i];
            };
        }
        return result;
    }

    private static double valueOf(Variable variable) {
        return ((Number) Objects.requireNonNull(variable.get())).doubleValue();
    }
}
