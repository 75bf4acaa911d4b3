package dev.loopscope.js.meter;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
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

/**
 * Charges more when a key or a sum is a string, which takes V8 many times as long as a number. If it has seen none by the
 * time that its function is warm, it takes itself out of the tree, so it costs hot arithmetic nothing.
 */
final class TextProbe extends JavaScriptNode {
    @Child
    private JavaScriptNode operand;

    private final Meter meter;
    private final Heat heat;
    private final Cost ifText;

    @CompilationFinal
    private boolean sawText;

    private boolean hasLeft;

    private TextProbe(JavaScriptNode operand, Meter meter, Heat heat, Cost ifText) {
        this.operand = operand;
        this.meter = meter;
        this.heat = heat;
        this.ifText = ifText;
        if (operand.hasSourceSection()) {
            transferSourceSection(operand, this);
        }
    }

    /** Gives a computed key or a sum one, unless its type is sure. Returns what is to stand in that node's place. */
    static Node putInto(Node node, Construct construct, Meter meter, Heat heat) {
        JavaScriptNode key = node instanceof ReadElementNode read
                ? read.getElement()
                : node instanceof WriteElementNode write ? write.getElement() : null;
        if (key != null && isUnsure(key)) {
            NodeUtil.replaceChild(node, key, new TextProbe(key, meter, heat, Cost.TEXT_KEY));
        }
        return construct == Construct.OPERATION && node instanceof JSAddNode sum && isUnsure(sum)
                ? new TextProbe(sum, meter, heat, Cost.CONCATENATION)
                : node;
    }

    private static boolean isUnsure(JavaScriptNode value) {
        return !(value instanceof JSConstantNode) && !value.isResultAlwaysOfType(int.class);
    }

    @Override
    public Object execute(VirtualFrame frame) {
        if (!sawText) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
        }
        Object value = operand.execute(frame);
        // The operand may be a call that came here again, and took this probe out.
        if (hasLeft) {
            return value;
        }
        if (value instanceof TruffleString) {
            if (!sawText) {
                sawText = true;
            }
            meter.charge(ifText);
        } else if (!sawText && !heat.isCold()) {
            hasLeft = true;
            replace(operand);
        }
        return value;
    }

    @Override
    protected JavaScriptNode copyUninitialized(Set<Class<? extends Tag>> tags) {
        return new TextProbe(cloneUninitialized(operand, tags), meter, heat, ifText);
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
