package dev.loopscope.js.internals;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** Makes and fills objects without their constructors, as Truffle itself does. Handles, since javac objects to the name. */
public final class UnsafeAccess {
    private static final Class<?> UNSAFE = Internals.type("sun.misc.Unsafe");
    private static final MethodHandle ALLOCATE = unsafe("allocateInstance", Object.class, Class.class);
    private static final MethodHandle OFFSET = unsafe("objectFieldOffset", long.class, Field.class);
    private static final MethodHandle STATIC_BASE = unsafe("staticFieldBase", Object.class, Field.class);
    private static final MethodHandle STATIC_OFFSET = unsafe("staticFieldOffset", long.class, Field.class);
    private static final MethodHandle GET = unsafe("getObject", Object.class, Object.class, long.class);
    private static final MethodHandle PUT = unsafe("putObject", void.class, Object.class, long.class, Object.class);
    private static final MethodHandle GET_BYTE = unsafe("getByte", byte.class, Object.class, long.class);
    private static final MethodHandle PUT_BYTE = unsafe("putByte", void.class, Object.class, long.class, byte.class);

    private static final int FIRST_ELEMENT = (int) Internals.constant(UNSAFE, "ARRAY_OBJECT_BASE_OFFSET");
    private static final int ELEMENT_BYTES = (int) Internals.constant(UNSAFE, "ARRAY_OBJECT_INDEX_SCALE");

    private UnsafeAccess() {}

    static Object allocate(Class<?> type) {
        try {
            return (Object) ALLOCATE.invokeExact(type);
        } catch (Throwable e) {
            throw rethrown(e);
        }
    }

    public static long offsetOf(Field field) {
        try {
            return (long) OFFSET.invokeExact(field);
        } catch (Throwable e) {
            throw rethrown(e);
        }
    }

    static long offsetOfElement(int index) {
        return FIRST_ELEMENT + (long) index * ELEMENT_BYTES;
    }

    static void put(Object owner, long offset, Object value) {
        try {
            PUT.invokeExact(owner, offset, value);
        } catch (Throwable e) {
            throw rethrown(e);
        }
    }

    /** Code that is compiled already may keep the old value of a final field. */
    static void putStatic(Field field, Object value) {
        try {
            put((Object) STATIC_BASE.invokeExact(field), (long) STATIC_OFFSET.invokeExact(field), value);
        } catch (Throwable e) {
            throw rethrown(e);
        }
    }

    public static @Nullable Object get(Object owner, long offset) {
        try {
            return (Object) GET.invokeExact(owner, offset);
        } catch (Throwable e) {
            throw rethrown(e);
        }
    }

    static void putByte(Object owner, long offset, byte value) {
        try {
            PUT_BYTE.invokeExact(owner, offset, value);
        } catch (Throwable e) {
            throw rethrown(e);
        }
    }

    static byte getByte(Object owner, long offset) {
        try {
            return (byte) GET_BYTE.invokeExact(owner, offset);
        } catch (Throwable e) {
            throw rethrown(e);
        }
    }

    private static RuntimeException rethrown(Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        return new IllegalStateException(failure);
    }

    private static MethodHandle unsafe(String name, Class<?> result, Class<?>... parameters) {
        try {
            return MethodHandles.lookup()
                    .findVirtual(UNSAFE, name, MethodType.methodType(result, parameters))
                    .bindTo(Internals.constant(UNSAFE, "theUnsafe"));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("This JVM has no Unsafe." + name + "", e);
        }
    }
}
