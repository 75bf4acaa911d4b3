package dev.loopscope.js.costs;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.builtins.JSArrayObject;
import com.oracle.truffle.js.runtime.builtins.JSForInIteratorObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSOrdinaryObject;
import dev.loopscope.js.internals.Dictionaries;
import dev.loopscope.js.internals.RawText;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Heap;
import dev.loopscope.js.meter.Meter;
import java.util.List;
import java.util.function.LongBinaryOperator;

/**
 * Objects, proxies and collections.
 *
 * <p>V8 stores a small object by its shape, one with dense whole-number keys as an array, and any other in a hash table.
 * Copying a property takes a hundred times as long in the last as in the first two.
 */
final class ObjectPrices {
    /** Up to here an object keeps a shape however it was built. */
    private static final int SMALL = 16;

    private static final int MOST_PARSED_INTO_A_SHAPE = 128;
    private static final int MOST_IN_A_SHAPE = 1020;

    /** A table of more keys than this misses the processor's cache as it grows. */
    private static final int MOST_IN_THE_CACHE = 4096;

    /** Whole-number keys that are further apart than this, on average, go into a hash table. */
    private static final int WIDEST_GAP = 16;

    /** The hash of a longer string is its length. */
    private static final int LONGEST_HASHED = 16_383;

    private ObjectPrices() {}

    static void addTo(PriceList list) {
        addListings(list);
        addSingleProperties(list);
        addCollections(list);
    }

    private static void addListings(PriceList list) {
        list.add(Price.QUICK.after(ObjectPrices::keys), "Object.: getOwnPropertyNames getOwnPropertySymbols keys");
        list.add(Price.IN_RUNTIME.after(ObjectPrices::keys), "Reflect.: ownKeys");
        list.add(Price.ALLOCATING.after(use -> values(use, Cost.PROPERTY_CLONED)), "Object.: values");
        list.add(
                Price.QUICK.after(
                        use -> values(use, Sizes.of(use.result) <= SMALL ? Cost.SLOT_ITERATED : Cost.ENTRY_LISTED)),
                "Object.: entries");
        list.add(Price.QUICK.before(ObjectPrices::assign), "Object.: assign");
        list.add(Price.CONVERTING.after(ObjectPrices::fromEntries), "Object.: fromEntries");
        list.add(
                Price.IN_RUNTIME.before(use -> use.charge(Cost.RUNTIME_BUILTIN, Sizes.properties(use.arg(0)))),
                "Object.: getOwnPropertyDescriptors");
        list.add(
                Price.ALLOCATING.before(use -> use.charge(Cost.RUNTIME_BUILTIN, Sizes.properties(use.arg(1)))),
                "Object.: create defineProperties");
        list.add(
                Price.CONVERTING.before(use -> use.charge(Cost.PROPERTY_CLONED, Sizes.properties(use.arg(0)))),
                "Object.: freeze seal");
        // An object that can be extended is known to be neither.
        list.add(
                Price.CONVERTING.after(use -> use.charge(
                        Cost.PROPERTY_CLONED, Boolean.TRUE.equals(use.result) ? Sizes.properties(use.arg(0)) : 0)),
                "Object.: isFrozen isSealed");
        list.add(
                Price.IN_RUNTIME.before(use -> use.charge(Cost.ALLOCATING_BUILTIN, Sizes.of(use.arg(0)))),
                "Object.: groupBy\nMap.: groupBy");
        list.add(
                Price.BY_SIZE.before(ObjectPrices::noteListed).after(ObjectPrices::nextKey),
                "%ForInIteratorPrototype%.: next");
    }

    private static void addSingleProperties(PriceList list) {
        list.add(Price.QUICK, """
                Object.: getPrototypeOf hasOwn isExtensible
                Object.prototype.: hasOwnProperty isPrototypeOf toLocaleString toString
                Reflect.: get getPrototypeOf has isExtensible
                [[Enumerate]].prototype.: next""");
        list.add(Price.ALLOCATING, "Object.: getOwnPropertyDescriptor\nReflect.: getOwnPropertyDescriptor");
        list.add(Price.CONVERTING, """
                Object.: preventExtensions
                Object.prototype.: __lookupGetter__ __lookupSetter__ propertyIsEnumerable
                Reflect.: preventExtensions set""");
        list.add(Price.CONVERTING.before(use -> Dictionaries.prepareToDelete(use.arg(0))), "Reflect.: deleteProperty");
        list.add(Price.IN_RUNTIME, """
                Object.: defineProperty setPrototypeOf
                Object.prototype.: __defineGetter__ __defineSetter__
                Reflect.: defineProperty setPrototypeOf""");
        list.add(PriceList.INLINED, ": Object\nObject.: is\nObject.prototype.: valueOf");
        list.add(Price.ALLOCATING.before(TrapMeter::install), ": Proxy\nProxy.: revocable");
    }

