package dev.loopscope.js.repairs;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.control.GeneratorWrapperNode;
import com.oracle.truffle.js.nodes.control.ResumableNode;
import com.oracle.truffle.js.nodes.control.YieldException;
import com.oracle.truffle.js.runtime.objects.Undefined;

/**
 * The body of a for-of loop. The loop forgets its item when the body suspends, which may be before the item has been
 * assigned to its target.
 */
final class KeptItem extends Scaffold implements ResumableNode.WithObjectState {
    private final int itemSlot;

    KeptItem(JavaScriptNode body, int itemSlot) {
        super(body);
        this.itemSlot = itemSlot;
    }

    @Override
    boolean isNeededUnder(Node parent) {
        return parent instanceof GeneratorWrapperNode;
    }

    @Override
    public Object resume(VirtualFrame frame, int stateSlot) {
        Object item = getStateAndReset(frame, stateSlot);
        if (item != Undefined.instance) {
            frame.setObject(itemSlot, item);
        }
        try {
            inner.executeVoid(frame);
            return Undefined.instance;
        } catch (YieldException suspension) {
            setState(frame, stateSlot, frame.getValue(itemSlot));
            throw suspension;
        }
    }
}
