package dev.loopscope.js.costs;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.function.AbstractBodyNode;
import com.oracle.truffle.js.nodes.function.FunctionRootNode;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.builtins.JSArrayObject;
import com.oracle.truffle.js.runtime.builtins.JSFunction;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSOrdinaryObject;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Effect;
import dev.loopscope.js.meter.Meter;
import java.util.List;
import java.util.stream.Stream;

/**
 * The body of a function that is a proxy's trap, which V8 reaches through its runtime and never inlines.
 *
 * <p>GraalJS has no place to see a trap being called, so the function is marked when a proxy gets its handler. Code that
 * has no proxy pays nothing for this.
 */
final class TrapMeter extends AbstractBodyNode {
    private static final List<TruffleString> TRAPS = Stream.of(
                    "get",
                    "set",
                    "has",
                    "deleteProperty",
                    "ownKeys",
                    "getOwnPropertyDescriptor",
                    "defineProperty",
                    "getPrototypeOf",
                    "apply",
                    "construct")
            .map(Strings::fromJavaString)
            .toList();

    /** An index must be made into a string for the trap, and back again. */
    private static final int INDEX_FACTOR = 6;

    @Child
    private JavaScriptNode body;

    private final Meter meter;

    private TrapMeter(JavaScriptNode body, Meter meter) {
        this.body = body;
        this.meter = meter;
    }

    static void install(Use use) {
        if (use.arg(1) instanceof JSOrdinaryObject handler && use.realm.lastHandler != handler) {
            use.realm.lastHandler = handler;
            install(handler, use.meter);
        }
    }

    @TruffleBoundary
    private static void install(JSOrdinaryObject handler, Meter meter) {
        for (Object owner = handler; owner instanceof JSOrdinaryObject plain; owner = JSObject.getPrototype(plain)) {
            for (TruffleString name : TRAPS) {
                // A built-in is shared by all runs, and has a price of its own.
                if (JSDynamicObject.getOrNull(plain, name) instanceof JSFunctionObject trap
                        && !trap.getFunctionData().isBuiltin()
                        && !JSFunction.isBoundFunction(trap)
                        && rootOf(trap) instanceof FunctionRootNode root
                        && !(root.getBody() instanceof TrapMeter)) {
                    meter.note(Effect.CHANGES);
                    root.getBody().replace(new TrapMeter(root.getBody(), meter));
                }
            }
        }
    }

    private static RootNode rootOf(JSFunctionObject function) {
        return ((RootCallTarget) function.getFunctionData().getCallTarget()).getRootNode();
    }

    @Override
    public Object execute(VirtualFrame frame) {
        Object[] arguments = frame.getArguments();
        boolean indexes = JSArguments.getUserArgumentCount(arguments) > 1
                && JSArguments.getUserArgument(arguments, 0) instanceof JSArrayObject
                && JSArguments.getUserArgument(arguments, 1) instanceof TruffleString key
                && startsWithDigit(key);
        meter.chargeIn("Proxy", Cost.PROXY_TRAP, indexes ? INDEX_FACTOR : 1, 0);
        return body.execute(frame);
    }

    @TruffleBoundary
    private static boolean startsWithDigit(TruffleString key) {
        return !key.isEmpty() && JSRuntime.isAsciiDigit(Strings.charAt(key, 0));
    }
}