    private static void addCollections(PriceList list) {
        // A constructor fills its collection by calling set or add.
        list.add(Price.ALLOCATING, ": Map Set WeakMap WeakSet\nMap.prototype.: clear\nSet.prototype.: clear");
        list.add(Price.QUICK.before(ObjectPrices::lookUp), "Map.prototype.: get has\nSet.prototype.: has");
        list.add(
                Price.ALLOCATING
                        .before(ObjectPrices::lookUp)
                        .after(use -> use.realm.evictions().deleted(use)),
                "Map.prototype.: delete\nSet.prototype.: delete");
        list.add(Price.QUICK.before(ObjectPrices::lookUp).after(ObjectPrices::inserted), """
                Map.prototype.: getOrInsert getOrInsertComputed set
                Set.prototype.: add""");
        list.add(Price.QUICK, "WeakMap.prototype.: get has\nWeakSet.prototype.: has\nWeakRef.prototype.: deref");
        list.add(Price.CONVERTING, """
                : FinalizationRegistry WeakRef
                FinalizationRegistry.prototype.: cleanupSome register unregister
                WeakMap.prototype.: delete getOrInsert getOrInsertComputed set
                WeakSet.prototype.: add delete""");
        list.add(
                Price.QUICK.before(use -> use.charge(Cost.SLOT_ITERATED, Sizes.of(use.self))),
                "Map.prototype.: forEach\nSet.prototype.: forEach");
        list.add(ofTwoSets(Long::sum), ": symmetricDifference union");
        list.add(ofTwoSets((own, other) -> own + Math.min(own, other)), ": difference");
        list.add(ofTwoSets(Math::min), ": intersection isDisjointFrom isSubsetOf isSupersetOf");
        list.add(
                Price.QUICK.before(use -> use.realm.evictions().iterated(use)),
                "Map.prototype.: entries keys values\nSet.prototype.: entries values");
        list.add(Price.flat(Cost.ITERATOR_STEP), "Set Iterator.prototype.: next");
        list.add(Price.flat(Cost.SLOT_ITERATED), "Map Iterator.prototype.: next");
        list.add(PriceList.INLINED, "Map.prototype.get : size\nSet.prototype.get : size");
    }

    /** @param visited how many entries it goes through, given the two sizes */
    private static Price ofTwoSets(LongBinaryOperator visited) {
        return Price.CONVERTING.before(
                use -> use.charge(Cost.QUICK_BUILTIN, visited.applyAsLong(Sizes.of(use.self), Sizes.of(use.arg(0)))));
    }

    /** @param cloned it is the first thing in a literal, so a small source lends its shape */
    static void copy(Use use, Object source, boolean cloned) {
        if (source instanceof JSArrayObject || source instanceof TruffleString) {
            use.charge(Cost.PROPERTY_ADDED, Sizes.of(source));
            return;
        }
        int count = Sizes.properties(source);
        use.charge(
                count <= SMALL ? (cloned ? Cost.PROPERTY_CLONED : Cost.PROPERTY_ADDED) : toCopy(source, count), count);
    }

    @TruffleBoundary
    private static Cost toCopy(Object source, int count) {
        long last = lastIndex(source);
        if (last >= 0) {
            return last <= (long) WIDEST_GAP * count + MOST_IN_A_SHAPE ? Cost.SLOT_REWRITTEN : Cost.PROPERTY_HASHED;
        }
        if (count <= MOST_PARSED_INTO_A_SHAPE) {
            return Cost.PROPERTY_ADDED;
        }
        return count <= MOST_IN_A_SHAPE ? Cost.PROPERTY_SEARCHED : Cost.PROPERTY_HASHED;
    }

    /** About the largest whole-number key of an object that has mostly such keys; negative for any other. */
    @TruffleBoundary
    private static long lastIndex(Object source) {
        if (!(source instanceof JSOrdinaryObject object)) {
            return -1;
        }
        // Such keys come first, in order.
        List<Object> keys = JSObject.ownPropertyKeys(object);
        return !keys.isEmpty() && keys.get(keys.size() * 3 / 4) instanceof TruffleString key
                ? JSRuntime.propertyKeyToArrayIndex(key)
                : -1;
    }

