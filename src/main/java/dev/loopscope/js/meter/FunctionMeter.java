package dev.loopscope.js.meter;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.function.AbstractBodyNode;
import com.oracle.truffle.js.nodes.function.FunctionRootNode;
import com.oracle.truffle.js.runtime.Errors;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.JSException;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import org.jspecify.annotations.Nullable;

/** The body of a function: charges for the call, bounds the stack, and gives the caller its site back. */
final class FunctionMeter extends AbstractBodyNode implements Catcher {
    private static final int CALLS_BEFORE_LOOK = 1_000;

    @Child
    private JavaScriptNode body;

    private final Meter meter;
    private final long costPs;
    private final int frames;
    private @Nullable Footprint footprint;
    private @Nullable RecursionShortcut shortcut;
    private int calls;

    FunctionMeter(JavaScriptNode body, Meter meter, long costPs, int frames) {
        this.body = body;
        this.meter = meter;
        this.costPs = costPs;
        this.frames = frames;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        Meter meter = this.meter;
        if (meter.hasSeveralRealms
                && JSArguments.getFunctionObject(frame.getArguments()) instanceof JSFunctionObject function
                && function.getRealm() instanceof Metered home
                && home != Metered.current(this)) {
            return executeIn(home, frame);
        }
        if (++calls == CALLS_BEFORE_LOOK && meter.takesShortcuts) {
            lookForShortcut();
        }
        return shortcut == null ? run(frame) : runWith(shortcut, frame);
    }

    private void lookForShortcut() {
        // A trace shows every call, and the rest of an async function or a generator has no arguments of its own.
        PureRecursion recursion =
                meter.tracer() == null && getRootNode() instanceof FunctionRootNode ? PureRecursion.of(body) : null;
        shortcut = recursion == null ? null : new RecursionShortcut(recursion, meter);
    }

    private Object runWith(RecursionShortcut taken, VirtualFrame frame) {
        if (!taken.pays()) {
            shortcut = null;
        }
        return taken.call(frame, () -> run(frame));
    }

    private Object run(VirtualFrame frame) {
        Meter meter = this.meter;
        if (meter.step(costPs)) {
            report(frame);
        }
        int depth = meter.depth;
        if (depth >= Meter.MAX_DEPTH) {
            throw Errors.createRangeErrorStackOverflow();
        }
        Site caller = meter.site;
        meter.depth = depth + frames;
        try {
            Object result = body.execute(frame);
            // On an empty stack the site that returned stays, as it is what settles the job's promise.
            if (depth > 0) {
                meter.site = caller;
            }
            return result;
        } catch (JSException exception) {
            throw noticed(exception, frame);
        } finally {
            meter.depth = depth;
        }
    }

    /** A window has called a function of one that it opened, whose names must resolve in its own global. */
    private Object executeIn(Metered home, VirtualFrame frame) {
        Metered caller = Metered.current(this);
        home.enter();
        try {
            return execute(frame);
        } finally {
            caller.enter();
        }
    }

    private void report(VirtualFrame frame) {
        if (footprint == null) {
            footprint = Footprint.of(body);
        }
        if (meter.watch != null) {
            meter.watch.called(frame, !(getRootNode() instanceof FunctionRootNode));
        }
        Watch.report(meter, footprint, frame);
    }
}
