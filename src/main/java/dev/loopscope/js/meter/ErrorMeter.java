package dev.loopscope.js.meter;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.js.nodes.function.AbstractBodyNode;
import com.oracle.truffle.js.nodes.function.JSBuiltinNode;

/** The body of an error's constructor, which costs a thousand times what another object does. */
public final class ErrorMeter extends AbstractBodyNode {
    @Child
    private JSBuiltinNode constructor;

    public ErrorMeter(JSBuiltinNode constructor) {
        this.constructor = constructor;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        MeteredRealm.current(this).meter().chargeError();
        return constructor.execute(frame);
    }
}
