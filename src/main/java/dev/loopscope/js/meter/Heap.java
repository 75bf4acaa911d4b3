package dev.loopscope.js.meter;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.builtins.JSAbstractArray;
import com.oracle.truffle.js.runtime.builtins.JSArrayObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import dev.loopscope.js.internals.RawText;
import org.jspecify.annotations.Nullable;

/**
 * Charges for what V8's heap adds to an operation: collecting objects, and copying and comparing long strings.
 *
 * <p>A young object that dies costs nothing to collect, and one that lives is copied twice. A large collection takes
 * long enough to fill that collections happen meanwhile. So what was made just before a store into one is taken to live.
 */
public final class Heap {
    /** In entries. A smaller collection that is built again and again mostly dies before it is collected. */
    public static final int LARGE = 10_000;

    /** In characters. The joins that made a shorter string have paid for reading it. */
    public static final int LONG_TEXT = 256;

    /** A string that has grown this long is a large collection of its parts. */
    private static final int LARGE_TEXT = 5 * LARGE;

    /** A longer string is kept outside the young heap, on fresh pages. */
    private static final int LONGEST_YOUNG = 128 << 10;

    /** A stored value is taken to hold no more new objects than this. Any others were temporary. */
    private static final int MOST_IN_A_VALUE = 4;

    private final Meter meter;
    private long allocationsAtStore;
    private @Nullable TruffleString lastRope;
    private @Nullable TruffleString compared;

    Heap(Meter meter) {
        this.meter = meter;
    }

    /** That value goes into a collection of that size. */
    public void store(long size, Object value) {
        if (size >= LARGE && (value instanceof JSObject || value instanceof TruffleString)) {
            long elements = value instanceof JSArrayObject array ? JSAbstractArray.arrayGetLength(array) : 0;
            keepSince(allocationsAtStore, 1 + elements / MOST_IN_A_VALUE);
        }
    }

    /** How many objects and strings script has made so far. */
    public long allocations() {
        return meter.allocations;
    }

    /** That many values went into a large collection since there had been that many {@link #allocations}. */
    public void keepSince(long allocations, long values) {
        meter.chargeIn(null, Cost.SURVIVOR, Math.min(meter.allocations - allocations, values * MOST_IN_A_VALUE), 0);
        allocationsAtStore = meter.allocations;
    }

    /** Call it before reading a string. One that was joined from parts is copied first. */
    public void flatten(TruffleString text) {
        if (Strings.length(text) >= LONG_TEXT) {
            flattenIfRope(text);
        }
    }

    /** A {@code +} has made that string. */
    void joined(TruffleString text) {
        if (Strings.length(text) >= LONG_TEXT) {
            joinedLong(text);
        }
    }

    void willCompare(TruffleString left) {
        compared = left;
    }

    /** Strings of different lengths are unequal at a glance. */
    @TruffleBoundary
    @SuppressWarnings("ReferenceEquality")
    void compareWith(TruffleString right, boolean forOrder) {
        TruffleString left = compared;
        compared = null;
        if (left != null && left != right && (forOrder || Strings.length(left) == Strings.length(right))) {
            flattenIfRope(left);
            flattenIfRope(right);
            int same = RawText.commonStart(left, right);
            meter.chargeIn(forOrder ? "<" : "===", Cost.CHARACTER_COMPARED, same, same / LONG_TEXT);
        }
    }

    void release() {
        lastRope = null;
        compared = null;
    }

    @TruffleBoundary
    @SuppressWarnings("ReferenceEquality")
    private void flattenIfRope(TruffleString text) {
        if (RawText.isRope(text)) {
            lastRope = text == lastRope ? null : lastRope;
            chargeCopy(text);
        }
    }

    /** Reading one character is too quick to have a meter, so the copy that it caused is found at the next join. */
    @TruffleBoundary
    private void joinedLong(TruffleString text) {
        if (lastRope != null && !RawText.isRope(lastRope)) {
            chargeCopy(lastRope);
        } else if (Strings.length(text) >= LARGE_TEXT) {
            meter.charge(Cost.TEXT_SURVIVOR);
        }
        lastRope = RawText.isRope(text) ? text : null;
    }

    private void chargeCopy(TruffleString text) {
        int length = Strings.length(text);
        meter.chargeIn("+=", Cost.CHARACTER_COPIED, length > LONGEST_YOUNG ? 8L * length : length, length / LONG_TEXT);
    }
}
