package dev.loopscope.js.meter;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.instrumentation.Tag;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.control.DeletePropertyNode;
import com.oracle.truffle.js.runtime.builtins.JSDictionary;
import com.oracle.truffle.js.runtime.objects.JSOrdinaryObject;
import java.util.Set;

/**
 * Charges a {@code delete} that takes a small object out of its shape. A large one becomes a hash table, as it is in
 * V8: GraalJS would build its shape again for each key, which takes time by the number of the others.
 */
final class DeleteProbe extends JavaScriptNode {
    private static final int LARGE = 48;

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
        if (target instanceof JSOrdinaryObject object && !JSDictionary.isJSDictionaryObject(object)) {
            if (object.getShape().getPropertyCount() > LARGE) {
                makeTable(object);
            } else {
                meter.charge(Cost.SHAPE_CHANGE);
            }
        }
        return delete.executeWithTarget(frame, target);
    }

    @TruffleBoundary
    private static void makeTable(JSOrdinaryObject object) {
        if (object.isExtensible()) {
            JSDictionary.makeDictionaryObject(object, "delete");
        }
    }

    @Override
    protected JavaScriptNode copyUninitialized(Set<Class<? extends Tag>> tags) {
        return new DeleteProbe(cloneUninitialized(delete, tags), meter);
    }
}