    private static void assign(Use use) {
        for (int i = 1; i < use.count(); i++) {
            // An empty target takes over the shape of a large source.
            int count = i == 1 && Sizes.properties(use.arg(0)) == 0 ? Sizes.properties(use.arg(1)) : 0;
            if (count > MOST_PARSED_INTO_A_SHAPE && count <= MOST_IN_A_SHAPE && lastIndex(use.arg(1)) < 0) {
                use.charge(Cost.PROPERTY_CLONED, 2L * count);
            } else {
                copy(use, use.arg(i), false);
            }
        }
    }

    private static void fromEntries(Use use) {
        int count = Sizes.properties(use.result);
        use.charge(count <= SMALL ? Cost.CONVERTING_BUILTIN : Cost.PROPERTY_SEARCHED, count);
        if (count > MOST_PARSED_INTO_A_SHAPE && count <= MOST_IN_A_SHAPE) {
            use.realm.noteShaped(use.result);
        }
    }

    /** Returns true if they were in a hash table, from which they must be sorted into the order of their making. */
    private static boolean keys(Use use) {
        long count = Sizes.of(use.result);
        if (count <= MOST_PARSED_INTO_A_SHAPE || (count <= MOST_IN_A_SHAPE && use.realm.isShaped(use.arg(0)))) {
            use.charge(Cost.PROPERTY_CLONED, count);
            return false;
        }
        boolean hashed = use.arg(0) instanceof JSOrdinaryObject object && lastIndex(object) < 0;
        use.charge(hashed ? Cost.KEY_SORTED : Cost.QUICK_BUILTIN, hashed ? count * sortingFactor(count) : count);
        return hashed;
    }

    /** It rises by two for each doubling past a few hundred keys. */
    private static int sortingFactor(long keys) {
        return Math.max(1, Sizes.log2(keys * keys) - 16);
    }

    private static void values(Use use, Cost each) {
        use.charge(each, Sizes.of(use.result));
        if (keys(use)) {
            use.charge(Cost.RUNTIME_BUILTIN, Sizes.of(use.result));
        }
    }

    /** Which object of the chain has had its keys listed; negative for none. */
    private static void noteListed(Use use) {
        use.noted = use.self instanceof JSForInIteratorObject keys && keys.objectWasVisited ? keys.protoDepth : -1;
    }

    /** V8 lists all keys before the first turn, so a loop that ends there pays for them too. */
    private static void nextKey(Use use) {
        if (use.self instanceof JSForInIteratorObject keys && keys.remainingKeysSize > MOST_PARSED_INTO_A_SHAPE) {
            long count = keys.remainingKeysSize;
            use.charge(Cost.KEY_SORTED, 2 + (use.noted != keys.protoDepth ? count * sortingFactor(count) : 0));
        }
    }

    private static void lookUp(Use use) {
        use.noted = Sizes.of(use.self);
        if (use.arg(0) instanceof TruffleString key) {
            use.charge(Cost.TEXT_LOOKUP);
            if (Strings.length(key) >= Heap.LONG_TEXT) {
                hashIfNew(use, key);
            }
        }
        int misses = Sizes.doublingsPastCache(use.noted);
        if (misses > 0) {
            // A string is one more thing to fetch.
            use.chargeInBulk(Cost.CACHE_MISS, misses * (use.arg(0) instanceof TruffleString ? 7L : 4L));
        }
    }

    private static void inserted(Use use) {
        if (Sizes.of(use.self) > use.noted) {
            use.charge(Cost.TABLE_INSERTION);
            use.meter.heap().store(use.noted, use.arg(use.has(1) ? 1 : 0));
        }
    }

    /** A string keeps its hash, so only one that has just been joined is sure to need it worked out. */
    @TruffleBoundary
    private static void hashIfNew(Use use, TruffleString key) {
        if (RawText.isRope(key)) {
            use.meter.heap().flatten(key);
            use.charge(Cost.CHARACTER_HASHED, Strings.length(key) <= LONGEST_HASHED ? Strings.length(key) : 0);
        }
    }

    /** An assignment has given a new key to an object that had that many. */
    static void keyAdded(Meter meter, Object key, int count) {
        boolean isIndex = JSRuntime.isNumber(key);
        if (isIndex ? Sizes.whole(key) > (long) WIDEST_GAP * count + MOST_IN_A_SHAPE : count > MOST_IN_THE_CACHE) {
            meter.charge(isIndex ? Cost.SPARSE_INDEX_ADDED : Cost.TABLE_KEY_ADDED);
        } else {
            meter.charge(isIndex ? Cost.ELEMENT_PUSHED : Cost.KEY_ADDED);
        }
    }
}
