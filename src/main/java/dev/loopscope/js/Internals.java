package dev.loopscope.js;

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
final class Internals {
    static final VarHandle CURRENT_REALM = handle(JSRealm.class, "currentRealm");
    static final VarHandle SHAPE = handle(DynamicObject.class, "shape");
    static final Field PROMISE_QUEUE = field(JSAgent.class, "promiseJobsQueue");
    static final Field NODE_FACTORY = field(JSContext.class, "nodeFactory");
    static final Field BUILTINS = field(JSContext.class, "builtinFunctionDataMap");
    static final Field NO_REJECTION_TRACKER = field(JSContext.class, "promiseRejectionTrackerNotUsedAssumption");
    static final Field PROTO_SETTER = field(JSContext.class, "protoSetterFunctionData");
    static final Field FRAME_SECTION = field(GraalJSException.JSStackTraceElement.class, "sourceSection");
    static final Field FRAME_RECEIVER_SECTION =
            field(GraalJSException.JSStackTraceElement.class, "targetSourceSection");
    static final Field HERITAGE = field(ClassDefinitionNode.class, "classHeritageNode");
    static final Field PROPERTY_READER = field(PropertyNode.class, "cache");
    static final Field PROPERTY_TESTER = field(InNode.class, "hasPropertyNode");
    static final Field CALL_STACKS = field(DefaultTruffleRuntime.class, "stackTraces");
    static final Field TRANSLATOR_SCOPE = field(JavaScriptTranslator.class.getSuperclass(), "environment");
    static final Field OUTER_SCOPE = field(Environment.class, "parent");
    static final Object CONTEXT_LOCAL =
            constant(type("com.oracle.truffle.api.impl.DefaultContextThreadLocal"), "SINGLETON");
    static final Field ENTERED_CONTEXTS = field(CONTEXT_LOCAL.getClass(), "threadLocal");
    static final Field NODE_CLASSES = field(NodeClass.class, "nodeClasses");
    static final Field ENGINE_IMPL = field(org.graalvm.polyglot.Engine.class, "receiver");
    static final Field INSTRUMENTATION =
            field(type("com.oracle.truffle.polyglot.PolyglotEngineImpl"), "instrumentationHandler");
    static final Field LOADED_ROOTS =
            field(type("com.oracle.truffle.api.instrumentation.InstrumentationHandler"), "loadedRoots");
    static final Field EXECUTED_ROOTS = field(LOADED_ROOTS.getDeclaringClass(), "executedRoots");
    static final Object REACTION_KEY = constant(PromiseReactionJobNode.class, "REACTION_KEY");
    static final Object ARGUMENT_KEY = constant(PromiseReactionJobNode.class, "ARGUMENT_KEY");
    static final Object RESOLVED_PROMISE_KEY = constant(CreateResolvingFunctionNode.class, "PROMISE_KEY");
    static final Object AWAIT_FRAME_KEY = constant(AbstractAwaitNode.class, "ASYNC_CONTEXT");

    private Internals() {}

    static Object read(Field field, @Nullable Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw moved(field.getDeclaringClass(), field.getName(), e);
        }
    }

    static boolean isSet(Field field, Object owner) {
        return read(field, owner) != null;
    }

    static MethodHandle constructor(Class<?> owner, Class<?>... parameters) {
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

    static void write(Field field, Object owner, Object value) {
        try {
            field.set(owner, value);
        } catch (IllegalAccessException e) {
            throw moved(field.getDeclaringClass(), field.getName(), e);
        }
    }

    static Field field(Class<?> owner, String name) {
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

    static Class<?> type(String name) {
        try {
            return Class.forName(name);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("Loopscope needs " + name + ", which this JVM or GraalJS lacks", e);
        }
    }

    static Object constant(Class<?> owner, String name) {
        return read(field(owner, name), null);
    }

    private static IllegalStateException moved(Class<?> owner, String name, Exception cause) {
        return new IllegalStateException(
                "This GraalJS has no usable " + owner.getSimpleName() + "." + name + "; Loopscope needs 25.0.x", cause);
    }
}
