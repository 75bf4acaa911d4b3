package dev.loopscope.js.meter;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.UnexpectedResultException;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.JSConstantNode;

/** Stands around an expression, and hears when its value is a string, which takes V8 far longer than a number. */
abstract class TextProbe extends JavaScriptNode {
    @Child
    JavaScriptNode operand;

    final Meter meter;

    TextProbe(JavaScriptNode operand, Meter meter) {
        this.operand = operand;
        this.meter = meter;
        if (operand.hasSourceSection()) {
            transferSourceSection(operand, this);
        }
    }

    static boolean mayBeText(JavaScriptNode value) {
        return !(value instanceof JSConstantNode)
                && !value.isResultAlwaysOfType(int.class)
                && !value.isResultAlwaysOfType(Number.class);
    }

    abstract void saw(TruffleString text);

    @Override
    public Object execute(VirtualFrame frame) {
        return look(operand.execute(frame));
    }

    @Override
    public int executeInt(VirtualFrame frame) throws UnexpectedResultException {
        try {
            return operand.executeInt(frame);
        } catch (UnexpectedResultException other) {
            throw new UnexpectedResultException(look(other.getResult()));
        }
    }

    @Override
    public double executeDouble(VirtualFrame frame) throws UnexpectedResultException {
        try {
            return operand.executeDouble(frame);
        } catch (UnexpectedResultException other) {
            throw new UnexpectedResultException(look(other.getResult()));
        }
    }

    private Object look(Object value) {
        if (value instanceof TruffleString text) {
            saw(text);
        }
        return value;
    }

    @Override
    public final boolean isResultAlwaysOfType(Class<?> type) {
        return operand.isResultAlwaysOfType(type);
    }

    @Override
    public final String expressionToString() {
        return operand.expressionToString();
    }
}
