package dev.loopscope.js.meter;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.instrumentation.Tag;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import java.util.Set;

/** Wraps the last operand of a call or await, so that what it queues or prints gets its own line in a long statement. */
final class SiteMarker extends JavaScriptNode {
    @Child
    private JavaScriptNode operand;

    private final Meter meter;
    private final Site site;

    SiteMarker(JavaScriptNode operand, Meter meter, Site site) {
        this.operand = operand;
        this.meter = meter;
        this.site = site;
    }

    @Override
    protected JavaScriptNode copyUninitialized(Set<Class<? extends Tag>> tags) {
        return new SiteMarker(cloneUninitialized(operand, tags), meter, site);
    }

    @Override
    public Object execute(VirtualFrame frame) {
        Object value = operand.execute(frame);
        meter.site = site;
        return value;
    }

    @Override
    public String expressionToString() {
        return operand.expressionToString();
    }
}
