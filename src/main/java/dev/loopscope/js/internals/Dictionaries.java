package dev.loopscope.js.internals;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.js.runtime.builtins.JSDictionary;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import org.graalvm.collections.EconomicMap;

/** GraalJS moves the properties of an object that is used as a map out of its shape, into a hash table. */
public final class Dictionaries {
    private static final Object TABLE_KEY = Internals.constant(JSDictionary.class, "HASHMAP_PROPERTY_NAME");

    private Dictionaries() {}

    /** Its own properties, wherever they are kept, leaving out an array's elements. It does not list them. */
    public static int propertyCount(JSDynamicObject object) {
        return object.getShape().getPropertyCount()
                + (JSDictionary.isJSDictionaryObject(object) ? tableSize(object) : 0);
    }

    @TruffleBoundary
    private static int tableSize(JSDynamicObject dictionary) {
        return ((EconomicMap<?, ?>) JSDynamicObject.getOrNull(dictionary, TABLE_KEY)).size();
    }
}
