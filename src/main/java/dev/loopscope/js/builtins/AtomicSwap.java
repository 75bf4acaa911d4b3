package dev.loopscope.js.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.js.nodes.function.AbstractBodyNode;
import com.oracle.truffle.js.nodes.function.JSBuiltinNode;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.builtins.JSTypedArrayObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Effect;
import dev.loopscope.js.meter.Meter;
import java.util.Set;

/** The body of a swap. One that leaves memory as it was changes nothing, so a spin lock can sleep. */
final class AtomicSwap extends AbstractBodyNode {
    static final Set<String> NAMES = Set.of("Atomics.compareExchange", "Atomics.exchange");

    @Child
    private JSBuiltinNode builtin;

    AtomicSwap(JSBuiltinNode builtin) {
        this.builtin = builtin;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        Meter meter = Realm.of(this).meter();
        meter.charge(Cost.ATOMIC);
        Object before = builtin.execute(frame);
        meter.readShared();
        meter.note(isUnchanged(frame.getArguments(), before) ? Effect.NONE : Effect.CHANGES);
        return before;
    }

    @TruffleBoundary
    private static boolean isUnchanged(Object[] arguments, Object before) {
        return JSArguments.getUserArgument(arguments, 0) instanceof JSTypedArrayObject view
                && JSArguments.getUserArgumentCount(arguments) > 1
                && JSArguments.getUserArgument(arguments, 1) instanceof Number index
                && JSRuntime.isSameValue(before, JSObject.get(view, index.longValue()));
    }
}
