package dev.loopscope.js.repairs;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.MaterializedFrame;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.instrumentation.Tag;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.SuperPropertyReferenceNode;
import com.oracle.truffle.js.nodes.control.SuspendNode;
import com.oracle.truffle.js.nodes.control.YieldException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An operand that is worked out once, though a later one suspends and its expression is run again to resume that. */
final class KeptOperand extends JavaScriptNode {
    private record Suspended(Object value) {}

    @Child
    private JavaScriptNode operand;

    /** The key of its place in the frame. */
    private final Object slot;

    private KeptOperand(JavaScriptNode operand, Object slot) {
        this.operand = operand;
        this.slot = slot;
    }

    /** Null if the later operand cannot suspend, or the first is a {@code super}, which its parent must be able to see. */
    static @Nullable KeptOperand across(JavaScriptNode operand, @Nullable JavaScriptNode later) {
        return later != null && suspends(later) && !(operand instanceof SuperPropertyReferenceNode)
                ? new KeptOperand(operand, new Object())
                : null;
    }

    static boolean suspends(Node node) {
        return node instanceof SuspendNode || !NodeUtil.forEachChild(node, child -> !suspends(child));
    }

    /** What must stand in place of the later operand. */
    JavaScriptNode later(JavaScriptNode suspending) {
        return new LaterOperand(suspending, this);
    }

    @Override
    public Object execute(VirtualFrame frame) {
        // A frame that can suspend is on the heap already.
        MaterializedFrame held = frame.materialize();
        Object value = read(held) instanceof Suspended suspended ? suspended.value : operand.execute(frame);
        write(held, value);
        return value;
    }

    @Override
    protected JavaScriptNode copyUninitialized(Set<Class<? extends Tag>> tags) {
        return new KeptOperand(cloneUninitialized(operand, tags), slot);
    }

    @Override
    public String expressionToString() {
        return operand.expressionToString();
    }

    @TruffleBoundary
    private @Nullable Object read(MaterializedFrame frame) {
        return frame.getAuxiliarySlot(frame.getFrameDescriptor().findOrAddAuxiliarySlot(slot));
    }

    @TruffleBoundary
    private void write(MaterializedFrame frame, @Nullable Object value) {
        frame.setAuxiliarySlot(frame.getFrameDescriptor().findOrAddAuxiliarySlot(slot), value);
    }

    private static final class LaterOperand extends JavaScriptNode {
        @Child
        private JavaScriptNode operand;

        private final KeptOperand first;

        LaterOperand(JavaScriptNode operand, KeptOperand first) {
            this.operand = operand;
            this.first = first;
        }

        @Override
        public Object execute(VirtualFrame frame) {
            MaterializedFrame held = frame.materialize();
            Object value = first.read(held);
            first.write(held, null);
            try {
                return operand.execute(frame);
            } catch (YieldException suspension) {
                first.write(held, value == null || value instanceof Suspended ? value : new Suspended(value));
                throw suspension;
            }
        }

        @Override
        protected JavaScriptNode copyUninitialized(Set<Class<? extends Tag>> tags) {
            return new LaterOperand(cloneUninitialized(operand, tags), first);
        }

        @Override
        public String expressionToString() {
            return operand.expressionToString();
        }
    }
}
