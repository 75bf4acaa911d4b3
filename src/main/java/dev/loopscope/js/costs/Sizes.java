package dev.loopscope.js.costs;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.array.ScriptArray;
import com.oracle.truffle.js.runtime.builtins.JSAbstractArray;
import com.oracle.truffle.js.runtime.builtins.JSArgumentsObject;
import com.oracle.truffle.js.runtime.builtins.JSArray;
import com.oracle.truffle.js.runtime.builtins.JSArrayBufferObject;
import com.oracle.truffle.js.runtime.builtins.JSArrayObject;
import com.oracle.truffle.js.runtime.builtins.JSMapObject;
import com.oracle.truffle.js.runtime.builtins.JSSetObject;
import com.oracle.truffle.js.runtime.builtins.JSTypedArrayObject;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSNonProxyObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import dev.loopscope.js.internals.Dictionaries;
import java.util.function.Predicate;

/** How large values are. It reads only stored data. */
final class Sizes {
    /** A table with no more entries stays in the processor's cache. */
    private static final int CACHED_ENTRIES = 4096;

    static final int SAMPLED = 8;

    private Sizes() {}

    /** Its characters, elements or entries; 0 if it has none, or only a getter or a trap could tell. */
    static long of(Object value) {
        if (value instanceof TruffleString text) {
            return Strings.length(text);
        } else if (value instanceof JSArrayObject array) {
            return JSAbstractArray.arrayGetLength(array);
        } else if (value instanceof JSMapObject map) {
            return map.getMap().size();
        } else if (value instanceof JSSetObject set) {
            return set.getMap().size();
        }
        return value instanceof JSObject object ? ofOther(object) : 0;
    }

    static long bytes(Object value) {
        return value instanceof JSObject object ? bytesOf(object) : 0;
    }

    /** 0 for what is no number. */
    static long whole(Object value) {
        if (value instanceof Integer number) {
            return number;
        }
        return value instanceof Number number ? JSRuntime.longValue(number) : 0;
    }

    static int log2(long size) {
        return Long.SIZE - 1 - Long.numberOfLeadingZeros(size | 1);
    }

    /** How often a table of that size has doubled since it left the cache. */
    static int doublingsPastCache(long entries) {
        return log2(entries * 3 / CACHED_ENTRIES) - (entries * 3 < 2 * CACHED_ENTRIES ? 0 : 1);
    }

    /** Its own properties, leaving out an array's elements. A proxy has none: its traps answer for themselves. */
    static int properties(Object value) {
        return value instanceof JSNonProxyObject object ? Dictionaries.propertyCount(object) : 0;
    }

    @TruffleBoundary
    private static long ofOther(JSObject object) {
        if (object instanceof JSTypedArrayObject array) {
            return array.getLength();
        }
        if (object instanceof JSArgumentsObject arguments) {
            return JSAbstractArray.arrayGetLength(arguments);
        }
        return Math.max(0, whole(JSDynamicObject.getOrDefault(object, JSAbstractArray.LENGTH, 0)));
    }

    @TruffleBoundary
    private static long bytesOf(JSObject object) {
        if (object instanceof JSTypedArrayObject array) {
            return (long) array.getLength() * array.getArrayType().bytesPerElement();
        }
        return object instanceof JSArrayBufferObject buffer ? buffer.getByteLength() : 0;
    }

    /** How many of a few evenly spread elements are such. */
    @TruffleBoundary
    static int inSample(JSArrayObject array, Predicate<Object> such) {
        ScriptArray elements = array.getArrayType();
        long size = JSArray.isJSFastArray(array) ? elements.length(array) : 0;
        int count = 0;
        for (int i = 0; i < SAMPLED && size > 0; i++) {
            long at = size * (2L * i + 1) / (2 * SAMPLED);
            count += elements.hasElement(array, at) && such.test(elements.getElement(array, at)) ? 1 : 0;
        }
        return count;
    }
}
