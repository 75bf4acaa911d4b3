package dev.loopscope.js.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.GlobalPropertyNode;
import com.oracle.truffle.js.nodes.access.JSConstantNode;
import com.oracle.truffle.js.nodes.access.JSHasPropertyNode;
import com.oracle.truffle.js.nodes.access.JSTargetableNode;
import com.oracle.truffle.js.nodes.access.JSWriteFrameSlotNode;
import com.oracle.truffle.js.nodes.access.PropertyGetNode;
import com.oracle.truffle.js.nodes.access.ReadElementNode;
import com.oracle.truffle.js.nodes.access.VarWrapperNode;
import com.oracle.truffle.js.nodes.access.WritePropertyNode;
import com.oracle.truffle.js.nodes.binary.InNode;
import com.oracle.truffle.js.nodes.binary.JSLogicalNode;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.Undefined;
import dev.loopscope.js.Absence;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.ReplacedWork;
import dev.loopscope.js.Wrapper;
import dev.loopscope.js.costs.PricingFactory;
import dev.loopscope.js.internals.Internals;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes the look-ups of a syntax tree report an {@link Absence}.
 *
 * <p>For {@code a.b}, {@code typeof b} and {@code in} it swaps only the helper inside GraalJS's node, so the tree keeps
 * its classes and its cost. A look-up that finds something pays one comparison.
 */
public final class LookupFactory extends PricingFactory {
    /** Only these are watched in {@code a[b]}, which is otherwise how arrays are read. */
    private static final Set<String> ROOTS = Set.of("window", "self", "globalThis", "global", "navigator", "document");

    @Override
    public JSTargetableNode createReadProperty(JSContext context, JavaScriptNode owner, TruffleString name) {
        return createReadProperty(context, owner, name, false);
    }

    @Override
    public JSTargetableNode createReadProperty(
            JSContext context, JavaScriptNode owner, TruffleString name, boolean method) {
        JSTargetableNode read = super.createReadProperty(context, owner, name, method);
        Internals.write(
                Internals.PROPERTY_READER,
                read,
                new NamedRead(context, name, method, ReplacedWork.Watch.of(owner, name)));
        return read;
    }

    @Override
    public ReadElementNode createReadElementNode(JSContext context, JavaScriptNode owner, JavaScriptNode key) {
        JavaScriptNode variable = owner instanceof VarWrapperNode wrapper ? wrapper.getDelegateNode() : owner;
        ReplacedWork.Watch work =
                key instanceof JSConstantNode constant && constant.getValue() instanceof TruffleString name
                        ? ReplacedWork.Watch.of(owner, name)
                        : null;
        return work != null
                        || (variable instanceof GlobalPropertyNode global
                                && ROOTS.contains(global.expressionToString()))
                ? new ComputedRead(context, owner, key, work)
                : super.createReadElementNode(context, owner, key);
    }

    @Override
    public JavaScriptNode createBinary(
            JSContext context, BinaryOperation operation, JavaScriptNode left, JavaScriptNode right) {
        JavaScriptNode binary = super.createBinary(context, operation, left, right);
        if (binary instanceof InNode) {
            Internals.write(Internals.PROPERTY_TESTER, binary, new InTest());
        }
        return binary;
    }

    /** The variable that takes the value of that read, as in {@code const Context = a.b || a.c}. */
    private static @Nullable String variableOf(Node read) {
        Node user = read.getParent();
        while (user instanceof JSLogicalNode) {
            user = user.getParent();
        }
        if (user instanceof JSWriteFrameSlotNode write) {
            return write.getIdentifier().toString();
        }
        return user instanceof WritePropertyNode write ? write.getKey().toString() : null;
    }

    private static final class NamedRead extends PropertyGetNode {
        /** A read that keeps finding nothing, as at the leaves of a tree, falls silent after this many kinds of owner. */
        private static final int MOST_KINDS = 16;

        private final ReplacedWork.@Nullable Watch work;
        private @Nullable Object lastKind;
        private int kinds;

        NamedRead(JSContext context, TruffleString name, boolean method, ReplacedWork.@Nullable Watch work) {
            super(name, context, false, false, method);
            this.work = work;
        }

        @Override
        protected Object getValueOrDefault(Object owner, Object receiver, Object otherwise) {
            Object value = super.getValueOrDefault(owner, receiver, otherwise);
            if (work != null) {
                work.read(owner, value);
            }
            if (value == Undefined.instance
                    && kinds < MOST_KINDS
                    && owner instanceof JSObject object
                    && object.getShape() != lastKind) {
                report(object);
            }
            return value;
        }

        /** Host objects of all classes share a shape. */
        @TruffleBoundary
        private void report(JSObject owner) {
            HostObject peer = Wrapper.peerOf(owner);
            Object kind = peer != null ? peer.hostClass() : owner.getShape();
            if (kind != lastKind) {
                lastKind = kind;
                kinds++;
                Absence.report(owner, getKey(), variableOf(getParent()));
            }
        }
    }

    private static final class ComputedRead extends ReadElementNode {
        private final ReplacedWork.@Nullable Watch work;

        ComputedRead(JSContext context, JavaScriptNode owner, JavaScriptNode key, ReplacedWork.@Nullable Watch work) {
            super(owner, key, context);
            this.work = work;
        }

        @Override
        public Object executeWithTarget(VirtualFrame frame, Object owner, Object receiver) {
            Object key = getIndexNode().execute(frame);
            Object value = executeWithTargetAndIndex(owner, key, receiver);
            if (work != null) {
                work.read(owner, value);
            }
            if (value == Undefined.instance) {
                Absence.report(owner, key, null);
            }
            return value;
        }
    }

    private static final class InTest extends JSHasPropertyNode {
        @Child
        private JSHasPropertyNode test = JSHasPropertyNode.create();

        InTest() {
            super(false);
        }

        @Override
        public boolean executeBoolean(Object owner, Object key) {
            boolean found = test.executeBoolean(owner, key);
            if (!found && key instanceof TruffleString && Absence.mayBeApi(owner)) {
                Absence.report(owner, key, null);
            }
            return found;
        }

        @Override
        public boolean executeBoolean(Object owner, long index) {
            return test.executeBoolean(owner, index);
        }
    }
}
