package dev.loopscope.js.meter;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.nodes.function.AbstractBodyNode;
import com.oracle.truffle.js.nodes.function.JSBuiltinNode;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.builtins.JSAbstractArray;
import com.oracle.truffle.js.runtime.builtins.JSArrayObject;
import com.oracle.truffle.js.runtime.builtins.JSDateObject;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.builtins.JSSetObject;
import com.oracle.truffle.js.runtime.builtins.JSTypedArrayObject;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import java.util.Locale;
import java.util.Set;

/** The body of a built-in function: charges by size, before the work wherever the size is known by then. */
public final class BuiltinMeter extends AbstractBodyNode {
    /** More elements than a worker's heap can hold. Refusing at once spares the sandbox a kill. */
    private static final long MAX_ELEMENTS = 1L << 27;

    /** These make nothing of their own. They stay in their caller's realm, so that the callee can tell who called. */
    private static final Set<String> FORWARDING =
            Set.of("Function.prototype.apply", "Function.prototype.call", "Reflect.apply");

    @Child
    private JSBuiltinNode builtin;

    private final BuiltinProfile profile;
    private final Effect effect;
    private final boolean fillsSpecies;
    private final boolean construct;
    private final boolean forwardsCall;

    private BuiltinMeter(JSBuiltinNode builtin, BuiltinProfile profile, Effect effect, String name, boolean construct) {
        this.builtin = builtin;
        this.profile = profile;
        this.effect = effect;
        this.fillsSpecies = BuiltinEffects.fillsSpecies(name);
        this.construct = construct;
        this.forwardsCall = FORWARDING.contains(name);
    }

    /** A constructor costs no more than the allocation that its statement has paid for. */
    public static AbstractBodyNode around(JSBuiltinNode builtin, boolean construct) {
        String name = builtin.getBuiltin().getFullName().toJavaStringUncached();
        BuiltinProfile profile = construct ? BuiltinProfile.FREE : BuiltinProfile.of(name);
        Effect effect = BuiltinEffects.of(name, construct);
        // Any built-in may be given the time, so a watch must see all but those that GraalJS copies into their callers.
        return profile.cost() == null && effect == Effect.NONE && isSpecial(builtin) && !name.equals("eval")
                ? builtin
                : new BuiltinMeter(builtin, profile, effect, name, construct);
    }

    private static boolean isSpecial(JSBuiltinNode builtin) {
        return builtin instanceof JSBuiltinNode.Inlineable || builtin.isCallerSensitive();
    }

    @Override
    public Object execute(VirtualFrame frame) {
        MeteredRealm running = MeteredRealm.current(this);
        if (running.meter().hasSeveralRealms()
                && !forwardsCall
                && JSArguments.getFunctionObject(frame.getArguments()) instanceof JSFunctionObject function
                && function.getRealm() instanceof MeteredRealm home
                && home != running) {
            // Another window's built-in makes that window's arrays and errors, and evaluates in its global.
            CompilerDirectives.transferToInterpreter();
            home.enter();
            try {
                return executeHere(frame, running.meter());
            } finally {
                running.enter();
            }
        }
        return executeHere(frame, running.meter());
    }

    private Object executeHere(VirtualFrame frame, Meter meter) {
        Watch watch = meter.watch;
        if (watch == null) {
            return executeMetered(frame, meter);
        }
        CompilerDirectives.transferToInterpreter();
        boolean mayFillOld =
                fillsSpecies && !BuiltinEffects.hasPlainSpecies(JSArguments.getThisObject(frame.getArguments()));
        watch.noteBuiltIn(mayFillOld ? Effect.CHANGES : effect);
        Object result = executeMetered(frame, meter);
        if (construct && result instanceof JSDateObject) {
            watch.made(result);
        }
        return result;
    }

    private Object executeMetered(VirtualFrame frame, Meter meter) {
        Cost cost = profile.cost();
        if (cost == null) {
            return builtin.execute(frame);
        }
        Object[] arguments = frame.getArguments();
        Object receiver = JSArguments.getThisObject(arguments);
        long before =
                switch (profile.size()) {
                    case ONE -> 1;
                    case RECEIVER -> sizeOf(receiver);
                    case RECEIVER_SORTED ->
                        sizeOf(receiver) * (Long.SIZE - Long.numberOfLeadingZeros(sizeOf(receiver)));
                    case ARGUMENT ->
                        JSArguments.getUserArgumentCount(arguments) == 0
                                ? 0
                                : sizeOf(JSArguments.getUserArgument(arguments, 0));
                    case SEARCHED, RESULT -> 0;
                };
        if (cost == Cost.ELEMENT_BUILT && before > MAX_ELEMENTS) {
            throw tooLarge(before);
        }
        if (receiver instanceof TruffleString) {
            meter.charge(Cost.STRING_CALL);
        }
        meter.charge(cost, before);
        Object result = builtin.execute(frame);
        if (profile.size() == BuiltinProfile.Size.RESULT) {
            meter.charge(cost, sizeOf(result));
        } else if (profile.size() == BuiltinProfile.Size.SEARCHED) {
            meter.charge(cost, searched(arguments, result));
        }
        return result;
    }

    @TruffleBoundary
    private Halt tooLarge(long elements) {
        return new Halt(
                Halt.Reason.LIMIT,
                String.format(
                        Locale.ROOT,
                        "%s on %,d elements needs more memory than a run has. Use a smaller size.",
                        builtin.getBuiltin().getFullName(),
                        elements));
    }

    private static long searched(Object[] arguments, Object result) {
        long size = sizeOf(JSArguments.getThisObject(arguments));
        // Whether a whole number comes as an Integer or a Double depends on earlier runs.
        long given = JSArguments.getUserArgumentCount(arguments) > 1
                        && JSArguments.getUserArgument(arguments, 1) instanceof Number index
                ? JSRuntime.longValue(index)
                : 0;
        long from = given < 0 ? Math.max(0, size + given) : Math.min(given, size);
        if (result instanceof Number found && JSRuntime.longValue(found) >= 0) {
            return Math.abs(JSRuntime.longValue(found) - from);
        }
        return result instanceof Boolean has && has ? size / 2 : Math.max(0, size - from);
    }

    private static long sizeOf(Object value) {
        if (value instanceof TruffleString text) {
            return Strings.length(text);
        }
        if (value instanceof JSArrayObject array) {
            return JSAbstractArray.arrayGetLength(array);
        }
        return sizeOfOther(value);
    }

    @TruffleBoundary
    private static long sizeOfOther(Object value) {
        if (value instanceof JSTypedArrayObject array) {
            return array.getLength();
        }
        if (value instanceof JSSetObject set) {
            return set.getMap().size();
        }
        // Read without running a getter, so that the script cannot tell.
        return value instanceof JSObject like
                        && JSDynamicObject.getOrNull(like, JSAbstractArray.LENGTH) instanceof Number length
                ? Math.max(0, length.longValue())
                : 0;
    }
}
