package dev.loopscope.js;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Values that follow code through {@code then} and {@code await}: a task's priority, a timer's nesting, a store. */
public final class Flow {
    public static final Flow EMPTY = new Flow(new Object[0]);

    /** Names one value, and gives its type. */
    public record Key<T>(Class<T> type, Object identity) {
        public Key(Class<T> type) {
            this(type, new Object());
        }
    }

    private final Object[] keysAndValues;

    private Flow(Object[] keysAndValues) {
        this.keysAndValues = keysAndValues;
    }

    public <T> @Nullable T get(Key<T> key) {
        int index = indexOf(key);
        return index == keysAndValues.length ? null : key.type().cast(keysAndValues[index + 1]);
    }

    /** A null value removes the key. */
    public <T> Flow with(Key<T> key, @Nullable T value) {
        int index = indexOf(key);
        if (value == null) {
            return index == keysAndValues.length ? this : without(index);
        }
        Object[] copy = Arrays.copyOf(keysAndValues, Math.max(keysAndValues.length, index + 2));
        copy[index] = key.identity();
        copy[index + 1] = value;
        return new Flow(copy);
    }

    private Flow without(int index) {
        Object[] copy = Arrays.copyOf(keysAndValues, keysAndValues.length - 2);
        System.arraycopy(keysAndValues, index + 2, copy, index, copy.length - index);
        return new Flow(copy);
    }

    private int indexOf(Key<?> key) {
        int index = 0;
        while (index < keysAndValues.length && keysAndValues[index] != key.identity()) {
            index += 2;
        }
        return index;
    }
}
