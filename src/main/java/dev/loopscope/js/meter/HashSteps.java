package dev.loopscope.js.meter;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.GlobalPropertyNode;
import com.oracle.truffle.js.nodes.access.JSConstantNode;
import com.oracle.truffle.js.nodes.access.JSReadFrameSlotNode;
import com.oracle.truffle.js.nodes.access.JSWriteFrameSlotNode;
import com.oracle.truffle.js.nodes.access.PropertyNode;
import com.oracle.truffle.js.nodes.access.TemporalDeadZoneCheckNode;
import com.oracle.truffle.js.nodes.access.VarWrapperNode;
import com.oracle.truffle.js.nodes.access.WritePropertyNode;
import com.oracle.truffle.js.nodes.binary.JSAddNode;
import com.oracle.truffle.js.nodes.binary.JSBinaryNode;
import com.oracle.truffle.js.nodes.binary.JSBitwiseAndConstantNode;
import com.oracle.truffle.js.nodes.binary.JSBitwiseAndNode;
import com.oracle.truffle.js.nodes.binary.JSBitwiseXorNode;
import com.oracle.truffle.js.nodes.binary.JSLeftShiftConstantNode;
import com.oracle.truffle.js.nodes.binary.JSModuloNode;
import com.oracle.truffle.js.nodes.binary.JSMultiplyNode;
import com.oracle.truffle.js.nodes.binary.JSSubtractNode;
import com.oracle.truffle.js.nodes.cast.JSToInt32Node.JSToInt32UnaryNode;
import com.oracle.truffle.js.nodes.cast.JSToUInt32Node.JSToUInt32WrapperNode;
import com.oracle.truffle.js.nodes.unary.JSUnaryNode;
import dev.loopscope.js.internals.Internals;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the steps of a hash or a random generator in one function: a variable is multiplied and then cut back to size,
 * as in {@code h = (h * 31 + c) | 0}, in one statement or in two. Its value outgrows V8's small integers, and each step
 * waits for the one before, so it takes several times what its operators suggest. Shifts and masks alone do not.
 */
final class HashSteps {
    /** A product of numbers below this is taken to stay a small integer. */
    private static final int SMALL_BOUND = 1 << 24;

    /** The variable that was last multiplied and not cut back. */
    private String grown = "";

    /** Call it for each node, in the order of the source. Null for one that is no such step. */
    @Nullable
    Construct of(Node node) {
        if (node instanceof JSWriteFrameSlotNode write) {
            return of(write.getIdentifier(), write.getRhs());
        }
        return node instanceof WritePropertyNode write ? of(write.getKey(), write.getRhs()) : null;
    }

    private @Nullable Construct of(Object variable, @Nullable JavaScriptNode value) {
        if (value instanceof TemporalDeadZoneCheckNode checked) {
            return of(
                    variable, (JavaScriptNode) checked.getChildren().iterator().next());
        }
        if (!(value instanceof JSBinaryNode || value instanceof JSUnaryNode)) {
            return null;
        }
        String name = variable.toString();
        if (!holds(value, part -> reads(part, name))) {
            return null;
        }
        boolean multiplies = holds(value, JSMultiplyNode.class::isInstance);
        if (addsShifted(value, name) || (wrapsAround(value) && (multiplies || grown.equals(name)))) {
            grown = "";
            return isLargeRemainder(value) ? Construct.LARGE_REMAINDER : Construct.HASH_STEP;
        }
        grown = multiplies ? name : grown;
        return null;
    }

    /** {@code (h << 5) - h} multiplies too, and its next shift cuts it back. */
    private static boolean addsShifted(JavaScriptNode value, String name) {
        return holds(
                value,
                sum -> (sum instanceof JSAddNode || sum instanceof JSSubtractNode)
                        && holds(
                                sum,
                                part -> part instanceof JSLeftShiftConstantNode shift
                                        && reads(shift.getOperand(), name)));
    }

    private static boolean isLargeRemainder(JavaScriptNode value) {
        return value instanceof JSModuloNode remainder
                && remainder.getRight() instanceof JSConstantNode modulus
                && modulus.getValue() instanceof Number number
                && number.doubleValue() >= SMALL_BOUND;
    }

    private static boolean wrapsAround(JavaScriptNode value) {
        return value instanceof JSBitwiseAndConstantNode
                ? Integer.compareUnsigned((Integer) Internals.read(Internals.MASK, value), SMALL_BOUND) >= 0
                : value instanceof JSToInt32UnaryNode
                        || value instanceof JSToUInt32WrapperNode
                        || value instanceof JSBitwiseAndNode
                        || value instanceof JSBitwiseXorNode
                        || value instanceof JSModuloNode;
    }

    private static boolean reads(JavaScriptNode operand, String name) {
        JavaScriptNode read = operand instanceof VarWrapperNode wrapper ? wrapper.getDelegateNode() : operand;
        Object key = read instanceof JSReadFrameSlotNode local
                ? local.getIdentifier()
                : read instanceof GlobalPropertyNode global
                        ? global.getPropertyKey()
                        : read instanceof PropertyNode property ? property.getPropertyKey() : "";
        return name.equals(key.toString());
    }

    private static boolean holds(JavaScriptNode value, Predicate<JavaScriptNode> wanted) {
        return wanted.test(value)
                || (value instanceof JSBinaryNode both
                        ? holds(both.getLeft(), wanted) || holds(both.getRight(), wanted)
                        : value instanceof JSUnaryNode one && holds(one.getOperand(), wanted));
    }
}
