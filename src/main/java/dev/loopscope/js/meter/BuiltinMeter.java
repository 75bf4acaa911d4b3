package dev.loopscope.js.meter;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.js.nodes.function.AbstractBodyNode;
import com.oracle.truffle.js.nodes.function.JSBuiltinNode;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.builtins.JSDateObject;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import java.util.Set;

/** The body of a built-in function: runs it in its own realm, and tells a watch what it may change. */
public final class BuiltinMeter extends AbstractBodyNode {
    /** These make nothing of their own. They stay in their caller's realm, so that the callee can tell who called. */
    private static final Set<String> FORWARDING =
            Set.of("Function.prototype.apply", "Function.prototype.call", "Reflect.apply");

    @Child
    private AbstractBodyNode body;

    private final Effect effect;
    private final boolean fillsSpecies;
    private final boolean construct;
    private final boolean forwardsCall;

    private BuiltinMeter(AbstractBodyNode body, Effect effect, String name, boolean construct) {
        this.body = body;
        this.effect = effect;
        this.fillsSpecies = BuiltinEffects.fillsSpecies(name);
        this.construct = construct;
        this.forwardsCall = FORWARDING.contains(name);
    }

    /** {@code priced} is the built-in itself if it is free, or else a node that charges for it and runs it */
    public static AbstractBodyNode around(JSBuiltinNode builtin, AbstractBodyNode priced, boolean construct) {
        String name = builtin.getBuiltin().getFullName().toJavaStringUncached();
        Effect effect = BuiltinEffects.of(name, construct);
        // Any built-in may be given the time, so a watch must see all but those that GraalJS copies into their callers.
        return priced == builtin && effect == Effect.NONE && isSpecial(builtin) && !name.equals("eval")
                ? builtin
                : new BuiltinMeter(priced, effect, name, construct);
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
            return body.execute(frame);
        }
        CompilerDirectives.transferToInterpreter();
        boolean mayFillOld =
                fillsSpecies && !BuiltinEffects.hasPlainSpecies(JSArguments.getThisObject(frame.getArguments()));
        watch.noteBuiltIn(mayFillOld ? Effect.CHANGES : effect);
        Object result = body.execute(frame);
        if (construct && result instanceof JSDateObject) {
            watch.made(result);
        }
        return result;
    }
}
