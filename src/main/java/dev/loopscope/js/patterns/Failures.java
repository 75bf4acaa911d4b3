package dev.loopscope.js.patterns;

/** The states from which a match has failed, each with the steps that it took. A full table takes no more. */
final class Failures {
    private static final int MAX_SLOTS = 1 << 21;

    /** Pairs of a state, which is never 0, and its steps. */
    private long[] table = new long[2 * 256];

    private int size;

    static long mix(long state, long part) {
        long mixed = (state + part + 1) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ mixed >>> 29) * 0xBF58476D1CE4E5B9L;
        return mixed ^ mixed >>> 32;
    }

    /** -1 if it is not known to fail. */
    long stepsFrom(long state) {
        int slot = slotOf(state);
        return table[slot] == 0 ? -1 : table[slot + 1];
    }

    void add(long state, long steps) {
        if (size > table.length / 4) {
            if (table.length == 2 * MAX_SLOTS) {
                return;
            }
            grow();
        }
        put(state, steps);
        size++;
    }

    private void grow() {
        long[] old = table;
        table = new long[2 * old.length];
        for (int slot = 0; slot < old.length; slot += 2) {
            if (old[slot] != 0) {
                put(old[slot], old[slot + 1]);
            }
        }
    }

    private void put(long state, long steps) {
        int slot = slotOf(state);
        table[slot] = state;
        table[slot + 1] = steps;
    }

    private int slotOf(long state) {
        int slot = (int) state & (table.length - 2);
        while (table[slot] != 0 && table[slot] != state) {
            slot = (slot + 2) & (table.length - 2);
        }
        return slot;
    }
}
