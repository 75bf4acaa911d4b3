package dev.loopscope.js.internals;

import com.oracle.truffle.api.strings.AbstractTruffleString;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.Strings;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How GraalJS stores a string. Like V8, it joins long ones into a rope, which it flattens when it is first read. */
public final class RawText {
    private RawText() {}

    public static boolean isRope(TruffleString text) {
        return Internals.ROPE.isInstance(dataOf(text));
    }

    /** Null unless it is flat, and stored as bytes. */
    public static byte @Nullable [] bytes(TruffleString text) {
        return dataOf(text) instanceof byte[] bytes ? bytes : null;
    }

    /** Where it starts in its bytes. */
    public static int offset(TruffleString text) {
        return (int) Internals.TEXT_OFFSET.get((AbstractTruffleString) text);
    }

    /** It has two bytes for each character. */
    public static boolean isWide(TruffleString text) {
        return (byte) Internals.TEXT_STRIDE.get((AbstractTruffleString) text) != 0;
    }

    /** Up to that many characters. A rope stays one, so looking does not change what the script is charged. */
    public static String start(TruffleString text, int most) {
        StringBuilder start = new StringBuilder();
        Deque<TruffleString> later = new ArrayDeque<>(List.of(text));
        while (start.length() < most && !later.isEmpty()) {
            TruffleString piece = later.pop();
            if (isRope(piece)) {
                later.push((TruffleString) Internals.ROPE_RIGHT.get(dataOf(piece)));
                later.push((TruffleString) Internals.ROPE_LEFT.get(dataOf(piece)));
            } else {
                int length = Math.min(Strings.length(piece), most - start.length());
                start.append(Strings.lazySubstring(piece, 0, length).toJavaStringUncached());
            }
        }
        return start.toString();
    }

    private static Object dataOf(TruffleString text) {
        return Internals.TEXT_DATA.get((AbstractTruffleString) text);
    }

    /** How many characters two strings share at their start. It flattens both. */
    public static int commonStart(TruffleString one, TruffleString other) {
        int low = 0;
        int high = Math.min(Strings.length(one), Strings.length(other));
        // Halving compares each character about twice, in blocks, which is far quicker than a loop over them.
        while (low < high) {
            int half = (high - low + 1) / 2;
            if (Strings.regionEquals(one, low, other, low, half)) {
                low += half;
            } else {
                high = low + half - 1;
            }
        }
        return low;
    }
}
