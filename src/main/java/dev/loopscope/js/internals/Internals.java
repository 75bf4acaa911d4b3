package dev.loopscope.js.internals;

import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.LexicalContext;
import com.oracle.truffle.api.impl.DefaultTruffleRuntime;
import com.oracle.truffle.api.nodes.NodeClass;
import com.oracle.truffle.api.object.DynamicObject;
import com.oracle.truffle.api.object.HiddenKey;
import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.api.strings.AbstractTruffleString;
import com.oracle.truffle.js.builtins.intl.CollatorPrototypeBuiltins;
import com.oracle.truffle.js.builtins.intl.DateTimeFormatPrototypeBuiltins;
import com.oracle.truffle.js.builtins.intl.NumberFormatPrototypeBuiltins;
import com.oracle.truffle.js.nodes.NodeFactory;
import com.oracle.truffle.js.nodes.access.ArrayLiteralNode;
import com.oracle.truffle.js.nodes.access.LocalVarIncNode;
import com.oracle.truffle.js.nodes.access.ObjectLiteralNode;
import com.oracle.truffle.js.nodes.access.PropertyNode;
import com.oracle.truffle.js.nodes.access.ScopeFrameNode;
import com.oracle.truffle.js.nodes.binary.InNode;
import com.oracle.truffle.js.nodes.binary.JSAddSubNumericUnitNode;
import com.oracle.truffle.js.nodes.binary.JSBitwiseAndConstantNode;
import com.oracle.truffle.js.nodes.control.AbstractAwaitNode;
import com.oracle.truffle.js.nodes.control.WhileNode;
import com.oracle.truffle.js.nodes.function.ClassDefinitionNode;
import com.oracle.truffle.js.nodes.function.JSFunctionCallNode;
import com.oracle.truffle.js.nodes.promise.CreateResolvingFunctionNode;
import com.oracle.truffle.js.nodes.promise.PromiseReactionJobNode;
import com.oracle.truffle.js.nodes.unary.IsIdenticalIntegerNode;
import com.oracle.truffle.js.parser.JavaScriptTranslator;
import com.oracle.truffle.js.parser.env.Environment;
import com.oracle.truffle.js.runtime.GraalJSException;
import com.oracle.truffle.js.runtime.JSAgent;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import com.oracle.truffle.js.runtime.builtins.intl.JSCollator;
import com.oracle.truffle.js.runtime.objects.JSModuleData;
import com.oracle.truffle.js.runtime.objects.ScriptOrModule;
import dev.loopscope.protocol.GraalVersion;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every private part of GraalJS that Loopscope reaches. An upgrade that moves one fails here, by name, at start-up. */
public final class Internals {
    public static final VarHandle CURRENT_REALM = handle(JSRealm.class, "currentRealm");
    public static final VarHandle SHAPE = handle(DynamicObject.class, "shape");
    public static final Field GLOBAL_OBJECT = field(JSRealm.class, "globalObject");
    public static final Field PROMISE_QUEUE = field(JSAgent.class, "promiseJobsQueue");
    public static final Field NODE_FACTORY = field(JSContext.class, "nodeFactory");
    public static final Field NO_REJECTION_TRACKER = field(JSContext.class, "promiseRejectionTrackerNotUsedAssumption");
    public static final Field PROTO_SETTER = field(JSContext.class, "protoSetterFunctionData");
    public static final Field FRAME_SECTION = field(GraalJSException.JSStackTraceElement.class, "sourceSection");
    public static final Field FRAME_RECEIVER_SECTION =
            field(GraalJSException.JSStackTraceElement.class, "targetSourceSection");
    public static final Field HERITAGE = field(ClassDefinitionNode.class, "classHeritageNode");
    public static final Field PROPERTY_READER = field(PropertyNode.class, "cache");
    public static final Field PROPERTY_TESTER = field(InNode.class, "hasPropertyNode");
    public static final Field CALL_STACKS = field(DefaultTruffleRuntime.class, "stackTraces");
    public static final Field TRANSLATOR_SCOPE = field(JavaScriptTranslator.class.getSuperclass(), "environment");
    public static final Field OUTER_SCOPE = field(Environment.class, "parent");
    public static final Object CONTEXT_LOCAL =
            constant(type("com.oracle.truffle.api.impl.DefaultContextThreadLocal"), "SINGLETON");
    public static final Field ENTERED_CONTEXTS = field(CONTEXT_LOCAL.getClass(), "threadLocal");
    public static final Field NODE_CLASSES = field(NodeClass.class, "nodeClasses");
    public static final Field ENGINE_IMPL = field(org.graalvm.polyglot.Engine.class, "receiver");
    public static final Field INSTRUMENTATION =
            field(type("com.oracle.truffle.polyglot.PolyglotEngineImpl"), "instrumentationHandler");
    public static final Field LOADED_ROOTS =
            field(type("com.oracle.truffle.api.instrumentation.InstrumentationHandler"), "loadedRoots");
    public static final Field EXECUTED_ROOTS = field(LOADED_ROOTS.getDeclaringClass(), "executedRoots");
    public static final Object REACTION_KEY = constant(PromiseReactionJobNode.class, "REACTION_KEY");
    public static final Object ARGUMENT_KEY = constant(PromiseReactionJobNode.class, "ARGUMENT_KEY");
    public static final Object RESOLVED_PROMISE_KEY = constant(CreateResolvingFunctionNode.class, "PROMISE_KEY");
    public static final Object AWAIT_FRAME_KEY = constant(AbstractAwaitNode.class, "ASYNC_CONTEXT");

