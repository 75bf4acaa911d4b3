package dev.loopscope.js.costs;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.array.ScriptArray;
import com.oracle.truffle.js.runtime.builtins.JSArray;
import com.oracle.truffle.js.runtime.builtins.JSArrayIteratorObject;
import com.oracle.truffle.js.runtime.builtins.JSArrayObject;
import com.oracle.truffle.js.runtime.builtins.JSMapObject;
import com.oracle.truffle.js.runtime.builtins.JSTypedArrayObject;
import com.oracle.truffle.js.runtime.objects.IteratorRecord;
import com.oracle.truffle.js.runtime.objects.JSOrdinaryObject;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Heap;

/** Arrays, and the methods that typed arrays share with them. */
final class ArrayPrices {
    /** V8 keeps a longer array outside its young heap, where it cannot just move its start, and pays for fresh pages. */
    private static final int LARGE_IN_CHROMIUM = 24_000;

    private static final int LARGE_IN_NODE = 14_000;

    private static final int SHORT = 512;

    /** A call with more arguments is taken to spread them. */
    private static final int MOST_WRITTEN_OUT = 8;

    private ArrayPrices() {}

    static void addTo(PriceList list) {
        addChanges(list);
        addCopies(list);
        addVisits(list);
        list.add(PriceList.INLINED, """
                Array.: isArray
                Array.prototype.: at entries keys values
                TypedArray.prototype.: at entries keys values
                TypedArray.prototype.get : [Symbol.toStringTag] buffer byteLength byteOffset length""");
        list.add(Price.BY_SIZE.before(ArrayPrices::step), "Array Iterator.prototype.: next");
    }

    private static void push(Use use) {
        arguments(use);
        long size = Sizes.of(use.self);
        if (isLarge(use, size)) {
            use.charge(Cost.LARGE_ARRAY_GROWN);
        }
        use.meter.heap().store(size, use.arg(0));
    }

    private static void addChanges(PriceList list) {
        list.add(Price.flat(Cost.ELEMENT_PUSHED).before(ArrayPrices::push), "Array.prototype.: push");
        list.add(Price.flat(Cost.ELEMENT_PUSHED), "Array.prototype.: pop");
        list.add(Price.ALLOCATING.before(ArrayPrices::shift), "Array.prototype.: shift");
        list.add(Price.ALLOCATING.before(use -> move(use, Sizes.of(use.self))), "Array.prototype.: unshift");
        list.add(Price.ALLOCATING.before(ArrayPrices::splice), "Array.prototype.: splice");
        list.add(
                each(Cost.SLOT_REWRITTEN),
                "Array.prototype.: reverse toReversed\nTypedArray.prototype.: reverse toReversed");
        list.add(Price.ALLOCATING.before(use -> use.charge(Cost.SLOT_COPIED, range(use))), "Array.prototype.: fill");
        list.add(
                Price.ALLOCATING.before(use -> use.charge(Cost.SLOT_COPIED, copiedWithin(use))),
                "Array.prototype.: copyWithin");
        list.add(
                Price.CONVERTING.before(ArrayPrices::sort).after(ArrayPrices::sorted),
                "Array.prototype.: sort toSorted\nTypedArray.prototype.: sort toSorted");
    }

    private static void addCopies(PriceList list) {
        Price.Charge result = use -> copy(use, Cost.SLOT_COPIED, Sizes.of(use.result));
        list.add(Price.ALLOCATING.after(result), "Array.: of\nArray.prototype.: slice toSpliced with");
        list.add(Price.IN_RUNTIME.after(result), "Array.prototype.: concat");
        // V8 gives a longer one no memory until it is filled.
        list.add(
                Price.QUICK.after(use -> use.chargeInBulk(Cost.SLOT_COPIED, Math.min(Sizes.of(use.result), 1 << 25))),
                ": Array");
        list.add(Price.CONVERTING.before(ArrayPrices::from).after(ArrayPrices::keepResults), "Array.: from fromAsync");
        list.add(
                Price.CONVERTING
                        .before(use -> use.chargeToBuild(Cost.SLOT_COPIED, Sizes.of(use.self)))
                        .after(use -> use.charge(Cost.ELEMENT_FLATTENED, Sizes.of(use.result))),
                "Array.prototype.: flat");
        list.add(
                Price.ALLOCATING
                        .before(ArrayPrices::join)
                        .after(use -> use.chargeInBulk(Cost.CHARACTER_COPIED, Sizes.of(use.result))),
                "Array.prototype.: join toLocaleString\nTypedArray.prototype.: join toLocaleString");
        list.add(Price.QUICK, "Array.prototype.: toString");
    }

