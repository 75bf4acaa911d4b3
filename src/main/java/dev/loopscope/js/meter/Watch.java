package dev.loopscope.js.meter;

import com.oracle.truffle.api.frame.Frame;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.js.nodes.access.FrameSlotNode;
import com.oracle.truffle.js.runtime.JSFrameUtil;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.builtins.JSDateObject;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Records what code changes and reads over a few turns of a loop or a microtask cycle.
 *
 * <p>Variables are compared by value between turns. Any other change breaks the watch, which then stops costing time.
 */
final class Watch {
    private static final int MAX_REPORTS_IN_A_TURN = 2_000;
    private static final double MAX_COUNTER = 0x1p51;
    private static final Object UNSET = new Object();

    private final Meter meter;
    private final Map<Variable, Object> settled = new LinkedHashMap<>();

    /** Calls made while watching, by their arguments array, which all of a call's scopes share; with their turn. */
    private final IdentityHashMap<Object[], Integer> calls = new IdentityHashMap<>(4);

    /** The objects that literals have made; null unless the watch lasts across jobs. */
    private @Nullable Set<Object> made;

    private int turn;
    private int reports;
    private boolean emitted;
    private boolean affine;
    private boolean readShared;
    private boolean sawNewVariable;
    private long clockGrainPs;
    private long firstClockReadPs;

    Watch(Meter meter) {
        this.meter = meter;
    }

    /** Breaks any outer watch: the innermost loop is the one to work out. */
    void start() {
        meter.setWatch(this);
    }

    void startAcrossJobs() {
        made = Collections.newSetFromMap(new IdentityHashMap<>());
        start();
    }

    void stop() {
        if (isIntact()) {
            meter.setWatch(null);
        }
    }

    boolean isIntact() {
        return meter.watch == this;
    }

    /** Starts a turn, and takes the values that it will be compared with. */
    void settle() {
        settled.replaceAll((variable, old) -> Objects.requireNonNullElse(variable.get(), UNSET));
        if (calls.size() > MAX_REPORTS_IN_A_TURN) {
            calls.clear();
        }
        turn++;
        reports = 0;
        emitted = false;
        affine = true;
        sawNewVariable = false;
        clockGrainPs = 0;
    }

    static void report(Meter meter, Footprint code, VirtualFrame frame) {
        if (meter.watch != null) {
            meter.watch.ran(code, frame);
        }
    }

    private void ran(Footprint code, VirtualFrame frame) {
        if (code.opaque || ++reports > MAX_REPORTS_IN_A_TURN) {
            stop();
            return;
        }
        affine &= code.affine;
        if (made != null) {
            code.literals.forEach(literal -> LiteralMarker.putAround(literal, meter));
            code.literals.clear();
        }
        for (FrameSlotNode write : code.variables) {
            Frame scope = write.getLevelFrameNode().executeFrame(frame);
            boolean diesWithTheTurn = calls.getOrDefault(scope.getArguments(), -1) == turn
                    || JSFrameUtil.isConst(scope.getFrameDescriptor(), write.getSlotIndex());
            if (!diesWithTheTurn) {
                wrote(new Variable.Local(scope.materialize(), write.getSlotIndex()));
            }
        }
        for (Object name : code.globals) {
            Variable global = Variable.Global.named(name);
            if (global == null) {
                stop();
            } else {
                wrote(global);
            }
        }
    }

    private void wrote(Variable variable) {
        sawNewVariable |= settled.putIfAbsent(variable, UNSET) == null;
    }

    /** Those written since the last call. */
    List<Variable> takeWritten() {
        List<Variable> written = List.copyOf(settled.keySet());
        settled.clear();
        return written;
    }

    /** @param resumed true for the rest of an async function or a generator, whose frame is not new */
    void called(Frame frame, boolean resumed) {
        if (!resumed) {
            calls.put(frame.getArguments(), turn);
        }
        affine = false;
    }

    void made(Object literal) {
        if (made != null) {
            made.add(literal);
        }
    }

    /** False for an object that may be older than the watch. */
    boolean sawMakingOf(JSDynamicObject object) {
        return object instanceof JSFunctionObject closure
                ? sawCallOf(closure.getEnclosingFrame())
                : made != null && made.contains(object);
    }

    boolean sawCallOf(Frame frame) {
        return calls.containsKey(frame.getArguments());
    }

    void note(Effect effect) {
        affine = false;
        if (effect == Effect.CHANGES) {
            stop();
        }
        emitted |= effect == Effect.EMITS;
    }

    void clockRead(long grainPs) {
        if (clockGrainPs == 0) {
            firstClockReadPs = meter.now();
        }
        clockGrainPs = clockGrainPs == 0 ? grainPs : Math.min(clockGrainPs, grainPs);
    }

    void sharedRead() {
        readShared = true;
    }

    boolean readShared() {
        return readShared || meter.sharesMemory();
    }

    boolean readClock() {
        return clockGrainPs > 0;
    }

    long clockGrainPs() {
        return clockGrainPs;
    }

    long firstClockReadPs() {
        return firstClockReadPs;
    }

    boolean emitted() {
        return emitted;
    }

    /** True if the turn ran nothing but the loop's own condition. */
    boolean onlyTested() {
        return reports <= 2 && settled.isEmpty();
    }

    boolean onlyAdded() {
        return affine && !sawNewVariable && !readClock();
    }

    boolean variablesChanged() {
        if (sawNewVariable) {
            return true;
        }
        for (Map.Entry<Variable, Object> before : settled.entrySet()) {
            if (!isSame(
                    before.getValue(),
                    Objects.requireNonNullElse(before.getKey().get(), UNSET))) {
                return true;
            }
        }
        return false;
    }

    /** How much the turn added to each variable, or null if one changed in any other way. */
    long @Nullable [] integerSteps() {
        long[] steps = new long[settled.size()];
        int index = 0;
        for (Map.Entry<Variable, Object> before : settled.entrySet()) {
            Object after = Objects.requireNonNullElse(before.getKey().get(), UNSET);
            if (isCounter(before.getValue()) && isCounter(after)) {
                steps[index] = ((Number) after).longValue() - ((Number) before.getValue()).longValue();
            } else if (!isSame(before.getValue(), after)) {
                return null;
            }
            index++;
        }
        return steps;
    }

    /** Sets each variable to what it will be that many turns after the last {@link #settle}. */
    void advance(long[] steps, long turns) {
        int index = 0;
        for (Map.Entry<Variable, Object> before : settled.entrySet()) {
            long step = steps[index++];
            if (step != 0) {
                before.getKey()
                        .set(JSRuntime.longToIntOrDouble(((Number) before.getValue()).longValue() + step * turns));
            }
        }
    }

    private static boolean isCounter(Object value) {
        return value instanceof Number number
                && Math.abs(number.doubleValue()) < MAX_COUNTER
                && number.doubleValue() == Math.rint(number.doubleValue())
                && !JSRuntime.isNegativeZero(number.doubleValue());
    }

    private boolean isSame(Object before, Object after) {
        // A spin often keeps the time in a new Date.
        if (readClock() && before instanceof JSDateObject earlier && after instanceof JSDateObject later) {
            return earlier.getTimeMillis() == later.getTimeMillis();
        }
        return before == after || (before != UNSET && after != UNSET && JSRuntime.isSameValue(before, after));
    }
}
