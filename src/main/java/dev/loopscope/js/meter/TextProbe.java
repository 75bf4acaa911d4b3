package dev.loopscope.js.meter;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.instrumentation.Tag;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.JSConstantNode;
import com.oracle.truffle.js.nodes.access.ReadElementNode;
import com.oracle.truffle.js.nodes.access.WriteElementNode;
import com.oracle.truffle.js.nodes.binary.JSAddNode;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Sees whether a key or a term of a sum is a string, which takes V8 many times as long as a number. The first value
 * decides. The probe then takes itself out of the tree, so it costs running code nothing.
 */
final class TextProbe extends JavaScriptNode {
    @Child
    private JavaScriptNode operand;

    private final Toll toll;
    private final Construct ifText;
    private boolean isDone;

    private TextProbe(JavaScriptNode operand, Toll toll, Construct ifText) {
        this.operand = operand;
        this.toll = toll;
        this.ifText = ifText;
    }

    /** Gives that node one, if it has such an operand. */
    static void putInto(Node node, Construct construct, Toll toll) {
        JavaScriptNode operand = operandOf(node, construct);
        if (operand == null || operand instanceof JSConstantNode || operand.isResultAlwaysOfType(int.class)) {
            return;
        }
        Construct ifText = construct == Construct.ELEMENT ? Construct.TEXT_KEY : Construct.CONCATENATION;
        NodeUtil.replaceChild(node, operand, new TextProbe(operand, toll, ifText));
    }

    private static @Nullable JavaScriptNode operandOf(Node node, Construct construct) {
        if (node instanceof ReadElementNode read) {
            return read.getElement();
        }
        if (node instanceof WriteElementNode write) {
            return write.getElement();
        }
        return construct == Construct.OPERATION && node instanceof JSAddNode sum ? sum.getLeft() : null;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        CompilerDirectives.transferToInterpreterAndInvalidate();
        Object value = operand.execute(frame);
        // The operand may be a call that comes here again.
        if (!isDone) {
            isDone = true;
            if (value instanceof TruffleString) {
                toll.learn(ifText);
            }
            replace(operand);
        }
        return value;
    }

    @Override
    protected JavaScriptNode copyUninitialized(Set<Class<? extends Tag>> tags) {
        return cloneUninitialized(operand, tags);
    }

    @Override
    public boolean isResultAlwaysOfType(Class<?> type) {
        return operand.isResultAlwaysOfType(type);
    }

    @Override
    public String expressionToString() {
        return operand.expressionToString();
    }
}
