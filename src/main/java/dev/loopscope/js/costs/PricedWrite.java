package dev.loopscope.js.costs;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.instrumentation.Tag;
import com.oracle.truffle.api.nodes.UnexpectedResultException;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.nodes.JSTypesGen;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.WriteElementNode;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.builtins.JSAbstractArray;
import com.oracle.truffle.js.runtime.builtins.JSArrayObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSOrdinaryObject;
import dev.loopscope.js.internals.Dictionaries;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Meter;
import java.util.Set;

/** {@code a[b] = c}, which costs more than its statement has paid when it looks up a name, adds a key or keeps an object. */
final class PricedWrite extends WriteElementNode {
    private final Meter meter;

    PricedWrite(
            JavaScriptNode target,
            JavaScriptNode key,
            JavaScriptNode value,
            JSContext context,
            boolean strict,
            Meter meter) {
        super(target, key, value, context, strict, false);
        this.meter = meter;
    }

    @Override
    public int executeWithTargetInt(VirtualFrame frame, Object target, Object receiver)
            throws UnexpectedResultException {
        return JSTypesGen.expectInteger(executeWithTarget(frame, target, receiver));
    }

    @Override
    public double executeWithTargetDouble(VirtualFrame frame, Object target, Object receiver)
            throws UnexpectedResultException {
        return JSTypesGen.expectDouble(executeWithTarget(frame, target, receiver));
    }

    @Override
    protected Object executeWithTargetAndIndex(VirtualFrame frame, Object target, Object key, Object receiver) {
        Object value = valueNode.execute(frame);
        int before = target instanceof JSOrdinaryObject object ? Dictionaries.propertyCount(object) : 0;
        executeWithTargetAndIndexAndValue(target, key, value, receiver);
        if (key instanceof TruffleString) {
            meter.charge(Cost.TEXT_KEY);
        }
        if (target instanceof JSOrdinaryObject object && Dictionaries.propertyCount(object) > before) {
            ObjectPrices.keyAdded(meter, key, before);
            meter.heap().store(before, value);
        } else {
            keep(target, value);
        }
        return value;
    }

    @Override
    protected Object executeWithTargetAndIndex(VirtualFrame frame, Object target, int index, Object receiver) {
        if (target instanceof JSOrdinaryObject) {
            return executeWithTargetAndIndex(frame, target, (Object) index, receiver);
        }
        Object value = super.executeWithTargetAndIndex(frame, target, index, receiver);
        keep(target, value);
        return value;
    }

    private void keep(Object target, Object value) {
        if (value instanceof JSObject && target instanceof JSArrayObject array) {
            meter.heap().store(JSAbstractArray.arrayGetLength(array), value);
        }
    }

    @Override
    protected JavaScriptNode copyUninitialized(Set<Class<? extends Tag>> tags) {
        return new PricedWrite(
                cloneUninitialized(targetNode, tags),
                cloneUninitialized(indexNode, tags),
                cloneUninitialized(valueNode, tags),
                getContext(),
                isStrict(),
                meter);
    }
}
