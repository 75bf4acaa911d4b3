package dev.loopscope.js.repairs;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.js.nodes.JavaScriptNode;

/** A node that matters only where a function suspends. Elsewhere it is taken out once GraalJS has prepared for that. */
abstract class Scaffold extends JavaScriptNode {
    @Child
    JavaScriptNode inner;

    Scaffold(JavaScriptNode inner) {
        this.inner = inner;
    }

    abstract boolean isNeededUnder(Node parent);

    final JavaScriptNode removed() {
        if (hasSourceSection()) {
            transferSourceSectionAndTags(this, inner);
        }
        return inner;
    }

    @Override
    public final Object execute(VirtualFrame frame) {
        return inner.execute(frame);
    }

    @Override
    public final boolean isResultAlwaysOfType(Class<?> type) {
        return inner.isResultAlwaysOfType(type);
    }
}
