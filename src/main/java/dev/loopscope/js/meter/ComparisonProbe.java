package dev.loopscope.js.meter;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.instrumentation.Tag;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.PropertyNode;
import com.oracle.truffle.js.nodes.binary.JSBinaryNode;
import com.oracle.truffle.js.nodes.binary.JSEqualNode;
import com.oracle.truffle.js.nodes.binary.JSIdenticalNode;
import com.oracle.truffle.js.runtime.Strings;
import java.util.Set;

/**
 * An operand of a comparison, which reads two long strings as far as they agree.
 *
 * <p>Few comparisons ever meet one, so at first only the right operand has a probe. The first long string gives the left
 * one its own.
 */
final class ComparisonProbe extends TextProbe {
    private enum Role {
        LEFT,
        EQUALITY,
        ORDER
    }

    private final Role role;

    @CompilerDirectives.CompilationFinal
    private boolean hasPartner;

    private ComparisonProbe(JavaScriptNode operand, Meter meter, Role role) {
        super(operand, meter);
        this.role = role;
    }

    static void putInto(Node node, Meter meter) {
        boolean isEquality = node instanceof JSIdenticalNode || node instanceof JSEqualNode;
        if ((isEquality || Monotone.isOrdering(node))
                && node instanceof JSBinaryNode comparison
                && mayBeLongText(comparison.getLeft())
                && mayBeLongText(comparison.getRight())) {
            JavaScriptNode right = comparison.getRight();
            NodeUtil.replaceChild(
                    node, right, new ComparisonProbe(right, meter, isEquality ? Role.EQUALITY : Role.ORDER));
        }
    }

    private static boolean mayBeLongText(JavaScriptNode value) {
        return mayBeText(value)
                && !(value instanceof PropertyNode read && Strings.LENGTH.equals(read.getPropertyKey()));
    }

    @Override
    void saw(TruffleString text) {
        if (Strings.length(text) < Heap.LONG_TEXT) {
            return;
        }
        if (role == Role.LEFT) {
            meter.heap().willCompare(text);
        } else if (hasPartner) {
            meter.heap().compareWith(text, role == Role.ORDER);
        } else {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            hasPartner = true;
            if (getParent() instanceof JSBinaryNode comparison && !(comparison.getLeft() instanceof ComparisonProbe)) {
                comparison.getLeft().replace(new ComparisonProbe(comparison.getLeft(), meter, Role.LEFT));
            }
        }
    }

    @Override
    protected JavaScriptNode copyUninitialized(Set<Class<? extends Tag>> tags) {
        return new ComparisonProbe(cloneUninitialized(operand, tags), meter, role);
    }
}