    public static final Field COLLATOR = field(JSCollator.InternalState.class, "collator");
    public static final HiddenKey BOUND_COLLATOR_KEY =
            (HiddenKey) constant(CollatorPrototypeBuiltins.JSCollatorGetCompareNode.class, "BOUND_OBJECT_KEY");

    /** Each makes the code of a bound {@code compare} or {@code format}, given the context. */
    public static final MethodHandle COLLATOR_COMPARE = method(
            CollatorPrototypeBuiltins.JSCollatorGetCompareNode.class, "createCompareFunctionData", JSContext.class);

    public static final MethodHandle NUMBER_FORMAT = method(
            NumberFormatPrototypeBuiltins.JSNumberFormatGetFormatNode.class,
            "createFormatFunctionData",
            JSContext.class);
    public static final MethodHandle DATE_FORMAT = method(
            DateTimeFormatPrototypeBuiltins.JSDateTimeFormatGetFormatNode.class,
            "createFormatFunctionData",
            JSContext.class);

    static final VarHandle TEXT_DATA = handle(AbstractTruffleString.class, "data");
    static final VarHandle TEXT_OFFSET = handle(AbstractTruffleString.class, "offset");
    static final VarHandle TEXT_STRIDE = handle(AbstractTruffleString.class, "stride");
    static final Class<?> ROPE = nested(AbstractTruffleString.class, "LazyConcat");
    static final VarHandle ROPE_LEFT = handle(ROPE, "left");
    static final VarHandle ROPE_RIGHT = handle(ROPE, "right");

    public static final Field ADDS_ONE = field(JSAddSubNumericUnitNode.class, "isAddition");
    public static final Field INCREMENT_OPERATION = field(LocalVarIncNode.class, "op");
    public static final Field COMPARED_INTEGER = field(IsIdenticalIntegerNode.class, "integer");
    public static final Field MASK = field(JSBitwiseAndConstantNode.class, "rightIntValue");
    public static final Field SEEN_INTEGER =
            field(nested(ArrayLiteralNode.class, "DefaultArrayLiteralBaseNode"), "seenUnexpectedInteger");

    public static final Class<?> WHILE_DO_TURN = nested(WhileNode.class, "WhileDoRepeatingNode");
    public static final Class<?> DO_WHILE_TURN = nested(WhileNode.class, "DoWhileRepeatingNode");
    public static final Class<?> PREFIX_INCREMENT =
            type(LocalVarIncNode.class.getPackageName() + ".LocalVarPrefixIncNode");
    public static final Class<?> COMPUTED_MEMBER =
            nested(ObjectLiteralNode.class, "ComputedObjectLiteralDataMemberNode");
    public static final Class<?> HELPER_CALL = nested(JSFunctionCallNode.class, "ExecuteCallNode");
    public static final Class<?> BLOCK_FRAME = nested(ScopeFrameNode.class, "CurrentBlockScopeFrameNode");

    /** The nodes that find a variable's frame from the function's own, and not by way of a block's. */
    public static final Set<Class<?>> FUNCTION_FRAMES = Set.of(
            nested(ScopeFrameNode.class, "CurrentFrameNode"),
            nested(ScopeFrameNode.class, "EnclosingFunctionFrameNode"),
            nested(ScopeFrameNode.class, "EnclosingFunctionScopeFrameNode"));

    static final MethodHandle NEW_TRANSLATOR = constructor(
            JavaScriptTranslator.class,
            LexicalContext.class,
            NodeFactory.class,
            JSContext.class,
            Source.class,
            List.class,
            int.class,
            Environment.class,
            boolean.class,
            ScriptOrModule.class);
    static final MethodHandle TRANSLATE_SCRIPT =
            method(JavaScriptTranslator.class, "translateScript", FunctionNode.class);
    static final MethodHandle TRANSLATE_MODULE =
            method(JavaScriptTranslator.class, "translateModule", FunctionNode.class, JSModuleData.class);

