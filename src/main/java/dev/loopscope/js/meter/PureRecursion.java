package dev.loopscope.js.meter;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.FrameSlotNode;
import com.oracle.truffle.js.nodes.access.GlobalPropertyNode;
import com.oracle.truffle.js.nodes.access.GlobalScopeVarWrapperNode;
import com.oracle.truffle.js.nodes.access.JSReadFrameSlotNode;
import com.oracle.truffle.js.nodes.access.ScopeFrameNode;
import com.oracle.truffle.js.nodes.arguments.AccessIndexedArgumentNode;
import com.oracle.truffle.js.nodes.function.JSFunctionCallNode;
import com.oracle.truffle.js.runtime.JSArguments;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Recognises a function that only computes with its arguments and calls itself, in two places or more. Given numbers,
 * it sees no object, so no other code can run inside it, and equal arguments give an equal course.
 */
final class PureRecursion {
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
        return NodeKind.of(call) == NodeKind.HARMLESS
                && call.getTarget() == null
                && !parts.isEmpty()
                && readsOuterName(parts.get(0))
                && callees.add(parts.get(0))
                && parts.stream().skip(1).allMatch(this::accepts);
    }

    private static boolean isPure(JavaScriptNode node) {
        if (node instanceof FrameSlotNode variable) {
            return isOwn(variable) && NodeKind.of(node) != NodeKind.UNKNOWN;
        }
        return switch (NodeKind.of(node)) {
            case OPERATOR, CONSTANT, SEQUENCE, BRANCH -> true;
            default -> node instanceof AccessIndexedArgumentNode;
        };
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
        Variable variable = Variable.of(name, frame);
        return variable == null ? null : variable.get();
    }
}
