package dev.loopscope.js.meter;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.js.runtime.JSException;

/** A node that tells its realm of each exception that leaves it, which costs nothing until one does. */
public interface Catcher {
    default JSException noticed(JSException exception, VirtualFrame frame) {
        CompilerDirectives.transferToInterpreter();
        MeteredRealm.current((Node) this).notice(exception, (Node) this, frame);
        return exception;
    }
}
