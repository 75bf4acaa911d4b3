package dev.loopscope.js.meter;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.GlobalPropertyNode;
import com.oracle.truffle.js.nodes.access.GlobalScopeVarWrapperNode;
import com.oracle.truffle.js.nodes.access.JSConstantNode;
import com.oracle.truffle.js.nodes.access.JSReadFrameSlotNode;
import com.oracle.truffle.js.nodes.access.JSWriteFrameSlotNode;
import com.oracle.truffle.js.nodes.access.PropertyNode;
import com.oracle.truffle.js.nodes.access.ReadElementNode;
import com.oracle.truffle.js.nodes.arguments.AccessIndexedArgumentNode;
import com.oracle.truffle.js.nodes.binary.JSAddConstantLeftNumberNode;
import com.oracle.truffle.js.nodes.binary.JSAddConstantRightNumberNode;
import com.oracle.truffle.js.nodes.binary.JSAddNode;
import com.oracle.truffle.js.nodes.binary.JSBinaryNode;
import com.oracle.truffle.js.nodes.binary.JSDivideNode;
import com.oracle.truffle.js.nodes.binary.JSGreaterOrEqualNode;
import com.oracle.truffle.js.nodes.binary.JSGreaterThanNode;
import com.oracle.truffle.js.nodes.binary.JSLessOrEqualNode;
import com.oracle.truffle.js.nodes.binary.JSLessThanNode;
import com.oracle.truffle.js.nodes.binary.JSMultiplyNode;
import com.oracle.truffle.js.nodes.binary.JSSubtractNode;
import com.oracle.truffle.js.nodes.control.ReturnNode;
import com.oracle.truffle.js.nodes.control.ReturnTargetNode;
import com.oracle.truffle.js.nodes.function.AbstractFunctionArgumentsNode;
import com.oracle.truffle.js.nodes.function.JSFunctionCallNode;
import com.oracle.truffle.js.nodes.function.JSNewNode;
import com.oracle.truffle.js.nodes.unary.JSUnaryNode;
import com.oracle.truffle.js.nodes.unary.JSUnaryPlusNode;
import com.oracle.truffle.js.runtime.JSFrameUtil;
import dev.loopscope.js.internals.Internals;
import java.util.ArrayList;
import java.util.List;

/**
 * Recognises code through which one reading of the clock can only rise or only fall: it has no branch, uses no value
 * twice, and has no operator that could turn back. The built-ins that it calls answer for themselves, by
 * {@link Effect#TELLS_TIME}.
 */
final class Monotone {
    private final boolean callsScript;

    /** A function of script could use an argument twice, so where one is called, no argument may be the time. */
    Monotone(boolean callsScript) {
        this.callsScript = callsScript;
    }

    static boolean isOrdering(Node node) {
        return node instanceof JSLessThanNode
                || node instanceof JSLessOrEqualNode
                || node instanceof JSGreaterThanNode
                || node instanceof JSGreaterOrEqualNode;
    }

    /** The caller must see to it that these join no text. */
    static boolean isSum(Node node) {
        return !isHelper(node)
                && (node instanceof JSAddNode
                        || node instanceof JSAddConstantLeftNumberNode
                        || node instanceof JSAddConstantRightNumberNode);
    }

    /** For an expression whose sums can be tried. */
    boolean acceptsExpression(Node node) {
        return accepts(node, true);
    }

    /** For the code of a function such as {@code (end) => performance.now() > end}, without the statements in it. */
    boolean acceptsCallee(Node node) {
        if (Footprint.reportsForItself(node)) {
            return !(node instanceof LoopMeter);
        }
        if (node instanceof JSWriteFrameSlotNode write) {
            return write.getRhs() instanceof AccessIndexedArgumentNode;
        }
        boolean passesOn = !(node instanceof JavaScriptNode code)
                || NodeKind.of(code) == NodeKind.SEQUENCE
                || code instanceof ReturnNode
                || code instanceof ReturnTargetNode;
        return passesOn ? NodeUtil.forEachChild(node, this::acceptsCallee) : accepts(node, false);
    }

    private boolean accepts(Node node, boolean triesSums) {
        if (isHelper(node) || isFixed(node) || isGlobal(node)) {
            return true;
        }
        boolean allowed = !(node instanceof JavaScriptNode)
                || node instanceof PropertyNode
                || onlyMeters(node)
                || node instanceof JSSubtractNode
                || node instanceof JSMultiplyNode
                || node instanceof JSUnaryPlusNode
                || isOrdering(node)
                || (triesSums && isSum(node))
                || (node instanceof JSDivideNode quotient && isFixed(quotient.getRight()))
                || (node instanceof ReadElementNode read && isZero(read.getElement()))
                || (isCall(node) && (!callsScript || hasFixedArguments(node)));
        return allowed && NodeUtil.forEachChild(node, child -> accepts(child, triesSums));
    }

    private static boolean onlyMeters(Node node) {
        return node instanceof SiteMarker || node instanceof TextProbe || node instanceof BranchMeter;
    }

    private static boolean isGlobal(Node node) {
        return (node instanceof GlobalScopeVarWrapperNode wrapper ? wrapper.getDelegateNode() : node)
                instanceof GlobalPropertyNode;
    }

    /** True for constants, variables, which the turn does not write, and their sums. */
    private static boolean isFixed(Node node) {
        if (!(node instanceof JavaScriptNode code)) {
            return false;
        }
        if (isGlobal(code)) {
            return Variable.of(code, JSFrameUtil.NULL_MATERIALIZED_FRAME) != null;
        }
        NodeKind kind = NodeKind.of(code);
        return kind == NodeKind.CONSTANT
                || code instanceof JSReadFrameSlotNode
                || ((isSum(code) || onlyMeters(code))
                        && NodeUtil.forEachChild(
                                code,
                                child -> !(child instanceof JavaScriptNode) || isHelper(child) || isFixed(child)));
    }

    /** The seconds of {@code process.hrtime()}. No other element is known to keep order. */
    private static boolean isZero(JavaScriptNode index) {
        return index instanceof JSConstantNode constant && constant.getValue() instanceof Integer at && at == 0;
    }

    private static boolean isCall(Node node) {
        return (node instanceof JSFunctionCallNode || node instanceof JSNewNode)
                && NodeKind.of((JavaScriptNode) node) == NodeKind.HARMLESS;
    }

    /** The callee is the first child that is code. */
    private static boolean hasFixedArguments(Node call) {
        List<Node> parts = new ArrayList<>();
        for (Node child : call.getChildren()) {
            if (child instanceof AbstractFunctionArgumentsNode arguments) {
                arguments.getChildren().forEach(parts::add);
            } else if (child instanceof JavaScriptNode && !isHelper(child)) {
                parts.add(child);
            }
        }
        return parts.stream().skip(1).allMatch(Monotone::isFixed);
    }

    /** True for a node that another has added to itself to do a part of its work. */
    private static boolean isHelper(Node node) {
        return (node instanceof JSBinaryNode binary && binary.getLeft() == null)
                || (node instanceof JSUnaryNode unary && unary.getOperand() == null)
                || node.getClass() == Internals.HELPER_CALL;
    }
}
