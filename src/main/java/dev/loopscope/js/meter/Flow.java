package dev.loopscope.js.meter;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.JSTargetableNode;
import com.oracle.truffle.js.nodes.access.JSWriteFrameSlotNode;
import com.oracle.truffle.js.nodes.binary.DualNode;
import com.oracle.truffle.js.nodes.binary.JSLogicalNode;
import com.oracle.truffle.js.nodes.control.BreakNode;
import com.oracle.truffle.js.nodes.control.ContinueNode;
import com.oracle.truffle.js.nodes.control.DiscardResultNode;
import com.oracle.truffle.js.nodes.control.ExprBlockNode;
import com.oracle.truffle.js.nodes.control.IfNode;
import com.oracle.truffle.js.nodes.control.ReturnNode;
import com.oracle.truffle.js.nodes.control.ReturnTargetNode;
import com.oracle.truffle.js.nodes.control.StatementNode;
import com.oracle.truffle.js.nodes.control.SuspendNode;
import com.oracle.truffle.js.nodes.control.ThrowNode;
import com.oracle.truffle.js.nodes.control.VoidBlockNode;
import com.oracle.truffle.js.nodes.function.BlockScopeNode;
import com.oracle.truffle.js.nodes.function.JSFunctionCallNode;
import com.oracle.truffle.js.nodes.function.SpreadArgumentNode;

/** Which children of a node are sure to run, which decides what can be charged together. */
final class Flow {
    private Flow() {}

    /** True if it runs each of its children once, in order. Those of a function that suspends may start in the middle. */
    static boolean isStraight(Node node) {
        return node instanceof VoidBlockNode
                || node instanceof ExprBlockNode
                || node instanceof DualNode
                || node instanceof DiscardResultNode
                || node instanceof BlockScopeNode
                || node instanceof ReturnTargetNode
                || node instanceof JSWriteFrameSlotNode;
    }

    static boolean leaves(Node node) {
        return node instanceof StatementNode
                ? node instanceof ReturnNode
                        || node instanceof BreakNode
                        || node instanceof ContinueNode
                        || node instanceof ThrowNode
                : node instanceof JavaScriptNode && node instanceof SuspendNode;
    }

    /** True for a branch of a conditional, the right side of a logical operator, and an argument after {@code ?.}. */
    @SuppressWarnings("ReferenceEquality")
    static boolean mayPassOver(Node parent, Node child, boolean inOptionalChain) {
        if (parent instanceof IfNode choice) {
            return child == choice.getThenPart() || child == choice.getElsePart();
        }
        if (parent instanceof JSLogicalNode logical) {
            return child == logical.getRight();
        }
        return inOptionalChain
                && parent instanceof JSFunctionCallNode call
                && child instanceof JavaScriptNode
                && child != call.getTarget()
                && !(child instanceof JSTargetableNode || child instanceof SpreadArgumentNode);
    }
}
