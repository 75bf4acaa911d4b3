package dev.loopscope.js.wording;

import com.oracle.truffle.api.TruffleStackTrace;
import com.oracle.truffle.api.TruffleStackTraceElement;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.source.SourceSection;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.GlobalPropertyNode;
import com.oracle.truffle.js.nodes.access.GlobalScopeVarWrapperNode;
import com.oracle.truffle.js.nodes.access.JSConstantNode;
import com.oracle.truffle.js.nodes.access.JSReadFrameSlotNode;
import com.oracle.truffle.js.nodes.access.JSTargetableNode;
import com.oracle.truffle.js.nodes.access.JSTargetableWriteNode;
import com.oracle.truffle.js.nodes.access.PropertyNode;
import com.oracle.truffle.js.nodes.access.VarWrapperNode;
import com.oracle.truffle.js.nodes.control.GeneratorWrapperNode;
import com.oracle.truffle.js.nodes.function.BlockScopeNode;
import com.oracle.truffle.js.nodes.function.FunctionRootNode;
import com.oracle.truffle.js.nodes.function.JSNewNode;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.JSException;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.builtins.JSProxyObject;
import com.oracle.truffle.js.runtime.objects.Dead;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.PropertyDescriptor;
import com.oracle.truffle.js.runtime.objects.Undefined;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Wrapper;
import dev.loopscope.js.costs.OperandMeter;
import dev.loopscope.js.meter.Catcher;
import dev.loopscope.js.meter.Meter;
import dev.loopscope.js.values.Reflection;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an exception came from: a built-in with its arguments, or a node of the script. It runs no script. */
final class Culprit {
    private static final int LONGEST_PATH = 100;

    private final @Nullable JavaScriptNode node;
    private final @Nullable VirtualFrame frame;
    private Object @Nullable [] call;
    private String builtin = "";
    private final @Nullable Node statement;
    private final boolean traced;

    /** The catcher is the statement that the exception first left, and the frame is that statement's. */
    Culprit(JSException exception, @Nullable Node catcher, @Nullable VirtualFrame frame) {
        List<TruffleStackTraceElement> stack = TruffleStackTrace.getStackTrace(exception);
        TruffleStackTraceElement top = stack == null || stack.isEmpty() ? null : stack.get(0);
        RootNode root = top == null ? null : top.getTarget().getRootNode();
        if (top != null
                && root instanceof FunctionRootNode function
                && function.getFunctionData().isBuiltin()) {
            builtin = function.getName();
            call = top.getFrame() == null ? null : top.getFrame().getArguments();
        }
        traced = top != null;
        Node origin = exception.getLocation();
        boolean own = catcher != null && (root == null || root == catcher.getRootNode());
        // What cannot be constructed has a stub for a constructor, so the culprit is the call of that.
        if (stack != null && String.valueOf(exception.getRawMessage()).endsWith(" is not a constructor")) {
            for (TruffleStackTraceElement caller : stack.subList(0, Math.min(2, stack.size()))) {
                if (enclosing(origin) == null && constructionAround(caller.getLocation()) != null) {
                    origin = constructionAround(caller.getLocation());
                    own = true;
                }
            }
        }
        statement = own ? catcher : null;
        node = own ? enclosing(origin) : null;
        this.frame = frame;
    }

    /** Such as "Array.prototype.map"; empty if no built-in threw. */
    String builtin() {
        return builtin;
    }

    /** True if the script's own statement threw, rather than a function that it called. */
    boolean inScript() {
        return statement != null;
    }

    /** True if script made the error itself, or might have. */
    boolean isErrorConstructor() {
        return builtin.endsWith("Error") || !traced;
    }

    /** The failing node if it is of that type, or else the first of that type in the statement. */
    <T> @Nullable T find(Class<T> type) {
        if (type.isInstance(node)) {
            return type.cast(node);
        }
        return statement == null ? null : NodeUtil.findFirstNodeInstance(statement, type);
    }

    /** The innermost expression that failed, if it is known. */
    @Nullable
    JavaScriptNode node() {
        return node;
    }

    Object receiver() {
        return call == null ? Undefined.instance : JSArguments.getThisObject(call);
    }

    Object argument(int index) {
        return call == null || index >= JSArguments.getUserArgumentCount(call)
                ? Undefined.instance
                : JSArguments.getUserArgument(call, index);
    }

