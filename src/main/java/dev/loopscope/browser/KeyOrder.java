package dev.loopscope.browser;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The order in which a storage area lists its keys. The standard leaves it open, and in Chromium it is that of the slots of a
 * hash table. So this is such a table, which probes, grows and shrinks as that one does.
 */
final class KeyOrder {
    private static final int SMALLEST = 8;

    /** A table shrinks once it has this many slots for each key. */
    private static final int SPARSE = 6;

    private record Slot(String key, int hash) {}

    /** Marks the slot of a key that was removed, which a probe goes past. */
    private static final Slot VACATED = new Slot("", -1);

    private @Nullable Slot[] slots = new Slot[SMALLEST];
    private int size;
    private int vacated;

    /** The slot that was last looked at, and how many keys lie before it. */
    private int cursor;

    private int beforeCursor;

    KeyOrder copy() {
        KeyOrder copy = new KeyOrder();
        copy.slots = slots.clone();
        copy.size = size;
        copy.vacated = vacated;
        return copy;
    }

    /** The index is in range. */
    String get(int index) {
        while (beforeCursor > index) {
            beforeCursor -= isKey(slots[--cursor]) ? 1 : 0;
        }
        while (beforeCursor < index || !isKey(slots[cursor])) {
            beforeCursor += isKey(slots[cursor++]) ? 1 : 0;
        }
        return Objects.requireNonNull(slots[cursor]).key;
    }

    /** It does not have that key. */
    void add(String key) {
        place(new Slot(key, KeyHash.of(key)));
        size++;
        if (2 * (size + vacated) >= slots.length) {
            rebuild(size * SPARSE < 2 * slots.length ? slots.length : 2 * slots.length);
        }
    }

    /** It has that key. */
    void remove(String key) {
        Slot wanted = new Slot(key, KeyHash.of(key));
        int at = wanted.hash & (slots.length - 1);
        for (int step = 1; !wanted.equals(slots[at]); step++) {
            at = (at + step) & (slots.length - 1);
        }
        slots[at] = VACATED;
        beforeCursor -= at < cursor ? 1 : 0;
        vacated++;
        if (--size * SPARSE < slots.length && slots.length > SMALLEST) {
            rebuild(slots.length / 2);
        }
    }

    private void place(Slot slot) {
        int at = slot.hash & (slots.length - 1);
        int reusable = -1;
        for (int step = 1; slots[at] != null; step++) {
            reusable = isKey(slots[at]) ? reusable : at;
            at = (at + step) & (slots.length - 1);
        }
        if (reusable >= 0) {
            at = reusable;
            vacated--;
        }
        slots[at] = slot;
        beforeCursor += at < cursor ? 1 : 0;
    }

    private void rebuild(int length) {
        @Nullable Slot[] old = slots;
        slots = new Slot[length];
        vacated = 0;
        cursor = 0;
        beforeCursor = 0;
        for (Slot slot : old) {
            if (slot != null && isKey(slot)) {
                place(slot);
            }
        }
    }

    private static boolean isKey(@Nullable Slot slot) {
        return slot != null && slot.hash >= 0;
    }
}
