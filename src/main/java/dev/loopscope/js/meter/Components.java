package dev.loopscope.js.meter;

import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSOrdinaryObject;
import dev.loopscope.js.meter.Component.Framework;
import java.util.IdentityHashMap;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds the user's component that a framework is working on.
 *
 * <p>React calls each component from one flat loop, so the stack does not show whose row a library's cell is in. But a
 * framework's functions take a node of its tree as an argument, and the node leads to those above it. Minifiers leave
 * the names of these properties alone. They are read without running a getter, so script cannot tell.
 */
final class Components {
    private static final int ARGUMENTS_LOOKED_AT = 3;
    private static final int FEWEST_PROPERTIES = 9;
    private static final int MOST_ANCESTORS = 500;

    private static final TruffleString TYPE = Strings.constant("type");
    private static final TruffleString RENDER = Strings.constant("render");
    private static final TruffleString NAME = Strings.constant("name");
    private static final TruffleString REACT_MARK = Strings.constant("memoizedProps");
    private static final TruffleString REACT_PARENT = Strings.constant("return");
    private static final TruffleString PREACT_MARK = Strings.constant("__k");
    private static final TruffleString PREACT_PARENT = Strings.constant("__");
    private static final TruffleString VUE_NODE_MARK = Strings.constant("__v_isVNode");
    private static final TruffleString VUE_NODE_OWNER = Strings.constant("ctx");
    private static final TruffleString VUE_INSTANCE_MARK = Strings.constant("subTree");
    private static final TruffleString VUE_INSTANCE_PARENT = Strings.constant("parent");
    private static final TruffleString VUE_SETUP = Strings.constant("setup");
    private static final TruffleString VUE_FILE_NAME = Strings.constant("__name");

    private final IdentityHashMap<JSFunctionData, Optional<Component>> known = new IdentityHashMap<>();

    /** True if the call with these frame arguments is given a node. */
    static boolean takesNode(Object[] arguments) {
        return nodeIn(arguments) != null;
    }

    /** The nearest component of the user's at or above the node that this call is given. */
    @Nullable
    Component ownerOf(Object[] arguments) {
        Object node = nodeIn(arguments);
        Framework framework = frameworkOf(node);
        for (int i = 0; framework != null && node instanceof JSOrdinaryObject && i < MOST_ANCESTORS; i++) {
            Component own = componentOf(read(node, TYPE), framework);
            if (own != null) {
                return own;
            }
            node = read(node, parentKey(node, framework));
        }
        return null;
    }

    private static @Nullable Object nodeIn(Object[] arguments) {
        for (int i = 0; i < Math.min(ARGUMENTS_LOOKED_AT, JSArguments.getUserArgumentCount(arguments)); i++) {
            if (frameworkOf(JSArguments.getUserArgument(arguments, i)) != null) {
                return JSArguments.getUserArgument(arguments, i);
            }
        }
        return null;
    }

    private static @Nullable Framework frameworkOf(@Nullable Object value) {
        if (!(value instanceof JSOrdinaryObject node)
                || node.getShape().getPropertyCount() < FEWEST_PROPERTIES
                || read(node, TYPE) == null) {
            return null;
        }
        if (read(node, VUE_NODE_MARK) != null || read(node, VUE_INSTANCE_MARK) != null) {
            return Framework.VUE;
        }
        return read(node, REACT_MARK) != null
                ? Framework.REACT
                : read(node, PREACT_MARK) != null ? Framework.PREACT : null;
    }

    private static TruffleString parentKey(Object node, Framework framework) {
        return switch (framework) {
            case REACT -> REACT_PARENT;
            case PREACT -> PREACT_PARENT;
            case VUE -> read(node, VUE_NODE_MARK) != null ? VUE_NODE_OWNER : VUE_INSTANCE_PARENT;
        };
    }

    private @Nullable Component componentOf(@Nullable Object type, Framework framework) {
        Object code = type;
        if (type instanceof JSOrdinaryObject) {
            // React's forwardRef and Vue's options both have a render function.
            code = read(type, VUE_SETUP) instanceof JSFunctionObject setup ? setup : read(type, RENDER);
        }
        if (!(code instanceof JSFunctionObject function) || function.getRealm() != MeteredRealm.current(null)) {
            return null;
        }
        return known.computeIfAbsent(
                        function.getFunctionData(), unused -> Optional.ofNullable(ScriptFunction.of(function))
                                .filter(written -> written.library() == null)
                                .map(written -> new Component(nameOf(type, written, framework), written, framework)))
                .orElse(null);
    }

    private static String nameOf(@Nullable Object type, ScriptFunction function, Framework framework) {
        if (framework != Framework.VUE || !(type instanceof JSOrdinaryObject)) {
            return function.title();
        }
        Object given = read(type, NAME) instanceof TruffleString name ? name : read(type, VUE_FILE_NAME);
        String file = function.location().file();
        return Preview.clip(
                given instanceof TruffleString name
                        ? name.toJavaStringUncached()
                        : file.endsWith(".vue") ? file.substring(file.lastIndexOf('/') + 1) : function.title());
    }

    private static @Nullable Object read(@Nullable Object object, TruffleString key) {
        return object instanceof JSOrdinaryObject ordinary ? JSDynamicObject.getOrNull(ordinary, key) : null;
    }
}
