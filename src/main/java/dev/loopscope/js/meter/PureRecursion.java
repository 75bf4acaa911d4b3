package dev.loopscope.js.meter;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.FrameSlotNode;
import com.oracle.truffle.js.nodes.access.GlobalPropertyNode;
import com.oracle.truffle.js.nodes.access.GlobalScopeVarWrapperNode;
import com.oracle.truffle.js.nodes.access.JSConstantNode;
import com.oracle.truffle.js.nodes.access.JSReadFrameSlotNode;
import com.oracle.truffle.js.nodes.access.ScopeFrameNode;
import com.oracle.truffle.js.nodes.arguments.AccessIndexedArgumentNode;
import com.oracle.truffle.js.nodes.binary.JSAddNode;
import com.oracle.truffle.js.nodes.cast.JSToNumberNode;
import com.oracle.truffle.js.nodes.control.AbstractBlockNode;
import com.oracle.truffle.js.nodes.control.DiscardResultNode;
import com.oracle.truffle.js.nodes.control.EmptyNode;
import com.oracle.truffle.js.nodes.control.IfNode;
import com.oracle.truffle.js.nodes.control.ReturnNode;
import com.oracle.truffle.js.nodes.control.ReturnTargetNode;
import com.oracle.truffle.js.nodes.function.BlockScopeNode;
import com.oracle.truffle.js.nodes.function.JSFunctionCallNode;
import com.oracle.truffle.js.nodes.unary.JSNotNode;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.JSRuntime;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Recognises a function that only computes with its arguments and calls itself, in two places or more. Given numbers,
 * it sees no object, so no other code can run inside it, and equal arguments give an equal course.
 */
final class PureRecursion {
    private static final Set<Package> OPERATORS =
            Set.of(JSAddNode.class.getPackage(), JSNotNode.class.getPackage(), JSToNumberNode.class.getPackage());

    private final List<JavaScriptNode> callees = new ArrayList<>();
    private final List<JavaScriptNode> outerOperands = new ArrayList<>();

    private PureRecursion() {}

    static @Nullable PureRecursion of(JavaScriptNode body) {
        PureRecursion recursion = new PureRecursion();
        return recursion.accepts(body) && recursion.callees.size() > 1 ? recursion : null;
    }

    /** True if, for this call, every callee is the running function and every other outer name holds a number. */
    boolean holdsIn(VirtualFrame frame) {
        Object self = JSArguments.getFunctionObject(frame.getArguments());
        return callees.stream().allMatch(callee -> valueOf(callee, frame) == self)
                && outerOperands.stream().allMatch(operand -> valueOf(operand, frame) instanceof Number);
    }

    private boolean accepts(Node node) {
        if (!(node instanceof JavaScriptNode code)) {
            return NodeUtil.forEachChild(node, this::accepts);
        }
        if (readsOuterName(code)) {
            return outerOperands.add(code);
        }
        if (code instanceof JSFunctionCallNode call) {
            return acceptsCall(call);
        }
        return isPure(code) && NodeUtil.forEachChild(code, this::accepts);
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean acceptsCall(JSFunctionCallNode call) {
        List<JavaScriptNode> parts = new ArrayList<>();
        for (Node child : call.getChildren()) {
            if (child instanceof JavaScriptNode part) {
                parts.add(part);
            }
        }
        return call.getTarget() == null
                && !parts.isEmpty()
                && readsOuterName(parts.get(0))
                && callees.add(parts.get(0))
                && parts.stream().skip(1).allMatch(this::accepts);
    }

    private static boolean isPure(JavaScriptNode node) {
        if (node instanceof FrameSlotNode variable) {
            return isOwn(variable);
        }
        if (node instanceof JSConstantNode constant) {
            return !JSRuntime.isObject(constant.getValue());
        }
        return OPERATORS.contains(node.getClass().getPackage())
                || node instanceof AccessIndexedArgumentNode
                || node instanceof StatementMeter
                || node instanceof SiteMarker
                || node instanceof IfNode
                || node instanceof ReturnNode
                || node instanceof ReturnTargetNode
                || node instanceof AbstractBlockNode
                || node instanceof BlockScopeNode.VirtualBlockScopeNode
                // Two of the three that do this are not public.
                || node.getClass().getSimpleName().startsWith("ClearFrameSlot")
                || node instanceof DiscardResultNode
                || node instanceof EmptyNode;
    }

    private static boolean readsOuterName(JavaScriptNode node) {
        return node instanceof JSReadFrameSlotNode read ? !isOwn(read) : globalName(node) != null;
    }

    @SuppressWarnings("ReferenceEquality") // There is one such node.
    private static boolean isOwn(FrameSlotNode variable) {
        return variable.getLevelFrameNode() == ScopeFrameNode.createCurrent();
    }

    private static @Nullable Object globalName(JavaScriptNode node) {
        JavaScriptNode read = node instanceof GlobalScopeVarWrapperNode wrapper ? wrapper.getDelegateNode() : node;
        return read instanceof GlobalPropertyNode global ? global.getPropertyKey() : null;
    }

    /** Null for a name that only running a getter could tell. */
    private static @Nullable Object valueOf(JavaScriptNode name, VirtualFrame frame) {
        Variable variable = name instanceof JSReadFrameSlotNode read
                ? new Variable.Local(
                        read.getLevelFrameNode().executeFrame(frame).materialize(), read.getSlotIndex())
                : Variable.Global.named(Objects.requireNonNull(globalName(name)));
        return variable == null ? null : variable.get();
    }
}
