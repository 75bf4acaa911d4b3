package dev.loopscope.js.internals;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.js.runtime.builtins.JSDictionary;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSOrdinaryObject;
import org.graalvm.collections.EconomicMap;

/** GraalJS moves the properties of an object that is used as a map out of its shape, into a hash table. */
public final class Dictionaries {
    private static final Object TABLE_KEY = Internals.constant(JSDictionary.class, "HASHMAP_PROPERTY_NAME");

    private static final int MOST_TO_RESHAPE = 48;

    private Dictionaries() {}

    /**
     * Call it before deleting a property. GraalJS builds an object's shape again for each, which takes time by the number
     * of the others, so a large one becomes a hash table. Returns true if it is an object that keeps a shape.
     */
    public static boolean prepareToDelete(Object target) {
        if (!(target instanceof JSOrdinaryObject object) || JSDictionary.isJSDictionaryObject(object)) {
            return false;
        }
        if (object.getShape().getPropertyCount() <= MOST_TO_RESHAPE) {
            return true;
        }
        makeTable(object);
        return false;
    }

    @TruffleBoundary
    private static void makeTable(JSOrdinaryObject object) {
        if (object.isExtensible()) {
            JSDictionary.makeDictionaryObject(object, "delete");
        }
    }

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
