package dev.loopscope.js.meter;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.instrumentation.Tag;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.control.DeletePropertyNode;
import dev.loopscope.js.internals.Dictionaries;
import java.util.Set;

/** Charges a {@code delete} that takes an object out of its shape. One from a hash table costs little. */
final class DeleteProbe extends JavaScriptNode {
    private final Meter meter;

    @Child
    private DeletePropertyNode delete;

    DeleteProbe(DeletePropertyNode delete, Meter meter) {
        this.delete = delete;
        this.meter = meter;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        Object target = delete.evaluateTarget(frame);
        if (Dictionaries.prepareToDelete(target)) {
            meter.charge(Cost.SHAPE_CHANGE);
        }
        return delete.executeWithTarget(frame, target);
    }

    @Override
    protected JavaScriptNode copyUninitialized(Set<Class<? extends Tag>> tags) {
        return new DeleteProbe(cloneUninitialized(delete, tags), meter);
    }
}
