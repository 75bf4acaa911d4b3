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
import com.oracle.truffle.js.nodes.binary.JSBinaryNode;
import com.oracle.truffle.js.nodes.binary.JSBitwiseAndConstantNode;
import com.oracle.truffle.js.nodes.binary.JSBitwiseXorNode;
import com.oracle.truffle.js.nodes.binary.JSLeftShiftConstantNode;
import com.oracle.truffle.js.nodes.binary.JSModuloNode;
import com.oracle.truffle.js.nodes.binary.JSMultiplyNode;
import com.oracle.truffle.js.nodes.cast.JSToInt32Node.JSToInt32UnaryNode;
import com.oracle.truffle.js.nodes.cast.JSToUInt32Node.JSToUInt32WrapperNode;
import com.oracle.truffle.js.nodes.unary.JSUnaryNode;
import dev.loopscope.js.internals.Internals;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Knows the step of a hash or a random generator, as in {@code h = (h * 31 + c) | 0}. Its value outgrows V8's small
 * integers, and each step waits for the one before, so it takes several times what its operators suggest.
 */
final class HashStep {
    /** A product of numbers below this is taken to stay a small integer. */
    private static final int SMALL_BOUND = 1 << 24;

    private HashStep() {}

    /** Null for any other node. */
    static @Nullable Construct of(Node node) {
        if (node instanceof JSWriteFrameSlotNode write) {
            return of(write.getIdentifier(), write.getRhs());
        }
        return node instanceof WritePropertyNode write ? of(write.getKey(), write.getRhs()) : null;
    }

    private static @Nullable Construct of(Object name, @Nullable JavaScriptNode value) {
        if (value instanceof TemporalDeadZoneCheckNode checked) {
            return of(name, (JavaScriptNode) checked.getChildren().iterator().next());
        }
        if (value == null
                || !wrapsAround(value)
                || !holds(value, part -> part instanceof JSMultiplyNode || part instanceof JSLeftShiftConstantNode)
                || !holds(value, part -> reads(part, name.toString()))) {
            return null;
        }
        return value instanceof JSModuloNode remainder
                        && remainder.getRight() instanceof JSConstantNode modulus
                        && modulus.getValue() instanceof Number number
                        && number.doubleValue() >= SMALL_BOUND
                ? Construct.LARGE_REMAINDER
                : Construct.HASH_STEP;
    }

    private static boolean wrapsAround(JavaScriptNode value) {
        return value instanceof JSBitwiseAndConstantNode
                ? Integer.compareUnsigned((Integer) Internals.read(Internals.MASK, value), SMALL_BOUND) >= 0
                : value instanceof JSToInt32UnaryNode
                        || value instanceof JSToUInt32WrapperNode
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
