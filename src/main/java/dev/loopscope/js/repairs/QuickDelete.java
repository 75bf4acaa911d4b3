package dev.loopscope.js.repairs;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.instrumentation.Tag;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.control.DeletePropertyNode;
import com.oracle.truffle.js.runtime.builtins.JSDictionary;
import com.oracle.truffle.js.runtime.objects.JSOrdinaryObject;
import java.util.Set;

/**
 * A {@code delete} that first makes a hash table of a large object. GraalJS would build its shape again for each key,
 * which takes time by the number of the others.
 */
public final class QuickDelete extends JavaScriptNode {
    private static final int LARGE = 48;

    @Child
    private DeletePropertyNode delete;

    public QuickDelete(DeletePropertyNode delete) {
        this.delete = delete;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        Object target = delete.evaluateTarget(frame);
        if (target instanceof JSOrdinaryObject object && object.getShape().getPropertyCount() > LARGE) {
            makeTable(object);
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
        return new QuickDelete(cloneUninitialized(delete, tags));
    }
}
