package dev.loopscope.js.repairs;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RepeatingNode;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.NodeFactory;
import com.oracle.truffle.js.nodes.access.JSTargetableNode;
import com.oracle.truffle.js.nodes.access.JSTargetableWriteNode;
import com.oracle.truffle.js.nodes.access.JSWriteFrameSlotNode;
import com.oracle.truffle.js.nodes.access.ObjectLiteralNode;
import com.oracle.truffle.js.nodes.access.ReadElementNode;
import com.oracle.truffle.js.nodes.access.SuperPropertyReferenceNode;
import com.oracle.truffle.js.nodes.access.WriteElementNode;
import com.oracle.truffle.js.nodes.unary.IsIdenticalBaseNode;
import com.oracle.truffle.js.runtime.JSContext;
import dev.loopscope.js.internals.Internals;
import org.jspecify.annotations.Nullable;

/**
 * Builds GraalJS's syntax tree without the faults that are known in it.
 *
 * <p>Most are about {@code await} and {@code yield}. GraalJS resumes a function by running the suspended statement
 * again, after it has moved the operands of the expressions around the suspension into variables. It misses some.
 *
 * <p>Any node that can be part of an expression must be able to copy itself: a shift by a constant copies its left side
 * when that is not a number.
 */
public class RepairingFactory extends NodeFactory {
    /** What stays in the tree in place of a node, once GraalJS has prepared its function for suspending. */
    public static Node finished(Node parent, Node child) {
        return child instanceof Scaffold scaffold && !scaffold.isNeededUnder(parent) ? scaffold.removed() : child;
    }

    /** GraalJS takes a comparison with a constant for one that it can put off until later operands have resumed. */
    @Override
    public JavaScriptNode createBinary(
            JSContext context, BinaryOperation operation, JavaScriptNode left, JavaScriptNode right) {
        JavaScriptNode node = super.createBinary(context, operation, left, right);
        return node instanceof IsIdenticalBaseNode ? new Disguise(node) : node;
    }

    /**
     * A literal of fractions would ask an operator that has seen only integers for a fraction, and that then drops its
     * left operand. This makes it take each element as it comes.
     */
    @Override
    public JavaScriptNode createArrayLiteral(JSContext context, JavaScriptNode[] elements) {
        JavaScriptNode literal = super.createArrayLiteral(context, elements);
        if (Internals.SEEN_INTEGER.getDeclaringClass().isInstance(literal)) {
            Internals.write(Internals.SEEN_INTEGER, literal, true);
        }
        return literal;
    }

    /** The key is saved as it is worked out, and not when the write starts, which is after the value has suspended. */
    @Override
    public WriteElementNode createCompoundWriteElementNode(
            JavaScriptNode target,
            JavaScriptNode key,
            JavaScriptNode value,
            @Nullable JSWriteFrameSlotNode saveKey,
            JSContext context,
            boolean strict) {
        JavaScriptNode saved = saveKey == null ? key : new SavedKey(key, saveKey);
        // A super is saved as the write starts too, and must stay where it is.
        if (target instanceof SuperPropertyReferenceNode base
                && (KeptOperand.suspends(key) || KeptOperand.suspends(value))) {
            saved = createDual(context, copy(base.getBaseValue()), saved);
        }
        return createWriteElementNode(target, saved, value, context, strict);
    }

    @Override
    public ObjectLiteralNode.ObjectLiteralMemberNode createComputedDataMember(
            JavaScriptNode key,
            boolean isStatic,
            boolean enumerable,
            JavaScriptNode value,
            boolean isField,
            boolean isAnonymousFunction) {
        return super.createComputedDataMember(
                createToPropertyKey(key), isStatic, enumerable, value, isField, isAnonymousFunction);
    }

    @Override
    public RepeatingNode createForOfRepeatingNode(
            JavaScriptNode next, JavaScriptNode body, JSWriteFrameSlotNode writeItem) {
        return super.createForOfRepeatingNode(next, new KeptItem(body, writeItem.getSlotIndex()), writeItem);
    }

    @Override
    public ReadElementNode createReadElementNode(JSContext context, JavaScriptNode target, JavaScriptNode key) {
        KeptOperand kept = KeptOperand.across(target, key);
        return kept == null ? newElementRead(context, target, key) : newElementRead(context, kept, kept.later(key));
    }

    /** The node for operands that need no repair. */
    protected ReadElementNode newElementRead(JSContext context, JavaScriptNode target, JavaScriptNode key) {
        return super.createReadElementNode(context, target, key);
    }

    /** It takes an assignment before {@code ?.} for a method and its receiver, and then cannot move its operands. */
    @Override
    public JavaScriptNode createOptionalChainShortCircuit(JavaScriptNode value) {
        boolean assigns = value instanceof JSTargetableWriteNode || value instanceof WriteElementNode;
        return super.createOptionalChainShortCircuit(assigns ? new Disguise(value) : value);
    }

    @Override
    public JSTargetableNode createDeleteProperty(JavaScriptNode target, JavaScriptNode key, boolean strict) {
        KeptOperand kept = KeptOperand.across(target, key);
        return kept == null
                ? super.createDeleteProperty(target, key, strict)
                : super.createDeleteProperty(kept, kept.later(key), strict);
    }

    @Override
    public JavaScriptNode createPrivateFieldSet(
            JSContext context, JavaScriptNode target, JavaScriptNode key, JavaScriptNode value) {
        KeptOperand kept = KeptOperand.across(target, value);
        return kept == null
                ? super.createPrivateFieldSet(context, target, key, value)
                : super.createPrivateFieldSet(context, kept, key, kept.later(value));
    }
}
