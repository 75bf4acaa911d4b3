package dev.loopscope.js.internals;

import com.oracle.truffle.api.impl.DefaultTruffleRuntime;
import com.oracle.truffle.api.nodes.NodeClass;
import com.oracle.truffle.api.object.DynamicObject;
import com.oracle.truffle.js.nodes.access.PropertyNode;
import com.oracle.truffle.js.nodes.binary.InNode;
import com.oracle.truffle.js.nodes.control.AbstractAwaitNode;
import com.oracle.truffle.js.nodes.function.ClassDefinitionNode;
import com.oracle.truffle.js.nodes.promise.CreateResolvingFunctionNode;
import com.oracle.truffle.js.nodes.promise.PromiseReactionJobNode;
import com.oracle.truffle.js.parser.JavaScriptTranslator;
import com.oracle.truffle.js.parser.env.Environment;
import com.oracle.truffle.js.runtime.GraalJSException;
import com.oracle.truffle.js.runtime.JSAgent;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSRealm;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** Every private part of GraalJS that Loopscope reaches. An upgrade that moves one fails here, by name, at start-up. */
public final class Internals {
    public static final VarHandle CURRENT_REALM = handle(JSRealm.class, "currentRealm");
    public static final VarHandle SHAPE = handle(DynamicObject.class, "shape");
    public static final Field PROMISE_QUEUE = field(JSAgent.class, "promiseJobsQueue");
    public static final Field NODE_FACTORY = field(JSContext.class, "nodeFactory");
    public static final Field BUILTINS = field(JSContext.class, "builtinFunctionDataMap");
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

    private Internals() {}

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

    public static MethodHandle constructor(Class<?> owner, Class<?>... parameters) {
        try {
            return MethodHandles.privateLookupIn(owner, MethodHandles.lookup())
                    .unreflectConstructor(owner.getDeclaredConstructor(parameters));
        } catch (ReflectiveOperationException e) {
            throw moved(owner, "<init>", e);
        }
    }

    public static MethodHandle method(Class<?> owner, String name, Class<?>... parameters) {
        try {
            return MethodHandles.privateLookupIn(owner, MethodHandles.lookup())
                    .unreflect(owner.getDeclaredMethod(name, parameters));
        } catch (ReflectiveOperationException e) {
            throw moved(owner, name, e);
        }
    }

    public static void write(Field field, Object owner, Object value) {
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

    private static VarHandle handle(Class<?> owner, String name) {
        try {
            return MethodHandles.privateLookupIn(owner, MethodHandles.lookup()).unreflectVarHandle(field(owner, name));
        } catch (IllegalAccessException e) {
            throw moved(owner, name, e);
        }
    }

    public static Class<?> type(String name) {
        try {
            return Class.forName(name);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("Loopscope needs " + name + ", which this JVM or GraalJS lacks", e);
        }
    }

    public static Object constant(Class<?> owner, String name) {
        return read(field(owner, name), null);
    }

    private static IllegalStateException moved(Class<?> owner, String name, Exception cause) {
        return new IllegalStateException(
                "This GraalJS has no usable " + owner.getSimpleName() + "." + name + "; Loopscope needs 25.0.x", cause);
    }
}
