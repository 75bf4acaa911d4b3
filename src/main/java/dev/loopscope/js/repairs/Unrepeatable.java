package dev.loopscope.js.repairs;

import java.util.Set;
import com.oracle.truffle.api.instrumentation.Tag;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.unary.IsIdenticalBaseNode;

/** Hides a comparison with a constant, which GraalJS would work out only after a later operand has suspended. */
final class Unrepeatable extends Scaffold {
    Unrepeatable(JavaScriptNode comparison) {
        super(comparison);
    }

    @Override
    protected JavaScriptNode copyUninitialized(Set<Class<? extends Tag>> tags) {
        return new Unrepeatable(cloneUninitialized(inner, tags));
    }

    /** A comparison that itself suspends has become a block, which cannot take over this node's place in the source. */
    @Override
    boolean isNeededUnder(Node parent) {
        return !(inner instanceof IsIdenticalBaseNode);
    }
}
