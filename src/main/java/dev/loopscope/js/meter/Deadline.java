package dev.loopscope.js.meter;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.GlobalObjectNode;
import com.oracle.truffle.js.nodes.access.GlobalPropertyNode;
import com.oracle.truffle.js.nodes.access.GlobalScopeNode;
import com.oracle.truffle.js.nodes.access.GlobalScopeVarWrapperNode;
import com.oracle.truffle.js.nodes.access.JSConstantNode;
import com.oracle.truffle.js.nodes.access.JSReadFrameSlotNode;
import com.oracle.truffle.js.nodes.access.PropertyNode;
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
import com.oracle.truffle.js.nodes.function.JSNewNode;
import com.oracle.truffle.js.nodes.unary.JSNotNode;
import com.oracle.truffle.js.nodes.unary.JSUnaryNode;
import com.oracle.truffle.js.nodes.unary.JSUnaryPlusNode;
import com.oracle.truffle.js.runtime.JSRuntime;

/**
 * Finds how long a loop will go on whose turns change nothing, and whose test compares the time with a deadline.
 *
 * <p>The proof: the turn reads the clock once, in its test, and that one reading reaches a comparison only through
 * operations that keep or reverse the order of numbers. So the test flips at most once, and if it passes now and at
 * some later time, it passes at every time between.
 */
final class Deadline {
    private final VirtualFrame frame;

    private Deadline(VirtualFrame frame) {
        this.frame = frame;
    }

    /** How many turns like the one just watched are sure to follow, up to {@code most}; -1 if there is no proof. */
    static long turnsBefore(JavaScriptNode test, VirtualFrame frame, Watch watch, Meter meter, Tally turn, long most) {
        JavaScriptNode comparison = test instanceof JSNotNode not ? not.getOperand() : test;
        if (!isOrdering(comparison) || !watch.toldTimeOnce() || watch.wroteVariables() || watch.readSharedState()) {
            return -1;
        }
        // The loop's own turn and its test are two. More may read shared memory.
        int reportsOfTurn = watch.ran().size();
        JSBinaryNode sides = (JSBinaryNode) comparison;
        if (!keepsOrder(sides.getLeft(), true) || !keepsOrder(sides.getRight(), true)) {
            return -1;
        }
        Deadline deadline = new Deadline(frame);
        watch.settle();
        boolean passes = meter.rehearse(0, () -> deadline.passes(test));
        boolean proven = passes
                && watch.isIntact()
                && watch.toldTimeOnce()
                && (!meter.sharesMemory() || watch.ran().size() + 2 >= reportsOfTurn)
                && watch.ran().stream().allMatch(callee -> onlyReturnsTime(callee.code))
                && meter.rehearse(0, () -> deadline.sumsNumbers(comparison));
        if (!proven) {
            return -1;
        }
        return LoopShortcut.lastPassing(most, turns -> {
            watch.settle();
            return meter.rehearse(turns * turn.ps(), () -> deadline.passes(test));
        });
    }

    static boolean isOrdering(Node node) {
        return node instanceof JSLessThanNode
                || node instanceof JSLessOrEqualNode
                || node instanceof JSGreaterThanNode
                || node instanceof JSGreaterOrEqualNode;
    }

    private boolean passes(JavaScriptNode test) {
        return JSRuntime.toBoolean(test.execute(frame));
    }

    /** A sum is allowed only where it can be tried, to see that it joins no text. */
    private static boolean keepsOrder(Node node, boolean mayAdd) {
        if (!(node instanceof JavaScriptNode code)) {
            return NodeUtil.forEachChild(node, child -> keepsOrder(child, mayAdd));
        }
        boolean allowed = NodeKind.of(code) == NodeKind.CONSTANT
                || code instanceof JSReadFrameSlotNode
                || code instanceof GlobalScopeVarWrapperNode
                || code instanceof GlobalPropertyNode
                || code instanceof GlobalScopeNode
                || code instanceof GlobalObjectNode
                || code instanceof PropertyNode
                || code instanceof SiteMarker
                || code instanceof JSSubtractNode
                || code instanceof JSMultiplyNode
                || code instanceof JSUnaryPlusNode
                || (code instanceof JSDivideNode quotient && quotient.getRight() instanceof JSConstantNode)
                || (mayAdd && isSum(code))
                || hasNoArguments(code);
        return allowed && NodeUtil.forEachChild(code, child -> !hasOperands(child) || keepsOrder(child, mayAdd));
    }

    /** False for a helper that an operator or a call has added to itself while running. */
    private static boolean hasOperands(Node node) {
        return !(node instanceof JSBinaryNode binary && binary.getLeft() == null)
                && !(node instanceof JSUnaryNode unary && unary.getOperand() == null)
                && !NodeKind.nameOf(node.getClass()).equals("JSFunctionCallNode$ExecuteCallNode");
    }

    private static boolean hasNoArguments(JavaScriptNode node) {
        String name = NodeKind.nameOf(node.getClass());
        return name.equals("JSFunctionCallNode$Call0Node")
                || name.equals("JSFunctionCallNode$Invoke0Node")
                || (node instanceof JSNewNode
                        && !NodeUtil.forEachChild(
                                node,
                                child -> !child.getClass().getSimpleName().equals("JSFunctionZeroArgumentsNode")));
    }

    /** For the code of a function that the test calls, such as {@code () => performance.now() - start}. */
    private static boolean onlyReturnsTime(Node node) {
        if (Footprint.reportsForItself(node)) {
            return !(node instanceof LoopMeter);
        }
        boolean passesOn = !(node instanceof JavaScriptNode code)
                || NodeKind.of(code) == NodeKind.SEQUENCE
                || code instanceof ReturnNode
                || code instanceof ReturnTargetNode;
        return passesOn ? NodeUtil.forEachChild(node, Deadline::onlyReturnsTime) : keepsOrder(node, false);
    }

    private boolean sumsNumbers(Node node) {
        if (isSum(node) && hasOperands(node) && ((JavaScriptNode) node).execute(frame) instanceof TruffleString) {
            return false;
        }
        return NodeUtil.forEachChild(node, this::sumsNumbers);
    }

    private static boolean isSum(Node node) {
        return node instanceof JSAddNode
                || node instanceof JSAddConstantLeftNumberNode
                || node instanceof JSAddConstantRightNumberNode;
    }
}
