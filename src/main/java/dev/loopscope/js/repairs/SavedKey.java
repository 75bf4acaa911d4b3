package dev.loopscope.js.repairs;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.instrumentation.Tag;
import com.oracle.truffle.api.nodes.UnexpectedResultException;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.JSWriteFrameSlotNode;
import com.oracle.truffle.js.nodes.unary.JSUnaryNode;
import java.util.Set;

/** The key of {@code a[key] += b}, saved for the read. The read and the write each convert it, as they do in V8. */
final class SavedKey extends JSUnaryNode {
    @Child
    private JSWriteFrameSlotNode save;

    SavedKey(JavaScriptNode key, JSWriteFrameSlotNode save) {
        super(key);
        this.save = save;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        Object key = getOperand().execute(frame);
        save.executeWrite(frame, key);
        return key;
    }

    @Override
    public int executeInt(VirtualFrame frame) throws UnexpectedResultException {
        try {
            int key = getOperand().executeInt(frame);
            save.executeWrite(frame, key);
            return key;
        } catch (UnexpectedResultException other) {
            save.executeWrite(frame, other.getResult());
            throw other;
        }
    }

    @Override
    protected JavaScriptNode copyUninitialized(Set<Class<? extends Tag>> tags) {
        return new SavedKey(cloneUninitialized(getOperand(), tags), cloneUninitialized(save, tags));
    }

    @Override
    public String expressionToString() {
        return getOperand().expressionToString();
    }
}
