package dev.loopscope.js.repairs;

import com.oracle.truffle.api.instrumentation.Tag;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.unary.IsIdenticalBaseNode;
import java.util.Set;

/** Hides the class of a node from GraalJS, where that makes it keep the node in place across a suspension. */
final class Disguise extends Scaffold {
    Disguise(JavaScriptNode inner) {
        super(inner);
    }

    @Override
    protected JavaScriptNode copyUninitialized(Set<Class<? extends Tag>> tags) {
        return new Disguise(cloneUninitialized(inner, tags));
    }

    /** Only a plain comparison can take this node's place in the source. One that suspends has become a block. */
    @Override
    boolean isNeededUnder(Node parent) {
        return !(inner instanceof IsIdenticalBaseNode);
    }
}
