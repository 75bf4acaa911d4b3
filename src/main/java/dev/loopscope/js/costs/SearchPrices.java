package dev.loopscope.js.costs;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.array.ScriptArray;
import com.oracle.truffle.js.runtime.builtins.JSArray;
import com.oracle.truffle.js.runtime.builtins.JSArrayObject;
import com.oracle.truffle.js.runtime.builtins.JSTypedArrayObject;
import dev.loopscope.js.internals.RawText;
import dev.loopscope.js.meter.Cost;

/** Searches for a value in an array, which cost by how far they go. */
final class SearchPrices {
    /** A string of this length that was joined from parts is reached through them. */
    private static final int SHORTEST_ROPE = 13;

    /** A search that does not say how far it went is made again, through one part in this many. */
    private static final int PARTS_OF_A_SEARCH = 8;

    private static final int WORTH_REPEATING = 512;

    private SearchPrices() {}

    static void addTo(PriceList list) {
        list.add(Price.QUICK.after(use -> search(use, searched(use))), """
                Array.prototype.: includes indexOf
                TypedArray.prototype.: includes indexOf""");
        list.add(
                Price.QUICK.after(use -> search(use, searchedBackward(use))),
                "Array.prototype.: lastIndexOf\nTypedArray.prototype.: lastIndexOf");
    }

    /** How far a search from the front went. {@code includes} does not say, so past the start it is taken to go halfway. */
    static long searched(Use use) {
        long size = Sizes.of(use.self);
        long from = use.index(1, size, 0);
        if (use.result instanceof Boolean found) {
            long early = found && size - from > WORTH_REPEATING
                    ? distanceTo(use.arg(0), use.self, from, (size - from) / PARTS_OF_A_SEARCH)
                    : -1;
            return early >= 0 ? early : (size - from) / (found ? 2 : 1);
        }
        return Math.max(0, (Sizes.whole(use.result) < 0 ? size : Sizes.whole(use.result)) - from);
    }

    /** Negative if the value is not among that many elements from that index on. */
    @TruffleBoundary
    private static long distanceTo(Object value, Object searched, long from, long most) {
        if (searched instanceof JSArrayObject array && JSArray.isJSFastArray(array)) {
            ScriptArray elements = array.getArrayType();
            for (long at = from; at < from + most; at++) {
                if (elements.hasElement(array, at) && JSRuntime.identical(elements.getElement(array, at), value)) {
                    return at - from;
                }
            }
        }
        return -1;
    }

    static long searchedBackward(Use use) {
        long size = Sizes.of(use.self);
        return Math.max(0, use.index(1, size, size) - Math.max(0, Sizes.whole(use.result)));
    }

    private static void search(Use use, long passed) {
        if (use.arg(0) instanceof TruffleString wanted && use.self instanceof JSArrayObject array) {
            use.charge(Cost.TEXT_ELEMENT_PASSED, passed);
            int length = Strings.length(wanted);
            long compared = passed <= Sizes.SAMPLED ? 0 : passed * sameLength(array, length) / Sizes.SAMPLED;
            use.chargeInBulk(isJoined(wanted) ? Cost.JOINED_TEXT_COMPARED : Cost.TEXT_ELEMENT_COMPARED, compared);
        } else {
            use.charge(use.self instanceof JSTypedArrayObject ? Cost.SLOT_REWRITTEN : Cost.SLOT_COMPARED, passed);
        }
    }

    /** A flattened rope leaves no trace here, so any counts that is long enough and is no part of another string. */
    @TruffleBoundary
    private static boolean isJoined(TruffleString text) {
        return Strings.length(text) >= SHORTEST_ROPE && RawText.offset(text) == 0;
    }

    /** Only strings of the same length are compared by their characters. */
    @TruffleBoundary
    private static int sameLength(JSArrayObject array, int length) {
        return Sizes.inSample(
                array, element -> element instanceof TruffleString text && Strings.length(text) == length);
    }
}
