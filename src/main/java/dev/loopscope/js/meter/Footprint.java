package dev.loopscope.js.meter;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.EvalVariableNode;
import com.oracle.truffle.js.nodes.access.FrameSlotNode;
import com.oracle.truffle.js.nodes.access.JSGuardDisconnectedArgumentWrite;
import com.oracle.truffle.js.nodes.access.JSTargetableWriteNode;
import com.oracle.truffle.js.nodes.access.JSWriteFrameSlotNode;
import com.oracle.truffle.js.nodes.access.LocalVarIncNode;
import com.oracle.truffle.js.nodes.access.ObjectLiteralNode;
import com.oracle.truffle.js.nodes.access.PrivateFieldAddNode;
import com.oracle.truffle.js.nodes.access.PrivateFieldSetNode;
import com.oracle.truffle.js.nodes.access.WithVarWrapperNode;
import com.oracle.truffle.js.nodes.access.WritePropertyNode;
import com.oracle.truffle.js.nodes.arguments.AccessFunctionNode;
import com.oracle.truffle.js.nodes.arguments.AccessIndexedArgumentNode;
import com.oracle.truffle.js.nodes.control.DeletePropertyNode;
import com.oracle.truffle.js.nodes.function.BlockScopeNode;
import com.oracle.truffle.js.nodes.function.EvalNode;
import com.oracle.truffle.js.nodes.function.JSFunctionExpressionNode;
import com.oracle.truffle.js.nodes.promise.ImportCallNode;
import com.oracle.truffle.js.runtime.JSFrameUtil;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a piece of code may write, leaving out the statements and loops inside it, which report for themselves. */
final class Footprint {
    final List<FrameSlotNode> variables = new ArrayList<>();
    final List<Object> globals = new ArrayList<>();

    /** Its object literals that have no {@link LiteralMarker} yet. */
    final List<ObjectLiteralNode> literals = new ArrayList<>(0);

    /** It writes to an object, or to something else that a watch cannot compare. */
    boolean opaque;

    /** It has no branch, call or operator but those that {@link Arithmetic} can predict. */
    boolean affine = true;

    private Footprint() {}

    static Footprint of(Node code) {
        Footprint footprint = new Footprint();
        footprint.add(code, false, true);
        return footprint;
    }

    private void add(Node node, boolean inNewScope, boolean isWhole) {
        if (node instanceof StatementMeter || node instanceof StatementTracer) {
            return;
        }
        if (node instanceof LoopMeter) {
            affine = false;
            return;
        }
        affine &= Arithmetic.isAffine(node)
                || (isWhole && Arithmetic.isOrdering(node))
                || Arithmetic.isEngineHelper(node);
        if (node instanceof JSWriteFrameSlotNode || node instanceof LocalVarIncNode) {
            addVariable((FrameSlotNode) node, inNewScope);
        } else if (node instanceof WritePropertyNode write && write.isGlobal()) {
            globals.add(write.getKey());
        } else if (node instanceof ObjectLiteralNode literal) {
            literals.add(literal);
        } else if (isOpaqueWrite(node)) {
            opaque = true;
        }
        boolean opensScope = inNewScope || node instanceof BlockScopeNode.FrameBlockScopeNode;
        NodeUtil.forEachChild(node, child -> {
            add(child, opensScope, false);
            return true;
        });
    }

    private void addVariable(FrameSlotNode write, boolean inNewScope) {
        if (JSFrameUtil.isInternalIdentifier(write.getIdentifier())) {
            return;
        }
        if (!inNewScope) {
            variables.add(write);
        } else if (!(write instanceof JSWriteFrameSlotNode binding && isBinding(binding.getRhs()))) {
            // Its frame does not exist yet when this code reports, so it cannot be looked at.
            opaque = true;
        }
    }

    private static boolean isBinding(@Nullable JavaScriptNode value) {
        return value instanceof AccessIndexedArgumentNode
                || value instanceof AccessFunctionNode
                || value instanceof JSFunctionExpressionNode;
    }

    private static boolean isOpaqueWrite(Node node) {
        return node instanceof JSTargetableWriteNode
                || node instanceof PrivateFieldSetNode
                || node instanceof PrivateFieldAddNode
                || node instanceof DeletePropertyNode
                || node instanceof ImportCallNode
                || node instanceof EvalNode
                || node instanceof JSGuardDisconnectedArgumentWrite
                || node instanceof EvalVariableNode
                || node instanceof WithVarWrapperNode;
    }
}
