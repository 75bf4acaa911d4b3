package dev.loopscope.js.meter;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.binary.JSEqualNode;
import com.oracle.truffle.js.nodes.binary.JSGreaterOrEqualNode;
import com.oracle.truffle.js.nodes.binary.JSGreaterThanNode;
import com.oracle.truffle.js.nodes.binary.JSIdenticalNode;
import com.oracle.truffle.js.nodes.binary.JSLessOrEqualNode;
import com.oracle.truffle.js.nodes.binary.JSLessThanNode;
import com.oracle.truffle.js.nodes.cast.JSToBooleanUnaryNode;
import com.oracle.truffle.js.nodes.unary.IsIdenticalIntegerNode;
import com.oracle.truffle.js.nodes.unary.JSNotNode;
import com.oracle.truffle.js.runtime.JSRuntime;
import dev.loopscope.js.meter.TurnFormula.Computed;
import dev.loopscope.js.meter.TurnFormula.Fixed;
import dev.loopscope.js.meter.TurnFormula.Shifted;
import dev.loopscope.js.meter.TurnFormula.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A loop whose length follows from its {@link TurnFormula} and the values that it starts with.
 *
 * <p>A counter is a variable that holds a whole number, to which each turn adds the same whole number. The test may
 * compare only counters and fixed values. Nothing is claimed past the turn where a counter could leave the range in
 * which a double holds every whole number.
 */
final class CountedLoop {
    private static final long MAX_COUNTER = 1L << 52;

    /** A value in the n-th turn from now. */
    private record Line(double start, long step) {
        double at(long turn) {
            return start + (double) (step * turn);
        }
    }

    private record Counter(Variable variable, long start, long step) {}

    private enum Relation {
        LESS,
        AT_MOST,
        DIFFERENT
    }

    /** The loop goes on while this holds. */
    private record Test(Line left, Relation relation, Line right) {}

    private final List<Counter> counters;

    /** Null if a variable carries a value from turn to turn and is neither a counter nor a series. */
    private final @Nullable List<Series> sums;

    private final Test test;

    private CountedLoop(List<Counter> counters, @Nullable List<Series> sums, Test test) {
        this.counters = counters;
        this.sums = sums;
        this.test = test;
    }

    /** Call it between two turns. Null if the loop is of another kind. */
    static @Nullable CountedLoop of(JavaScriptNode turn, VirtualFrame frame) {
        TurnFormula formula = TurnFormula.of(turn, frame);
        if (formula == null) {
            return null;
        }
        List<Counter> counters = new ArrayList<>();
        Map<Variable, Term> carried = formula.carried();
        for (Map.Entry<Variable, Term> result : carried.entrySet()) {
            Variable variable = result.getKey();
            if (result.getValue() instanceof Fixed fixed && !(fixed.value() instanceof Number)) {
                // The next turn would compute with something other than a number.
                return null;
            }
            if (result.getValue() instanceof Shifted shifted
                    && shifted.variable().equals(variable)
                    && variable.get() instanceof Number start
                    && isWhole(start.doubleValue())) {
                counters.add(new Counter(variable, start.longValue(), shifted.offset()));
            }
        }
        Test test = testOf(formula.condition(), counters);
        return test == null ? null : new CountedLoop(counters, sumsAmong(carried, counters), test);
    }

    private static @Nullable List<Series> sumsAmong(Map<Variable, Term> carried, List<Counter> counters) {
        Map<Variable, Long> steps = new HashMap<>();
        counters.forEach(counter -> steps.put(counter.variable, counter.step));
        List<Series> sums = new ArrayList<>();
        for (Map.Entry<Variable, Term> result : carried.entrySet()) {
            if (!steps.containsKey(result.getKey())) {
                Series sum = Series.of(result.getKey(), result.getValue(), steps);
                if (sum == null) {
                    return null;
                }
                sums.add(sum);
            }
        }
        return sums;
    }

    boolean canAdvance() {
        return sums != null;
    }

    /** True if advancing takes the same time for any number of turns. */
    boolean onlyCounts() {
        return sums != null && sums.isEmpty();
    }