    private static void addVisits(PriceList list) {
        Price visiting = Price.BY_SIZE.before(use -> use.charge(Cost.ELEMENT_VISITED, Sizes.of(use.self)));
        list.add(visiting, """
                Array.prototype.: forEach reduce reduceRight
                TypedArray.prototype.: forEach reduce reduceRight""");
        list.add(
                visiting.after(ArrayPrices::gather), "Array.prototype.: filter map\nTypedArray.prototype.: filter map");
        list.add(
                Price.ALLOCATING.after(
                        use -> use.charge(Cost.ELEMENT_VISITED, Sizes.of(use.self) + Sizes.of(use.result))),
                "Array.prototype.: flatMap");
        list.add(Price.BY_SIZE.after(use -> use.charge(Cost.ELEMENT_TESTED, use.callbacks(Sizes.of(use.self)))), """
                Array.prototype.: every find findIndex findLast findLastIndex some
                TypedArray.prototype.: every find findIndex findLast findLastIndex some""");
    }

    private static void gather(Use use) {
        use.charge(Cost.ELEMENT_GATHERED, Sizes.of(use.result));
        keepResults(use);
    }

    /** What a callback made for a large result lives on. */
    private static void keepResults(Use use) {
        long size = Sizes.of(use.result);
        if (size >= Heap.LARGE && holdsReferences(use.result)) {
            use.meter.heap().keepSince(use.allocationsAtStart, size);
        }
    }

    /** A spread or {@code apply} can pass any number. */
    static void arguments(Use use) {
        if (use.count() > MOST_WRITTEN_OUT) {
            use.charge(Cost.ARGUMENT_PASSED, use.count());
        }
    }

    /** Each entry of a map becomes an array of its own. */
    static void spread(Use use, Object source, Cost each) {
        copy(use, source instanceof JSMapObject ? Cost.ALLOCATING_BUILTIN : each, Sizes.of(source));
    }

    /** What a pattern's rest takes from an array. The steps of any other iterator pay for themselves. */
    static void rest(Use use) {
        if (use.self instanceof IteratorRecord record && record.getIterator() instanceof JSArrayIteratorObject left) {
            use.charge(Cost.SLOT_ITERATED, Math.max(0, Sizes.of(left.getIteratedObject()) - left.getNextIndex()));
        }
    }

    /** A clone that then grows is copied again, into half as much room again. */
    static void extend(Use use, Object source) {
        spread(use, source, Cost.SLOT_REWRITTEN);
        copy(use, Cost.SLOT_COPIED, Sizes.of(source) * 3 / 2);
    }

    private static void copy(Use use, Cost each, long elements) {
        use.charge(each, elements);
        if (isLarge(use, elements)) {
            use.chargeInBulk(Cost.LARGE_SLOT, elements);
        }
    }

    private static Price each(Cost cost) {
        return Price.ALLOCATING.before(use -> use.charge(cost, Sizes.of(use.self)));
    }

    private static boolean isLarge(Use use, long elements) {
        return elements > (use.meter.chargesAsNode() ? LARGE_IN_NODE : LARGE_IN_CHROMIUM);
    }

    /** V8 turns a loop over values or keys into one that counts, which the loop's own turns pay for. */
    private static void step(Use use) {
        if (use.self instanceof JSArrayIteratorObject iterator
                && iterator.getIterationKind() == JSRuntime.ITERATION_KIND_KEY_PLUS_VALUE) {
            use.charge(Cost.SLOT_ITERATED);
        }
    }

    private static void move(Use use, long elements) {
        use.chargeInBulk(toMove(use, elements), elements);
        arguments(use);
    }

    private static void shift(Use use) {
        long size = Sizes.of(use.self);
        if (isLarge(use, size)) {
            use.chargeInBulk(toMove(use, size), size);
        } else {
            use.chargeInBulk(Cost.SLOT_MOVED, Math.min(size, SHORT));
        }
    }

