package dev.loopscope.js.internals;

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
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Makes realms by copying one that never runs, several times faster than GraalJS builds its thousand built-ins.
 *
 * <p>A copy must share nothing that script can change. So every class that the template leads to is named here, as
 * either copied or safe to share, and an unknown one stops the start-up rather than leak from run to run.
 *
 * <p>Copying needs {@code Unsafe}. Without it each realm is built, which is slower and gives the same results.
 */
public final class RealmTemplate<R extends JSRealm> {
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

    // A copy is made from flat lists, without a look at the originals, which is what makes it quick.
    private final IdentityHashMap<Object, Integer> indexes = new IdentityHashMap<>();
    private final List<Object> originals = new ArrayList<>();
    private final Steps references = new Steps();
    private final Steps primitiveBytes = new Steps();

    /** For each copied object its class, the length of a plain array, or another array to clone. Shared values follow. */
    private final Object[] recipes;

    private final int copiedCount;

    /** Triples of an object's index, an offset in it, and the value or its index. */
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

    /** Gives realms like those of {@code build}: copies of one of them if {@code copy}, and otherwise each built anew. */
    public static <R extends JSRealm> Supplier<R> of(Supplier<R> build, boolean copy) {
        return copy ? new RealmTemplate<>(build.get())::copy : build;
    }

    private RealmTemplate(R template) {
        indexOf(template);
        // Looking into an object finds more to look into.
        for (int index = 0; index < originals.size(); index++) {
            forEachReference(originals.get(index), (value, offset) -> {
                if (!isShared(value)) {
                    indexOf(requireCopyable(value));
                }
            });
        }
        copiedCount = originals.size();
        for (int index = 0; index < copiedCount; index++) {
            plan(index, originals.get(index));
        }
        recipes = originals.toArray();
        for (int index = 0; index < copiedCount; index++) {
            Object original = recipes[index];
            recipes[index] = original.getClass() == Object[].class
                    ? (Object) ((Object[]) original).length
                    : original.getClass().isArray() ? original : original.getClass();
        }
    }

    @SuppressWarnings("unchecked") // The first value is the copy of the template itself.
    private R copy() {
        Object[] values = recipes.clone();
        for (int i = 0; i < copiedCount; i++) {
            values[i] = allocate(values[i]);
        }
        int[] steps = references.ints;
        for (int i = 0; i < references.length; i += 3) {
            UnsafeAccess.put(values[steps[i]], steps[i + 1], values[steps[i + 2]]);
        }
        steps = primitiveBytes.ints;
        for (int i = 0; i < primitiveBytes.length; i += 3) {
            UnsafeAccess.putByte(values[steps[i]], steps[i + 1], (byte) steps[i + 2]);
        }
        return (R) values[0];
    }

    private static Object allocate(Object recipe) {
        if (recipe instanceof Class<?> type) {
            return UnsafeAccess.allocate(type);
        }
        if (recipe instanceof Integer length) {
            return new Object[length];
        }
        return recipe instanceof int[] ints ? ints.clone() : ((Object[]) recipe).clone();
    }

    private void plan(int index, Object original) {
        forEachReference(original, (value, offset) -> references.add(index, offset, indexOf(value)));
        for (Field field : fieldsOf(original)) {
            long offset = UnsafeAccess.offsetOf(field);
            for (long at = offset; field.getType().isPrimitive() && at < offset + sizeOf(field.getType()); at++) {
                if (UnsafeAccess.getByte(original, at) != 0) {
                    primitiveBytes.add(index, at, UnsafeAccess.getByte(original, at));
                }
            }
        }
    }

    private static void forEachReference(Object original, ObjLongConsumer<Object> action) {
        LongStream offsets = original instanceof Object[] array
                ? IntStream.range(0, array.length).mapToLong(UnsafeAccess::offsetOfElement)
                : fieldsOf(original).stream()
                        .filter(field -> !field.getType().isPrimitive())
                        .mapToLong(UnsafeAccess::offsetOf);
        offsets.forEach(offset -> {
            Object value = UnsafeAccess.get(original, offset);
            if (value != null) {
                action.accept(value, offset);
            }
        });
    }

    private static List<Field> fieldsOf(Object original) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> type = original.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    fields.add(field);
                }
            }
        }
        return fields;
    }

    private int indexOf(Object value) {
        return indexes.computeIfAbsent(value, unused -> {
            originals.add(value);
            return originals.size() - 1;
        });
    }

    private static Object requireCopyable(Object original) {
        boolean isArray = original instanceof Object[] || original instanceof int[];
        if (!isArray && COPIED.stream().noneMatch(type -> type.isInstance(original))) {
            throw new IllegalStateException("This GraalJS keeps a "
                    + original.getClass().getName() + " in each realm, which Loopscope cannot copy");
        }
        return original;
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
