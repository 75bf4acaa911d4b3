package dev.loopscope.js.meter;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.js.runtime.JSArguments;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Charges for a repeated call of a {@link PureRecursion} instead of making it, so that the naive Fibonacci that lessons
 * block the thread with takes its true virtual time and hardly any real time. It remembers calls only while the
 * outermost one lasts, since nothing that they read can change until then.
 */
final class RecursionShortcut {
    private static final int MAX_REMEMBERED = 100_000;
    private static final int MISSES_ON_TRUST = 10_000;
    private static final int STEPS_THAT_A_MISS_TAKES = 16;

    /**
     * @param repricings the meter's count of them when it began: its cost holds only while that is the same
     * @param frames how deep it goes, which decides whether the stack has room to make it again
     */
    private record Call(Object result, Tally cost, long heatUsed, long repricings, int frames) {}

    private final PureRecursion recursion;
    private final Meter meter;
    private final Heat heat;
    private final Assumption paying = Truffle.getRuntime().createAssumption("calls repeat");
    private @Nullable Map<List<Double>, Call> calls;
    private int deepest;
    private long credit = MISSES_ON_TRUST;

    /** The step of the meter's last check in the repeated call that is being made for the sake of that check. */
    private long check;

    RecursionShortcut(PureRecursion recursion, Meter meter, Heat heat) {
        this.heat = heat;
        this.recursion = recursion;
        this.meter = meter;
    }

    /** False once calls have proved not to repeat. */
    boolean pays() {
        return paying.isValid();
    }

    Object call(VirtualFrame frame, Supplier<Object> run) {
        deepest = Math.max(deepest, meter.depth);
        List<Double> arguments = numbersIn(frame.getArguments());
        if (--credit == 0) {
            paying.invalidate();
        }
        // A watch must see each call, or it would take a loop of real work for one that only waits.
        if (arguments == null || meter.watch != null) {
            return run.get();
        }
        if (calls != null) {
            return repeatOrRun(calls, arguments, run);
        }
        calls = recursion.holdsIn(frame) ? new HashMap<>() : null;
        try {
            return run.get();
        } finally {
            calls = null;
            check = 0;
        }
    }

    private Object repeatOrRun(Map<List<Double>, Call> made, List<Double> arguments, Supplier<Object> run) {
        int depth = meter.depth;
        Call call = made.get(arguments);
        if (call != null && costsTheSame(call) && depth + call.frames < Meter.MAX_DEPTH) {
            long ownCheck = meter.skipper.lastCheckWithin(call.cost.steps());
            if (ownCheck == 0 || ownCheck < check) {
                credit += Math.min(MISSES_ON_TRUST, call.cost.steps() / STEPS_THAT_A_MISS_TAKES);
                deepest = Math.max(deepest, depth + call.frames);
                meter.skipper.skipBefore(ownCheck == 0 ? 0 : check, call.cost.ps(), call.cost.steps());
                heat.use(call.heatUsed);
                return call.result;
            }
            check = ownCheck;
        }
        int outerDeepest = deepest;
        Tally before = meter.skipper.tally();
        long budget = heat.budget();
        deepest = depth;
        Object result = run.get();
        if (made.size() < MAX_REMEMBERED && pays()) {
            made.put(
                    arguments,
                    new Call(
                            result,
                            meter.skipper.tally().since(before),
                            budget - heat.budget(),
                            before.repricings(),
                            deepest - depth));
        }
        deepest = Math.max(deepest, outerDeepest);
        return result;
    }

    private boolean costsTheSame(Call call) {
        return call.repricings == meter.skipper.repricings() && heat.timesLeft(call.heatUsed) > 0;
    }

    private static @Nullable List<Double> numbersIn(Object[] frameArguments) {
        Double[] numbers = new Double[JSArguments.getUserArgumentCount(frameArguments)];
        for (int i = 0; i < numbers.length; i++) {
            if (!(JSArguments.getUserArgument(frameArguments, i) instanceof Number number)) {
                return null;
            }
            numbers[i] = number.doubleValue();
        }
        return Arrays.asList(numbers);
    }
}