    /**
     * The collector must hear of each reference that moves in an old array. One that these methods have grown from a
     * short one is taken to be young, since growing gives it new memory again and again.
     */
    private static Cost toMove(Use use, long elements) {
        long size = Sizes.of(use.self);
        if (size > SHORT / 2 && size <= SHORT) {
            use.realm.noteYoung(use.self);
        }
        boolean old = elements > SHORT && !use.realm.isYoung(use.self);
        return old && holdsReferences(use.self) ? Cost.REFERENCE_MOVED : Cost.SLOT_MOVED;
    }

    @TruffleBoundary
    private static boolean holdsReferences(Object value) {
        return value instanceof JSArrayObject array
                && JSArray.isJSFastArray(array)
                && array.getArrayType().hasElement(array, 0)
                && !JSRuntime.isNumber(array.getArrayType().getElement(array, 0));
    }

    /** Writing out a fraction takes as long as in JSON. */
    private static void join(Use use) {
        long size = Sizes.of(use.self);
        use.chargeToBuild(Cost.ELEMENT_JOINED, size);
        if (size > Sizes.SAMPLED && use.self instanceof JSArrayObject array) {
            use.charge(Cost.JSON_FRACTION, size * fractions(array) / Sizes.SAMPLED);
        }
    }

    @TruffleBoundary
    private static int fractions(JSArrayObject array) {
        return Sizes.inSample(array, element -> element instanceof Double number && number != Math.rint(number));
    }

    private static void splice(Use use) {
        long size = Sizes.of(use.self);
        long after = size - use.index(0, size, 0);
        long removed = use.count() < 2 ? after : Math.max(0, Math.min(after, Sizes.whole(use.arg(1))));
        use.charge(Cost.SLOT_COPIED, removed);
        move(use, removed == use.count() - 2 ? 0 : after - removed);
    }

    /** For a method whose second and third arguments are a start and an end. */
    static long range(Use use) {
        long size = Sizes.of(use.self);
        return Math.max(0, use.index(2, size, size) - use.index(1, size, 0));
    }

    /** The copy stops at the end of the array. */
    static long copiedWithin(Use use) {
        long size = Sizes.of(use.self);
        return Math.min(range(use), size - use.index(0, size, 0));
    }

    private static long comparisons(long size) {
        return size < 2 ? 0 : size * (2L * Sizes.log2(size + size / 2) - 1) / 2;
    }

    private static void sort(Use use) {
        if (!use.has(0)) {
            long size = Sizes.of(use.self);
            use.charge(
                    use.self instanceof JSTypedArrayObject ? Cost.TYPED_COMPARISON : Cost.DEFAULT_COMPARISON,
                    Math.min(comparisons(size), size * (1 + (long) Sizes.log2(runsOfText(use.self, size)))));
        }
    }

    /** TimSort only merges the runs that are in order already. Each element counts as one unless all are strings. */
    @TruffleBoundary
    private static long runsOfText(Object sorted, long size) {
        if (!(sorted instanceof JSArrayObject array) || !JSArray.isJSFastArray(array)) {
            return size;
        }
        ScriptArray elements = array.getArrayType();
        TruffleString last = Strings.EMPTY_STRING;
        long runs = 1;
        for (long at = 0; at < size; at++) {
            if (!elements.hasElement(array, at) || !(elements.getElement(array, at) instanceof TruffleString text)) {
                return size;
            }
            runs += Strings.compareTo(last, text) > 0 ? 1 : 0;
            last = text;
        }
        return runs;
    }

    /** TimSort compares less the more is in order already. */
    private static void sorted(Use use) {
        if (use.has(0)) {
            use.charge(Cost.SORT_COMPARISON, use.callbacks(comparisons(Sizes.of(use.self))));
        }
    }

    private static void from(Use use) {
        Object source = use.arg(0);
        if (!JSRuntime.isValidArrayLength(Sizes.of(source))) {
            // The call throws a RangeError.
            return;
        }
        boolean quick = !use.has(1) && !(source instanceof JSOrdinaryObject) && !(source instanceof JSMapObject);
        use.chargeToBuild(quick ? Cost.SLOT_COPIED : Cost.ALLOCATING_BUILTIN, Sizes.of(source));
        if (source instanceof JSOrdinaryObject) {
            // Each index is looked for, and is missing all the way up.
            use.charge(Cost.ALLOCATING_BUILTIN, Sizes.of(source));
        }
    }
}
