package dev.loopscope.js.costs;

import dev.loopscope.js.meter.Cost;
import org.jspecify.annotations.Nullable;

/**
 * What a built-in costs: a flat price for each call, and charges by size before and after its work. Work that can be
 * large is charged before, wherever its size is known by then, so that a run stops without doing it.
 *
 * @param whyFree the reason, if it has none of the three
 */
record Price(
        @Nullable Cost flat,
        @Nullable Charge before,
        @Nullable Charge after,
        @Nullable String whyFree) {

    /** It is compiled with its caller, so it keeps to field reads and sums, or goes behind a boundary. */
    interface Charge {
        void make(Use use);
    }

    static final Price BY_SIZE = new Price(null, null, null, null);
    static final Price QUICK = flat(Cost.QUICK_BUILTIN);
    static final Price ALLOCATING = flat(Cost.ALLOCATING_BUILTIN);
    static final Price CONVERTING = flat(Cost.CONVERTING_BUILTIN);
    static final Price IN_RUNTIME = flat(Cost.RUNTIME_BUILTIN);

    static Price flat(Cost cost) {
        return new Price(cost, null, null, null);
    }

    static Price free(String why) {
        return new Price(null, null, null, why);
    }

    Price before(Charge charge) {
        return new Price(flat, charge, after, null);
    }

    Price after(Charge charge) {
        return new Price(flat, before, charge, null);
    }
}
