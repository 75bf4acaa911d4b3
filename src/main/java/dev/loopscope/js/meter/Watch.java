package dev.loopscope.js.meter;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.Frame;
import com.oracle.truffle.js.nodes.access.FrameSlotNode;
import com.oracle.truffle.js.runtime.JSFrameUtil;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.builtins.JSDateObject;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Records what code changes and reads over a few turns of a loop or a microtask cycle.
 *
 * <p>Variables are compared by value between turns. Whatever else runs must be listed as harmless, in {@link NodeKind},
 * in {@link BuiltinEffects} or with its host function. Anything else breaks the watch, which then stops costing time.
 *
 * <p>Watched code always runs in the interpreter: compiled code leaves for it at its next call or turn.
 */
final class Watch {
    private static final int MAX_REPORTS_IN_A_TURN = 2_000;
    private static final Object UNSET = new Object();

    private final Meter meter;
    private final Map<Variable, Object> settled = new LinkedHashMap<>();

    /** Calls made while watching, by their arguments array, which all of a call's scopes share; with their turn. */
    private final IdentityHashMap<Object[], Integer> calls = new IdentityHashMap<>(4);

    /** The objects that literals and {@code new Date} have made while watching. */
    private final Set<Object> made = Collections.newSetFromMap(new IdentityHashMap<>(4));

    private final List<Footprint> ran = new ArrayList<>();
    private Warming warming = new Warming();
    private boolean acrossJobs;
    private int turn;
    private boolean emitted;
    private boolean readShared;
    private boolean sawNewVariable;
    private int clockReads;
    private long nextTickPs;
    private long clockGrainPs;
    private boolean lastCallTellsTime;
    private boolean onlyToldTime;
    private boolean calledBuiltIn;

    Watch(Meter meter) {
        this.meter = meter;
    }

    void start() {
        meter.setWatch(this);
    }

    void startAcrossJobs() {
        acrossJobs = true;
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
        if (!acrossJobs) {
            calls.clear();
            made.retainAll(new ArrayList<>(settled.values()));
        }
        turn++;
        ran.clear();
        warming = new Warming();
        emitted = false;
        sawNewVariable = false;
        clockReads = 0;
        nextTickPs = Time.NEVER;
        clockGrainPs = Time.NEVER;
        onlyToldTime = true;
        calledBuiltIn = false;
    }

    int clockReads() {
        return clockReads;
    }

    Warming warming() {
        return warming;
    }

    /** That code is about to run in that frame. */
    void ran(Footprint code, Frame frame) {
        ran.add(code);
        if (code.opaque || ran.size() > MAX_REPORTS_IN_A_TURN) {
            stop();
            return;
        }
        emitted |= code.emits;
        if (acrossJobs) {
            code.literals.forEach(literal -> LiteralMarker.putAround(literal, meter));
            code.literals.clear();
        }
        for (FrameSlotNode write : code.variables) {
            Frame scope = write.getLevelFrameNode().executeFrame(frame);
            boolean diesWithTheTurn = calls.getOrDefault(scope.getArguments(), -1) == turn
                    || JSFrameUtil.isConst(scope.getFrameDescriptor(), write.getSlotIndex());
            if (!diesWithTheTurn) {
                wrote(new Variable.Local(scope, write.getSlotIndex()));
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

    /** A function starts with this frame. The rest of an async function or a generator does not count. */
    void called(Frame frame) {
        calls.put(frame.getArguments(), turn);
    }

    @TruffleBoundary
    void made(Object object) {
        made.add(object);
    }

    /** False for an object that may be older than the watch. */
    boolean sawMakingOf(JSDynamicObject object) {
        return object instanceof JSFunctionObject closure
                ? sawCallOf(closure.getEnclosingFrame())
                : made.contains(object);
    }

    boolean sawCallOf(Frame frame) {
        return calls.containsKey(frame.getArguments());
    }

    @TruffleBoundary
    void note(Effect effect) {
        if (effect == Effect.CHANGES) {
            stop();
        }
        emitted |= effect == Effect.EMITS;
        lastCallTellsTime = effect == Effect.TELLS_TIME;
        onlyToldTime &= clockReads == 0 || lastCallTellsTime;
    }

    /** As {@link #note}, for one of the language's own functions. */
    void noteBuiltIn(Effect effect) {
        note(effect);
        calledBuiltIn |= effect != Effect.TELLS_TIME;
    }

    /** True if the turn called a built-in other than those that tell the time. */
    boolean calledBuiltIn() {
        return calledBuiltIn;
    }

    void clockRead(long nowPs, long grainPs) {
        clockReads++;
        onlyToldTime &= lastCallTellsTime;
        lastCallTellsTime = false;
        nextTickPs = Math.min(nextTickPs, nowPs - nowPs % grainPs + grainPs);
        clockGrainPs = Math.min(clockGrainPs, grainPs);
    }

    void sharedRead() {
        readShared = true;
    }

    /** True if another agent may change something that was read. */
    boolean readShared() {
        return readShared || meter.sharesMemory();
    }

    boolean readSharedState() {
        return readShared;
    }

    boolean readClock() {
        return clockReads > 0;
    }

    /** True if the turn read the clock once, and gave the reading to no built-in but those that tell the time. */
    boolean toldTimeOnce() {
        return clockReads == 1 && onlyToldTime;
    }

    /** Until then, every clock that the turn read gives what it gave. */
    long nextTickPs() {
        return nextTickPs;
    }

    long clockGrainPs() {
        return clockGrainPs;
    }

    boolean emitted() {
        return emitted;
    }

    /** The code that ran in the turn. */
    List<Footprint> ran() {
        return ran;
    }

    boolean wroteVariables() {
        return !settled.isEmpty();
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

    private boolean isSame(Object before, Object after) {
        return before == after
                || isSameNewDate(before, after)
                || (before != UNSET && after != UNSET && JSRuntime.isSameValue(before, after));
    }

    /** A spin often keeps the time in a new Date. If only one variable can hold that, script cannot tell two apart. */
    private boolean isSameNewDate(Object before, Object after) {
        return !acrossJobs
                && before instanceof JSDateObject earlier
                && after instanceof JSDateObject later
                && earlier.getTimeMillis() == later.getTimeMillis()
                && made.contains(earlier)
                && made.contains(later)
                && settled.entrySet().stream()
                                .filter(held -> isOneOf(held, earlier, later))
                                .count()
                        == 1
                && settled.values().stream().allMatch(Watch::cannotHoldOthers);
    }

    private static boolean isOneOf(Map.Entry<Variable, Object> held, Object earlier, Object later) {
        Object now = held.getKey().get();
        return held.getValue() == earlier || now == earlier || now == later;
    }

    private static boolean cannotHoldOthers(Object value) {
        return !(value instanceof JSObject) || value instanceof JSDateObject;
    }
}
