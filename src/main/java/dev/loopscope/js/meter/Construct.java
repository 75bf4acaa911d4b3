package dev.loopscope.js.meter;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.ArrayLiteralNode;
import com.oracle.truffle.js.nodes.access.GlobalPropertyNode;
import com.oracle.truffle.js.nodes.access.GlobalScopeVarWrapperNode;
import com.oracle.truffle.js.nodes.access.JSConstantNode;
import com.oracle.truffle.js.nodes.access.JSTargetableWriteNode;
import com.oracle.truffle.js.nodes.access.ObjectLiteralNode;
import com.oracle.truffle.js.nodes.access.PrivateFieldGetNode;
import com.oracle.truffle.js.nodes.access.PrivateFieldSetNode;
import com.oracle.truffle.js.nodes.access.PropertyNode;
import com.oracle.truffle.js.nodes.access.ReadElementNode;
import com.oracle.truffle.js.nodes.access.WriteElementNode;
import com.oracle.truffle.js.nodes.access.WritePropertyNode;
import com.oracle.truffle.js.nodes.binary.InNode;
import com.oracle.truffle.js.nodes.binary.JSAddNode;
import com.oracle.truffle.js.nodes.binary.JSConcatStringsNode;
import com.oracle.truffle.js.nodes.binary.JSDivideNode;
import com.oracle.truffle.js.nodes.binary.JSExponentiateNode;
import com.oracle.truffle.js.nodes.binary.JSModuloNode;
import com.oracle.truffle.js.nodes.control.DeletePropertyNode;
import com.oracle.truffle.js.nodes.control.StatementNode;
import com.oracle.truffle.js.nodes.control.ThrowNode;
import com.oracle.truffle.js.nodes.function.ClassDefinitionNode;
import com.oracle.truffle.js.nodes.function.JSFunctionExpressionNode;
import com.oracle.truffle.js.nodes.function.JSNewNode;
import com.oracle.truffle.js.runtime.Strings;
import dev.loopscope.js.internals.Internals;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a statement is charged for. Each is counted as it is written, and has a cost in each {@link Tier}. */
enum Construct {
    /** An operator, a variable or a constant. */
    OPERATION(Cost.COLD_OPERATION, Cost.WARM_OPERATION, Cost.HOT_OPERATION, Cost.OPERATION),
    DIVISION(Cost.COLD_OPERATION, Cost.DIVISION, Cost.DIVISION, Cost.DIVISION),
    /** An assignment that is one of the {@link HashSteps}. */
    HASH_STEP(Cost.HASH_STEP),
    /** The same, where it ends in the remainder of a product that is too large for an integer. */
    LARGE_REMAINDER(Cost.LARGE_REMAINDER),
    /** A property whose name is written out. */
    PROPERTY(Cost.COLD_PROPERTY, Cost.WARM_PROPERTY, Cost.HOT_PROPERTY, Cost.PROPERTY),
    /** A property whose key is computed. */
    ELEMENT(Cost.COLD_PROPERTY, Cost.WARM_ELEMENT, Cost.HOT_ELEMENT, Cost.ELEMENT),
    /** An object, an array, a function or a {@code new}. */
    ALLOCATION(Cost.COLD_ALLOCATION, Cost.WARM_ALLOCATION, Cost.HOT_ALLOCATION, Cost.ALLOCATION),
    /** A sum of strings, or a part of a template. */
    CONCATENATION(Cost.CONCATENATION),
    /** {@code **}, unless it squares. */
    POWER(Cost.TRANSCENDENTAL),
    /** The test of a {@code case} that names a string. */
    TEXT_CASE(Cost.TEXT_CASE),
    /** {@code in}, {@code delete}, or cutting an array short by its {@code length}. */
    SLOW_ACCESS(Cost.SLOW_ACCESS),
    /** A computed key in a literal. */
    SHAPE_CHANGE(Cost.SHAPE_CHANGE),
    THROW(Cost.THROW),
    CLASS(Cost.CLASS),
    /** A turn of a loop with a condition. */
    LOOP_TURN(Cost.COLD_OPERATION, Cost.WARM_OPERATION, Cost.HOT_OPERATION, Cost.LOOP_TURN),
    /** A turn of a loop over an iterator or keys. */
    ITERATION(Cost.COLD_CALL, Cost.WARM_CALL, Cost.HOT_ITERATION, Cost.ITERATION),
    CALL(Cost.COLD_CALL, Cost.WARM_CALL, Cost.HOT_CALL, Cost.CALL),
    /** A call of a small function, which optimised code mostly inlines. */
    SMALL_CALL(Cost.COLD_CALL, Cost.WARM_CALL, Cost.HOT_SMALL_CALL, Cost.SMALL_CALL),
    /** A call of a short function that calls nothing, which it inlines. */
    LEAF_CALL(Cost.COLD_CALL, Cost.WARM_CALL, Cost.HOT_SMALL_CALL, Cost.LEAF_CALL);