    /** The object that a write or delete failed on. */
    @Nullable
    Object target() {
        if (call != null) {
            return builtin.startsWith("Object.") || builtin.startsWith("Reflect.") ? argument(0) : receiver();
        }
        JSTargetableNode access = node instanceof JSTargetableNode failed ? failed : find(JSTargetableWriteNode.class);
        return access == null ? null : valueOf(access.getTarget());
    }

    /** Reads a variable or a path of properties again. Null for any other expression. */
    @Nullable
    Object valueOf(@Nullable JavaScriptNode expression) {
        Deque<Object> path = new ArrayDeque<>();
        JavaScriptNode base = expression;
        while (base instanceof PropertyNode property && path.size() < LONGEST_PATH) {
            path.push(property.getPropertyKey());
            base = property.getTarget();
        }
        Object value = base == null ? null : variable(base);
        while (value != null && !path.isEmpty()) {
            value = member(value, path.pop());
        }
        return value;
    }

    /** The text that an expression was compiled from, looking through the nodes that only wrap it. */
    static @Nullable SourceSection sectionOf(@Nullable Node expression) {
        Node at = expression;
        while (at != null
                && (at.getSourceSection() == null || !at.getSourceSection().isAvailable())) {
            List<Node> children = NodeUtil.findNodeChildren(at);
            boolean wraps = at instanceof VarWrapperNode
                    || at instanceof GeneratorWrapperNode
                    || at instanceof OperandMeter
                    || at.getClass().getPackage() == Meter.class.getPackage();
            at = wraps && !children.isEmpty() ? children.get(0) : null;
        }
        return at == null ? null : at.getSourceSection();
    }

    private @Nullable Object variable(JavaScriptNode read) {
        if (read instanceof GlobalScopeVarWrapperNode global) {
            return globalVariable(
                    global.getDelegateNode() instanceof GlobalPropertyNode name ? name.getPropertyKey() : null);
        } else if (read instanceof GlobalPropertyNode global) {
            return globalVariable(global.getPropertyKey());
        } else if (read instanceof JSConstantNode constant) {
            return constant.getValue();
        } else if (frame == null || !(read instanceof JSReadFrameSlotNode slot) || !isInScope(slot)) {
            return null;
        }
        try {
            return read.execute(frame);
        } catch (JSException uninitialized) {
            return null;
        }
    }

    /** Scopes inside the statement have been left by now, and the engine's own temporaries cleared. */
    private static boolean isInScope(JSReadFrameSlotNode read) {
        Node at = read.getParent();
        while (at != null && !(at instanceof BlockScopeNode.FrameBlockScopeNode) && !(at instanceof Catcher)) {
            at = at.getParent();
        }
        return at instanceof Catcher && read.getIdentifier() instanceof TruffleString;
    }

    private static @Nullable Object globalVariable(@Nullable Object name) {
        JSRealm realm = JSRealm.get(null);
        Object declared = name == null ? null : JSDynamicObject.getOrNull(realm.getGlobalScope(), name);
        if (declared != null) {
            return declared == Dead.instance() ? null : declared;
        }
        return name == null ? null : member(realm.getGlobalObject(), name);
    }

    private static @Nullable Object member(Object owner, Object key) {
        Object link = owner;
        while (link instanceof JSObject object && (!(link instanceof JSProxyObject) || Wrapper.peerOf(link) != null)) {
            PropertyDescriptor own = JSObject.getOwnProperty(object, key);
            if (own != null && !own.isAccessorDescriptor()) {
                return own.getValue();
            } else if (own != null) {
                boolean ofHost = Wrapper.peerOf(owner) != null && Reflection.isNative(new JsValue(own.getGet()));
                return ofHost ? JSRuntime.call(own.getGet(), owner, new Object[0]) : null;
            }
            link = JSObject.getPrototype(object);
        }
        return null;
    }

    private static @Nullable JSNewNode constructionAround(@Nullable Node call) {
        return call == null ? null : NodeUtil.findParent(call, JSNewNode.class);
    }

    private static @Nullable JavaScriptNode enclosing(@Nullable Node origin) {
        Node at = origin;
        while (at != null && !(at instanceof JavaScriptNode)) {
            at = at.getParent();
        }
        return (JavaScriptNode) at;
    }
}