    /**
     * One side stands still, and the other is where the test passes and moves no nearer. Far out it may be rounded, but
     * it cannot come back through the exact range.
     */
    boolean isEndless() {
        Line left = test.left;
        Line right = test.right;
        if (!passes(0) || (left.step != 0 && right.step != 0)) {
            return false;
        }
        long closing = left.start < right.start || test.relation != Relation.DIFFERENT
                ? left.step - right.step
                : right.step - left.step;
        return (left.step == 0 && right.step == 0)
                || (closing < 0 && Math.abs(left.start) < MAX_COUNTER && Math.abs(right.start) < MAX_COUNTER);
    }

    String whyEndless() {
        return test.left.step == 0 && test.right.step == 0
                ? "nothing in it can change its condition"
                : "each turn takes it further from its end";
    }

    /** The test is sure to pass in at least this many turns, counted from where the loop stood when this was made. */
    long turnsPassing() {
        long most = Long.MAX_VALUE / 4;
        for (Counter counter : counters) {
            most = Math.min(most, (MAX_COUNTER - Math.abs(counter.start)) / Math.max(1, Math.abs(counter.step)));
        }
        return passes(0) ? LoopShortcut.lastPassing(most, this::passesUpTo) : 0;
    }

    /** Sets each counter and sum to what that many more turns would leave. */
    void advance(long turns) {
        Objects.requireNonNull(sums).forEach(sum -> sum.advance(turns));
        for (Counter counter : counters) {
            long now = ((Number) Objects.requireNonNull(counter.variable.get())).longValue();
            counter.variable.set((double) (now + counter.step * turns));
        }
    }

    /** Two lines cross once at most, so it is enough that they are still in the order in which they began. */
    private boolean passesUpTo(long turn) {
        return passes(turn)
                && (test.relation != Relation.DIFFERENT
                        || (test.left.at(turn) < test.right.at(turn)) == (test.left.start < test.right.start));
    }

    private boolean passes(long turn) {
        double left = test.left.at(turn);
        double right = test.right.at(turn);
        return switch (test.relation) {
            case LESS -> left < right;
            case AT_MOST -> left <= right;
            case DIFFERENT -> left != right;
        };
    }

    private static @Nullable Test testOf(Term condition, List<Counter> counters) {
        Fixed zero = new Fixed(0);
        if (condition instanceof Fixed fixed) {
            return test(new Fixed(JSRuntime.toBoolean(fixed.value()) ? 1 : 0), Relation.DIFFERENT, zero, counters);
        }
        if (!(condition instanceof Computed computed)) {
            return test(condition, Relation.DIFFERENT, zero, counters);
        }
        JavaScriptNode operator = computed.operator();
        List<Term> sides = computed.operands();
        if (operator instanceof JSToBooleanUnaryNode) {
            return testOf(sides.get(0), counters);
        }
        if (operator instanceof JSLessThanNode || operator instanceof JSLessOrEqualNode) {
            Relation relation = operator instanceof JSLessThanNode ? Relation.LESS : Relation.AT_MOST;
            return test(sides.get(0), relation, sides.get(1), counters);
        }
        if (operator instanceof JSGreaterThanNode || operator instanceof JSGreaterOrEqualNode) {
            Relation relation = operator instanceof JSGreaterThanNode ? Relation.LESS : Relation.AT_MOST;
            return test(sides.get(1), relation, sides.get(0), counters);
        }
        if (operator instanceof JSNotNode
                && sides.get(0) instanceof Computed equality
                && (equality.operator() instanceof JSIdenticalNode
                        || equality.operator() instanceof IsIdenticalIntegerNode
                        || equality.operator() instanceof JSEqualNode)) {
            return test(
                    equality.operands().get(0),
                    Relation.DIFFERENT,
                    equality.operands().get(1),
                    counters);
        }
        return null;
    }

    private static @Nullable Test test(Term left, Relation relation, Term right, List<Counter> counters) {
        Line first = lineOf(left, counters);
        Line second = lineOf(right, counters);
        return first == null || second == null ? null : new Test(first, relation, second);
    }

    private static @Nullable Line lineOf(Term term, List<Counter> counters) {
        if (term instanceof Fixed fixed && fixed.value() instanceof Number number) {
            return new Line(number.doubleValue(), 0);
        }
        for (Counter counter : counters) {
            if (term instanceof Shifted shifted && shifted.variable().equals(counter.variable)) {
                return new Line((double) (counter.start + shifted.offset()), counter.step);
            }
        }
        return null;
    }

    private static boolean isWhole(double value) {
        return Math.abs(value) < MAX_COUNTER && value == Math.rint(value) && !JSRuntime.isNegativeZero(value);
    }
}
