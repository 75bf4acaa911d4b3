package dev.loopscope.js.meter;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import com.oracle.truffle.api.nodes.RepeatingNode;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.ClearFrameSlotsNode;
import com.oracle.truffle.js.nodes.access.FrameSlotNode;
import com.oracle.truffle.js.nodes.access.GlobalObjectNode;
import com.oracle.truffle.js.nodes.access.GlobalPropertyNode;
import com.oracle.truffle.js.nodes.access.GlobalScopeNode;
import com.oracle.truffle.js.nodes.access.GlobalScopeVarWrapperNode;
import com.oracle.truffle.js.nodes.access.JSConstantNode;
import com.oracle.truffle.js.nodes.access.PropertyNode;
import com.oracle.truffle.js.nodes.access.WriteNode;
import com.oracle.truffle.js.nodes.access.WritePropertyNode;
import com.oracle.truffle.js.nodes.binary.DualNode;
import com.oracle.truffle.js.nodes.binary.JSAddConstantLeftNumberNode;
import com.oracle.truffle.js.nodes.binary.JSAddConstantRightNumberNode;
import com.oracle.truffle.js.nodes.binary.JSAddNode;
import com.oracle.truffle.js.nodes.binary.JSAddSubNumericUnitNode;
import com.oracle.truffle.js.nodes.binary.JSBinaryNode;
import com.oracle.truffle.js.nodes.binary.JSGreaterOrEqualNode;
import com.oracle.truffle.js.nodes.binary.JSGreaterThanNode;
import com.oracle.truffle.js.nodes.binary.JSLessOrEqualNode;
import com.oracle.truffle.js.nodes.binary.JSLessThanNode;
import com.oracle.truffle.js.nodes.binary.JSMultiplyNode;
import com.oracle.truffle.js.nodes.binary.JSSubtractNode;
import com.oracle.truffle.js.nodes.cast.JSToNumericNode;
import com.oracle.truffle.js.nodes.control.AbstractBlockNode;
import com.oracle.truffle.js.nodes.control.DiscardResultNode;
import com.oracle.truffle.js.nodes.control.EmptyNode;
import com.oracle.truffle.js.nodes.function.BlockScopeNode;
import com.oracle.truffle.js.nodes.function.JSFunctionCallNode;
import com.oracle.truffle.js.nodes.function.JSNewNode;
import com.oracle.truffle.js.nodes.unary.JSUnaryPlusNode;
import java.util.Set;
import java.util.stream.Stream;

/** Recognises code that only adds, subtracts and scales, whose course can be predicted. */
final class Arithmetic {
    private static final Set<String> CLOCK_METHODS = Set.of("now", "getTime", "valueOf", "timeRemaining");

    private Arithmetic() {}

    /** True for a comparison that flips at most once as counters and the clock advance steadily. */
    static boolean isThreshold(JavaScriptNode test) {
        return isOrdering(test) && NodeUtil.forEachChild(test, Arithmetic::isSteady);
    }

    /** True if a side of that threshold joins strings, whose order is not that of its counters. It runs that side. */
    static boolean comparesJoinedText(JavaScriptNode test, VirtualFrame frame) {
        JSBinaryNode comparison = (JSBinaryNode) test;
        return Stream.of(comparison.getLeft(), comparison.getRight())
                .anyMatch(side -> isSum(side) && side.execute(frame) instanceof TruffleString);
    }

    private static boolean isSum(Node node) {
        return node instanceof JSAddNode
                || node instanceof JSAddConstantLeftNumberNode
                || node instanceof JSAddConstantRightNumberNode;
    }

    /** True if this node, leaving its children aside, is affine in the variables that it reads. */
    static boolean isAffine(Node node) {
        if (node instanceof JSMultiplyNode product) {
            return product.getLeft() instanceof JSConstantNode || product.getRight() instanceof JSConstantNode;
        }
        if (node instanceof PowerMeter power) {
            return power.isConstant();
        }
        return node instanceof JSConstantNode
                || node instanceof FrameSlotNode
                || node instanceof GlobalPropertyNode
                || node instanceof GlobalScopeVarWrapperNode
                || node instanceof GlobalScopeNode
                || node instanceof GlobalObjectNode
                || node instanceof PropertyNode
                || (node instanceof WritePropertyNode write && write.isGlobal())
                || isSum(node)
                || node instanceof JSSubtractNode
                || node instanceof JSAddSubNumericUnitNode
                || node instanceof JSToNumericNode.JSToNumericWrapperNode
                || node instanceof JSUnaryPlusNode
                || node instanceof DualNode
                || node instanceof AbstractBlockNode
                || node instanceof DiscardResultNode
                || node instanceof EmptyNode
                || node instanceof ClearFrameSlotsNode
                || node instanceof BlockScopeNode
                || node instanceof RepeatingNode
                || !(node instanceof JavaScriptNode);
    }

    static boolean isOrdering(Node node) {
        return node instanceof JSLessThanNode
                || node instanceof JSLessOrEqualNode
                || node instanceof JSGreaterThanNode
                || node instanceof JSGreaterOrEqualNode;
    }

    private static boolean isSteady(Node node) {
        if (!(node instanceof JavaScriptNode) || isEngineHelper(node)) {
            return true;
        }
        return (isAffine(node) || readsClock(node)) && NodeUtil.forEachChild(node, Arithmetic::isSteady);
    }

    /** A node that the engine adds to do part of another's work. No code of the user's is under it. */
    static boolean isEngineHelper(Node node) {
        return node instanceof JavaScriptNode script
                && !script.hasSourceSection()
                && NodeUtil.forEachChild(node, Arithmetic::isNoCode)
                && !(node instanceof FrameSlotNode || node instanceof WriteNode);
    }

    private static boolean isNoCode(Node node) {
        return !(node instanceof JavaScriptNode) || isEngineHelper(node);
    }

    private static boolean readsClock(Node node) {
        if (node instanceof JSNewNode creation) {
            return creation.getTarget().hasSourceSection()
                    && "Date"
                            .contentEquals(
                                    creation.getTarget().getSourceSection().getCharacters());
        }
        return node instanceof JSFunctionCallNode.InvokeNode call
                && call.getFunctionTargetNode() instanceof PropertyNode method
                && CLOCK_METHODS.contains(method.getPropertyKey().toString());
    }
}
