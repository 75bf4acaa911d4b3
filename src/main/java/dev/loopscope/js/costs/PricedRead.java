package dev.loopscope.js.costs;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.instrumentation.Tag;
import com.oracle.truffle.api.nodes.UnexpectedResultException;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.nodes.JSTypesGen;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.ReadElementNode;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.objects.JSOrdinaryObject;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Meter;
import java.util.Set;

/** {@code a[b]}, which costs more than its statement has paid when it looks up a name or takes a character. */
public final class PricedRead extends ReadElementNode {
    private final Meter meter;

    PricedRead(JavaScriptNode target, JavaScriptNode key, JSContext context, Meter meter) {
        super(target, key, context);
        this.meter = meter;
    }

    @Override
    public Object executeWithTarget(VirtualFrame frame, Object target, Object receiver) {
        return mayCostMore(target)
                ? charged(frame, target, receiver)
                : super.executeWithTarget(frame, target, receiver);
    }

    @Override
    public int executeWithTargetInt(VirtualFrame frame, Object target, Object receiver)
            throws UnexpectedResultException {
        return mayCostMore(target)
                ? JSTypesGen.expectInteger(charged(frame, target, receiver))
                : super.executeWithTargetInt(frame, target, receiver);
    }

    @Override
    public double executeWithTargetDouble(VirtualFrame frame, Object target, Object receiver)
            throws UnexpectedResultException {
        return mayCostMore(target)
                ? JSTypesGen.expectDouble(charged(frame, target, receiver))
                : super.executeWithTargetDouble(frame, target, receiver);
    }

    private static boolean mayCostMore(Object target) {
        return target instanceof JSOrdinaryObject || target instanceof TruffleString;
    }

    private Object charged(VirtualFrame frame, Object target, Object receiver) {
        Object key = getIndexNode().execute(frame);
        if (key instanceof TruffleString) {
            meter.charge(Cost.TEXT_KEY);
        } else if (target instanceof TruffleString) {
            meter.charge(Cost.CHARACTER_TAKEN);
        }
        return key instanceof Integer index
                ? executeWithTargetAndIndex(target, index.intValue(), receiver)
                : executeWithTargetAndIndex(target, key, receiver);
    }

    @Override
    protected JavaScriptNode copyUninitialized(Set<Class<? extends Tag>> tags) {
        return new PricedRead(
                cloneUninitialized(getTarget(), tags), cloneUninitialized(getIndexNode(), tags), context, meter);
    }
}
