package dev.loopscope.js;

import com.oracle.truffle.api.object.Shape;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.JSConsoleUtil;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSContextOptions;
import com.oracle.truffle.js.runtime.JSFrameUtil;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.Symbol;
import com.oracle.truffle.js.runtime.array.ScriptArray;
import com.oracle.truffle.js.runtime.builtins.JSFunction;
import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import com.oracle.truffle.js.runtime.builtins.JSObjectFactory;
import com.oracle.truffle.js.runtime.interop.DynamicScopeWrapper;
import com.oracle.truffle.js.runtime.interop.TopScopeObject;
import com.oracle.truffle.js.runtime.objects.Accessor;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSPrototypeData;
import com.oracle.truffle.js.runtime.objects.Nullish;
import com.oracle.truffle.js.runtime.util.PrintWriterWrapper;
import com.oracle.truffle.js.runtime.util.SimpleArrayList;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Makes realms by copying one that never runs, several times faster than GraalJS builds its thousand built-ins.
 *
 * <p>A copy must share nothing that script can change. So every class that the template leads to is named here, as
 * either copied or safe to share, and an unknown one stops the start-up rather than leak from run to run.
 */
final class RealmTemplate {
    private static final List<Class<?>> COPIED = List.of(
            JSRealm.class,
            JSDynamicObject.class,
            Accessor.class,
            JSObjectFactory.RealmData.class,
            TopScopeObject.class,
            DynamicScopeWrapper.class,
            SimpleArrayList.class);

    private static final List<Class<?>> SHARED = List.of(
            Nullish.class,
            Shape.class,
            JSFunctionData.class,
            JSPrototypeData.class,
            JSContext.class,
            JSContextOptions.class,
            TruffleString.class,
            Symbol.class,
            Number.class,
            Boolean.class,
            Enum.class,
            ScriptArray.class,
            java.nio.charset.Charset.class,
            com.oracle.truffle.api.TruffleLanguage.Env.class,
            // These belong to the engine's own console, print and Math.random, which script cannot reach.
            PrintWriterWrapper.class,
            JSConsoleUtil.class,
            SplittableRandom.class);

    private final IdentityHashMap<Object, Integer> indexes = new IdentityHashMap<>();
    private final List<Object> originals = new ArrayList<>();

    // What a copy needs after its objects are allocated, as flat lists, which is what makes it quick.
    private final Steps sharedFields = new Steps();
    private final Steps linkedFields = new Steps();
    private final Steps linkedElements = new Steps();
    private final Steps primitiveBytes = new Steps();
    private final List<Object> sharedValues = new ArrayList<>();

    /** Triples of an object's index, an offset or array index in it, and the value or its index. */
    private static final class Steps {
        int[] ints = new int[3];
        int length;

        void add(int owner, long place, int value) {
            ints = length == ints.length ? Arrays.copyOf(ints, 2 * length) : ints;
            ints[length++] = owner;
            ints[length++] = Math.toIntExact(place);
            ints[length++] = value;
        }
    }

    RealmTemplate(GraalRealm template) {
        indexOf(template);
        // Planning an object finds more to plan.
        for (int index = 0; index < originals.size(); index++) {
            plan(index, originals.get(index));
        }
    }

    GraalRealm copy() {
        Object[] copies = originals.toArray();
        for (int i = 0; i < copies.length; i++) {
            Object original = copies[i];
            copies[i] = original instanceof Object[] array
                    ? array.clone()
                    : original instanceof int[] ints ? ints.clone() : Memory.allocate(original.getClass());
        }
        int[] steps = sharedFields.ints;
        for (int i = 0; i < sharedFields.length; i += 3) {
            Memory.put(copies[steps[i]], steps[i + 1], sharedValues.get(steps[i + 2]));
        }
        steps = linkedFields.ints;
        for (int i = 0; i < linkedFields.length; i += 3) {
            Memory.put(copies[steps[i]], steps[i + 1], copies[steps[i + 2]]);
        }
        steps = linkedElements.ints;
        for (int i = 0; i < linkedElements.length; i += 3) {
            ((Object[]) copies[steps[i]])[steps[i + 1]] = copies[steps[i + 2]];
        }
        steps = primitiveBytes.ints;
        for (int i = 0; i < primitiveBytes.length; i += 3) {
            Memory.putByte(copies[steps[i]], steps[i + 1], (byte) steps[i + 2]);
        }
        return (GraalRealm) copies[0];
    }

    private void plan(int index, Object original) {
        if (original instanceof Object[] array) {
            for (int i = 0; i < array.length; i++) {
                if (array[i] != null && !isShared(array[i])) {
                    linkedElements.add(index, i, indexOf(array[i]));
                }
            }
        }
        for (Class<?> type = original.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    plan(index, original, field.getType(), Memory.offsetOf(field));
                }
            }
        }
    }

    private void plan(int index, Object original, Class<?> fieldType, long offset) {
        if (fieldType.isPrimitive()) {
            for (long at = offset; at < offset + sizeOf(fieldType); at++) {
                if (Memory.getByte(original, at) != 0) {
                    primitiveBytes.add(index, at, Memory.getByte(original, at));
                }
            }
            return;
        }
        Object value = Memory.get(original, offset);
        if (value != null && isShared(value)) {
            sharedFields.add(index, offset, sharedValues.size());
            sharedValues.add(value);
        } else if (value != null) {
            linkedFields.add(index, offset, indexOf(value));
        }
    }

    private int indexOf(Object original) {
        boolean isArray = original instanceof Object[] || original instanceof int[];
        if (!isArray && COPIED.stream().noneMatch(type -> type.isInstance(original))) {
            throw new IllegalStateException("This GraalJS keeps a "
                    + original.getClass().getName() + " in each realm, which Loopscope cannot copy");
        }
        return indexes.computeIfAbsent(original, unused -> {
            originals.add(original);
            return originals.size() - 1;
        });
    }

    private static boolean isShared(Object value) {
        return value == JSFrameUtil.NULL_MATERIALIZED_FRAME
                || value == JSFunction.CLASS_PROTOTYPE_PLACEHOLDER
                || (value instanceof Object[] array && array.length == 0)
                || SHARED.stream().anyMatch(type -> type.isInstance(value));
    }

    private static int sizeOf(Class<?> primitive) {
        if (primitive == long.class || primitive == double.class) {
            return 8;
        }
        return primitive == int.class || primitive == float.class
                ? 4
                : primitive == short.class || primitive == char.class ? 2 : 1;
    }
}