    static final List<Construct> ALL = List.of(values());

    @SuppressWarnings("ImmutableEnumChecker") // It is unmodifiable.
    private final List<Cost> costs;

    /** One cost for each tier, or one for all. */
    Construct(Cost... costs) {
        this.costs = List.of(costs);
    }

    Cost costIn(Tier tier) {
        return costs.get(costs.size() == 1 ? 0 : tier.ordinal());
    }

    /** True if one alone costs more than a branch around it. */
    boolean isCostly() {
        return this == ALLOCATION || (costs.size() == 1 && this != TEXT_CASE);
    }

    /** Null for a node that costs nothing by itself. */
    static @Nullable Construct of(Node node) {
        if (node instanceof ObjectLiteralNode
                || node instanceof ArrayLiteralNode
                || node instanceof JSNewNode
                || node instanceof JSFunctionExpressionNode) {
            return ALLOCATION;
        }
        Construct slow = leavingOptimisedCode(node);
        if (slow != null) {
            return slow;
        }
        if (node instanceof JSDivideNode || node instanceof JSModuloNode) {
            return DIVISION;
        }
        if (node instanceof PropertyNode read && isMath(read.getTarget())) {
            return OPERATION;
        }
        if (node instanceof JSConcatStringsNode
                || (node instanceof JSAddNode sum && (isText(sum.getLeft()) || isText(sum.getRight())))) {
            return CONCATENATION;
        }
        if (node instanceof ReadElementNode || node instanceof WriteElementNode) {
            return ELEMENT;
        }
        if (node instanceof PropertyNode
                || node instanceof PrivateFieldGetNode
                || node instanceof PrivateFieldSetNode
                || (node instanceof JSTargetableWriteNode
                        && !(node instanceof WritePropertyNode write && write.isGlobal()))) {
            return PROPERTY;
        }
        return node instanceof JavaScriptNode code && code.hasSourceSection() && !(node instanceof StatementNode)
                ? OPERATION
                : null;
    }

    /** What V8 leaves to a built-in or to its runtime in every tier. */
    private static @Nullable Construct leavingOptimisedCode(Node node) {
        if (Internals.COMPUTED_MEMBER.isInstance(node)) {
            return SHAPE_CHANGE;
        }
        if (node instanceof InNode
                || node instanceof DeletePropertyNode
                || (node instanceof WritePropertyNode write
                        && Strings.LENGTH.equals(write.getKey())
                        && write.getRhs() instanceof JSConstantNode)) {
            return SLOW_ACCESS;
        }
        if (node instanceof JSExponentiateNode power) {
            boolean squares = power.getRight() instanceof JSConstantNode exponent
                    && exponent.getValue().equals(2);
            return squares || (power.getLeft() instanceof JSConstantNode && power.getRight() instanceof JSConstantNode)
                    ? null
                    : POWER;
        }
        return node instanceof ThrowNode ? THROW : node instanceof ClassDefinitionNode ? CLASS : null;
    }

    /** Its members are constants to V8. */
    private static boolean isMath(@Nullable JavaScriptNode node) {
        JavaScriptNode read = node instanceof GlobalScopeVarWrapperNode wrapper ? wrapper.getDelegateNode() : node;
        return read instanceof GlobalPropertyNode global
                && global.getPropertyKey().toString().equals("Math");
    }

    private static boolean isText(JavaScriptNode node) {
        return node.isResultAlwaysOfType(TruffleString.class);
    }
}
