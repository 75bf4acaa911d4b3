package dev.loopscope.js.meter;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.instrumentation.Tag;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.ObjectLiteralNode;
import java.util.Set;

/** Stands around an object literal in a microtask cycle, and tells the watch that its object is new. */
final class LiteralMarker extends JavaScriptNode {
    @Child
    private JavaScriptNode literal;

    private final Meter meter;

    private LiteralMarker(JavaScriptNode literal, Meter meter) {
        this.literal = literal;
        this.meter = meter;
    }

    /** It is put in only once a cycle is watched, so that other code does not pay for it. */
    static void putAround(ObjectLiteralNode literal, Meter meter) {
        LiteralMarker marker = new LiteralMarker(literal, meter);
        if (!(literal.getParent() instanceof LiteralMarker) && literal.isSafelyReplaceableBy(marker)) {
            literal.replace(marker);
        }
    }

    @Override
    protected JavaScriptNode copyUninitialized(Set<Class<? extends Tag>> tags) {
        return new LiteralMarker(cloneUninitialized(literal, tags), meter);
    }

    @Override
    public Object execute(VirtualFrame frame) {
        Object object = literal.execute(frame);
        if (meter.watch != null) {
            meter.watch.made(object);
        }
        return object;
    }
}
