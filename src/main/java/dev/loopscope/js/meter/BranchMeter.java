package dev.loopscope.js.meter;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.instrumentation.Tag;
import com.oracle.truffle.api.nodes.UnexpectedResultException;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import java.util.Set;

/** Charges for a part of an expression that may not run, such as the right side of {@code &&}, when it does. */
final class BranchMeter extends JavaScriptNode {
    @Child
    private JavaScriptNode branch;

    private final Meter meter;
    private final Toll toll;

    BranchMeter(JavaScriptNode branch, Meter meter, Toll toll) {
        this.branch = branch;
        this.meter = meter;
        this.toll = toll;
        if (branch.hasSourceSection()) {
            transferSourceSection(branch, this);
        }
    }

    JavaScriptNode branch() {
        return branch;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        meter.pay(toll);
        return branch.execute(frame);
    }

    @Override
    public void executeVoid(VirtualFrame frame) {
        meter.pay(toll);
        branch.executeVoid(frame);
    }

    @Override
    public int executeInt(VirtualFrame frame) throws UnexpectedResultException {
        meter.pay(toll);
        return branch.executeInt(frame);
    }

    @Override
    public double executeDouble(VirtualFrame frame) throws UnexpectedResultException {
        meter.pay(toll);
        return branch.executeDouble(frame);
    }

    @Override
    public boolean executeBoolean(VirtualFrame frame) throws UnexpectedResultException {
        meter.pay(toll);
        return branch.executeBoolean(frame);
    }

    @Override
    protected JavaScriptNode copyUninitialized(Set<Class<? extends Tag>> tags) {
        return new BranchMeter(cloneUninitialized(branch, tags), meter, toll);
    }

    @Override
    public boolean isResultAlwaysOfType(Class<?> type) {
        return branch.isResultAlwaysOfType(type);
    }

    @Override
    public String expressionToString() {
        return branch.expressionToString();
    }
}