    /** One map up to 25.0.4, and from 25.0.5 an array with a map for what does not fit. */
    private static final List<Field> BUILTIN_STORES = has(JSContext.class, "builtinFunctionDataMap")
            ? List.of(field(JSContext.class, "builtinFunctionDataMap"))
            : List.of(
                    field(JSContext.class, "builtinFunctionDataTable"),
                    field(JSContext.class, "builtinFunctionDataFallback"));

    public static final Field INITIALIZER = field(JSFunctionData.class, "lazyInit");

    private static final ClassValue<List<Field>> REFERENCES = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                Arrays.stream(owner.getDeclaredFields())
                        .filter(field -> !Modifier.isStatic(field.getModifiers())
                                && !field.getType().isPrimitive())
                        .filter(Field::trySetAccessible)
                        .forEach(fields::add);
            }
            return List.copyOf(fields);
        }
    };

    private Internals() {}

    /** The built-in functions that the context has made so far. Each starts with its {@code JSBuiltin} as initializer. */
    public static List<JSFunctionData> builtinsOf(JSContext context) {
        return BUILTIN_STORES.stream()
                .filter(field -> isSet(field, context))
                .map(field -> read(field, context))
                .flatMap(store -> store instanceof Map<?, ?> map ? map.values().stream() : Stream.of((Object[]) store))
                .filter(Objects::nonNull)
                .map(JSFunctionData.class::cast)
                .toList();
    }

    /** The fields by which an object of that class can lead to others. It names none, so no upgrade can move one. */
    public static List<Field> referencesOf(Class<?> type) {
        return REFERENCES.get(type);
    }

    public static Object read(Field field, @Nullable Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw moved(field.getDeclaringClass(), field.getName(), e);
        }
    }

    public static boolean isSet(Field field, Object owner) {
        return read(field, owner) != null;
    }

    private static MethodHandle constructor(Class<?> owner, Class<?>... parameters) {
        try {
            return MethodHandles.privateLookupIn(owner, MethodHandles.lookup())
                    .unreflectConstructor(owner.getDeclaredConstructor(parameters));
        } catch (ReflectiveOperationException e) {
            throw moved(owner, "<init>", e);
        }
    }

    static MethodHandle method(Class<?> owner, String name, Class<?>... parameters) {
        try {
            return MethodHandles.privateLookupIn(owner, MethodHandles.lookup())
                    .unreflect(owner.getDeclaredMethod(name, parameters));
        } catch (ReflectiveOperationException e) {
            throw moved(owner, name, e);
        }
    }

    public static void write(Field field, Object owner, @Nullable Object value) {
        try {
            field.set(owner, value);
        } catch (IllegalAccessException e) {
            throw moved(field.getDeclaringClass(), field.getName(), e);
        }
    }

    public static Field field(Class<?> owner, String name) {
        try {
            Field field = owner.getDeclaredField(name);
            field.setAccessible(true);
            return field;
        } catch (NoSuchFieldException e) {
            throw moved(owner, name, e);
        }
    }

    private static boolean has(Class<?> owner, String name) {
        return Arrays.stream(owner.getDeclaredFields())
                .anyMatch(field -> field.getName().equals(name));
    }

    private static Class<?> nested(Class<?> owner, String name) {
        return type(owner.getName() + "$" + name);
    }

    /** Those of the class and of all above it. */
    public static List<Field> instanceFields(Class<?> type) {
        return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                .flatMap(owner -> Stream.of(owner.getDeclaredFields()))
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .map(field -> field(field.getDeclaringClass(), field.getName()))
                .toList();
    }

    private static VarHandle handle(Class<?> owner, String name) {
        try {
            return MethodHandles.privateLookupIn(owner, MethodHandles.lookup()).unreflectVarHandle(field(owner, name));
        } catch (IllegalAccessException e) {
            throw moved(owner, name, e);
        }
    }

    static Class<?> type(String name) {
        try {
            return Class.forName(name, false, Internals.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw missing(name, e);
        }
    }

    static Object constant(Class<?> owner, String name) {
        return read(field(owner, name), null);
    }

    private static IllegalStateException moved(Class<?> owner, String name, Exception cause) {
        return missing(owner.getSimpleName() + "." + name, cause);
    }

    private static IllegalStateException missing(String part, Exception cause) {
        return new IllegalStateException(
                "Loopscope needs " + part + ", which GraalJS " + GraalVersion.installed()
                        + " lacks. See docs/upgrading.md.",
                cause);
    }
}
