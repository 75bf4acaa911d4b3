package dev.loopscope.js.meter;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.MaterializedFrame;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.source.SourceSection;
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
    private static final int CALLS_BEFORE_LOOK = 64;

    @Child
    private JavaScriptNode body;

    private final Meter meter;
    private final @Nullable ScriptFunction function;
    private final @Nullable Site firstStatement;
    private final Toll toll;
    private final int frames;
    private @Nullable Footprint footprint;
    private int calls;

    /** Its place, if it is in a text that script gave to {@code eval} or {@code Function}. */
    private @Nullable SourceSection evaluated;

    @CompilationFinal
    private boolean isCompiled;

    @CompilationFinal
    private boolean called;

    /** Only then does the sampler see the arguments, which compiled code otherwise need not make. */
    @CompilationFinal
    private boolean takesNode;

    @CompilationFinal
    private boolean looked;

    @CompilationFinal
    private @Nullable RecursionShortcut shortcut;

    FunctionMeter(
            JavaScriptNode body,
            Meter meter,
            @Nullable ScriptFunction function,
            @Nullable Site firstStatement,
            Toll toll,
            int frames,
            boolean hasLoop) {
        this.body = body;
        this.meter = meter;
        this.function = function;
        this.firstStatement = firstStatement;
        this.toll = toll;
        this.frames = frames;
        // A trace shows every call.
        this.looked = hasLoop || !meter.takesShortcuts || meter.tracer() != null;
    }

    void setEvaluated(SourceSection place) {
        evaluated = place;
    }

    Toll toll() {
        return toll;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        if (meter.hasSeveralRealms()
                && JSArguments.getFunctionObject(frame.getArguments()) instanceof JSFunctionObject callee
                && callee.getRealm() instanceof MeteredRealm home
                && home != MeteredRealm.current(this)) {
            return executeIn(home, frame);
        }
        return executeHere(frame);
    }

    private Object executeHere(VirtualFrame frame) {
        if (!called) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            called = true;
            takesNode = Components.takesNode(frame.getArguments());
        }
        if (!looked && ++calls >= CALLS_BEFORE_LOOK) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            lookForShortcut();
        }
        return shortcut != null && shortcut.pays() ? runWith(shortcut, frame.materialize()) : run(frame);
    }

    private void lookForShortcut() {
        looked = true;
        // The rest of an async function or a generator has no arguments of its own.
        PureRecursion recursion = getRootNode() instanceof FunctionRootNode ? PureRecursion.of(body) : null;
        shortcut = recursion == null ? null : new RecursionShortcut(recursion, meter, toll.heat);
    }

    @TruffleBoundary
    private Object runWith(RecursionShortcut taken, MaterializedFrame frame) {
        return taken.call(frame, () -> run(frame));
    }

    private Object run(VirtualFrame frame) {
        Meter meter = this.meter;
        Site caller = meter.site;
        int depth = meter.depth;
        if (depth >= Meter.MAX_DEPTH) {
            throw Errors.createRangeErrorStackOverflow();
        }
        meter.depth = depth + frames;
        try {
            if (meter.checkpoint(toll) && meter.checkCall(firstStatement, toll, depth)) {
                CompilerDirectives.transferToInterpreter();
                report(frame);
            }
            if (!isCompiled) {
                chargeCompiling();
            }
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
            if (meter.isSampleDue()
                    || CompilerDirectives.injectBranchProbability(
                            CompilerDirectives.SLOWPATH_PROBABILITY, depth < meter.sampledDepth)) {
                meter.sampler().left(function, frames, caller, takesNode ? frame.getArguments() : null);
            }
        }
    }

    /** V8 parses a function in full, and compiles it, only when it is first called. */
    private void chargeCompiling() {
        CompilerDirectives.transferToInterpreterAndInvalidate();
        isCompiled = true;
        if (evaluated == null
                || meter.compilationCache().add(evaluated.getSource().getCharacters(), evaluated.getCharIndex())) {
            meter.charge(Cost.FUNCTION_COMPILED);
            meter.charge(Cost.CONSTRUCT_COMPILED, toll.heat.size());
        }
    }

    /** A window has called a function of another, whose names must resolve in its own global. */
    private Object executeIn(MeteredRealm home, VirtualFrame frame) {
        CompilerDirectives.transferToInterpreter();
        MeteredRealm caller = MeteredRealm.current(this);
        home.enter();
        try {
            return executeHere(frame);
        } finally {
            caller.enter();
        }
    }

    private void report(VirtualFrame frame) {
        if (footprint == null) {
            footprint = Footprint.of(body);
        }
        if (meter.watch != null && getRootNode() instanceof FunctionRootNode) {
            meter.watch.called(frame);
        }
        meter.report(toll, footprint, frame);
    }
}
