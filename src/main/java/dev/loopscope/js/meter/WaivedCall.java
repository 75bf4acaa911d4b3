package dev.loopscope.js.meter;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.js.nodes.function.AbstractBodyNode;
import org.jspecify.annotations.Nullable;

/** Stands around the body of a {@link Waiver}'s function and, for a component, of each that may be a framework's. */
final class WaivedCall extends AbstractBodyNode {
    @Child
    private AbstractBodyNode body;

    private final Meter meter;
    private final boolean isSuspect;

    @CompilationFinal
    private boolean called;

    @CompilationFinal
    private boolean takesNode;

    private WaivedCall(AbstractBodyNode body, Meter meter, boolean isSuspect) {
        this.body = body;
        this.meter = meter;
        this.isSuspect = isSuspect;
    }

    static AbstractBodyNode around(AbstractBodyNode body, Meter meter, @Nullable ScriptFunction function) {
        Waiver waiver = meter.waiver;
        return waiver != null && (waiver.followsComponents() || waiver.isOf(function))
                ? new WaivedCall(body, meter, waiver.isOf(function))
                : body;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        if (!called) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            called = true;
            takesNode = Components.takesNode(frame.getArguments());
        }
        Waiver waiver = meter.waiver;
        if (!(isSuspect || takesNode) || waiver == null) {
            return body.execute(frame);
        }
        Waiver.Reason outer = waiver.enter(isSuspect ? null : frame.getArguments());
        try {
            return body.execute(frame);
        } finally {
            waiver.change(outer);
        }
    }
}
