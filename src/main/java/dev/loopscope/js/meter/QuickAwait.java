package dev.loopscope.js.meter;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.MaterializedFrame;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.JSReadFrameSlotNode;
import com.oracle.truffle.js.nodes.control.AwaitNode;
import com.oracle.truffle.js.nodes.promise.AsyncRootNode;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.builtins.JSPromise;
import com.oracle.truffle.js.runtime.builtins.JSPromiseObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An await that carries straight on when its own continuation would be the very next job.
 *
 * <p>Suspending unwinds the Java stack with an exception, which is most of what an await in a long loop costs.
 */
final class QuickAwait extends AwaitNode {
    private final Meter meter;

    /** What resuming here is charged: the function, and each statement and loop around the await, are entered again. */
    private final List<Toll> resumption = new ArrayList<>(0);

    private @Nullable Site statement;

    QuickAwait(
            JSContext context,
            int stateSlot,
            JavaScriptNode operand,
            JSReadFrameSlotNode readContext,
            JSReadFrameSlotNode readResult,
            Meter meter) {
        super(context, stateSlot, operand, readContext, readResult, null);
        this.meter = meter;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        if (getStateAsInt(frame, stateSlot) != 0) {
            return super.execute(frame);
        }
        Object value = expression.execute(frame);
        Object result = meter.depth == 1 ? carryOn(value, frame.materialize()) : null;
        if (result != null) {
            return result;
        }
        setStateAsInt(frame, stateSlot, 1);
        return suspendAwait(frame, value);
    }

    /** Null if it must suspend. */
    @TruffleBoundary
    private @Nullable Object carryOn(Object value, MaterializedFrame frame) {
        Object result =
                meter.watch == null && meter.tracer() == null && !context.hasPromiseHook() ? resultOf(value) : null;
        if (result == null || !meter.supervisor().startNextJobOf(frame)) {
            return null;
        }
        if (resumption.isEmpty()) {
            measureResumption();
        }
        meter.site = statement == null ? meter.site : statement;
        for (int i = resumption.size() - 1; i >= 0; i--) {
            resumption.get(i).warm();
            meter.pay(resumption.get(i));
        }
        meter.spend(0, 0);
        return result;
    }

    /** From the inside out. */
    private void measureResumption() {
        for (Node outer = getParent(); outer != null; outer = outer.getParent()) {
            if (outer instanceof StatementMeter entered) {
                statement = statement == null ? entered.site() : statement;
                Optional.ofNullable(entered.toll()).ifPresent(resumption::add);
            } else if (outer instanceof LoopTurn turn) {
                resumption.add(turn.toll());
            } else if (outer instanceof FunctionMeter function) {
                resumption.add(function.toll());
                break;
            }
        }
    }

    /** Hears the promise that an await is about to suspend on, and also the value that it resumes with. */
    @Override
    protected void echoInput(VirtualFrame frame, Object value) {
        announce(readAsyncContextNode, frame, value);
    }

    static void announce(JSReadFrameSlotNode readContext, VirtualFrame frame, Object value) {
        if (value instanceof JSPromiseObject promise && promise.getPromiseState() == JSPromise.PENDING) {
            Object[] state = (Object[]) readContext.execute(frame);
            MeteredRealm.current(readContext)
                    .awaiting(promise, state[AsyncRootNode.GENERATOR_OBJECT_OR_PROMISE_CAPABILITY_INDEX]);
        }
    }

    /** What the await gives, if that is known now and finding out runs no script. */
    private @Nullable Object resultOf(Object value) {
        if (!(value instanceof JSObject)) {
            return value;
        }
        boolean isPlainAndFulfilled = value instanceof JSPromiseObject promise
                && promise.getPromiseState() == JSPromise.FULFILLED
                && JSRuntime.getDataProperty(promise, JSObject.CONSTRUCTOR)
                        == getRealm().getPromiseConstructor();
        return isPlainAndFulfilled ? ((JSPromiseObject) value).getPromiseResult() : null;
    }
}
