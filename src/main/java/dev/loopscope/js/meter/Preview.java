package dev.loopscope.js.meter;

import com.oracle.truffle.api.object.Property;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.BigInt;
import com.oracle.truffle.js.runtime.JSException;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.Symbol;
import com.oracle.truffle.js.runtime.array.ScriptArray;
import com.oracle.truffle.js.runtime.builtins.JSAbstractArray;
import com.oracle.truffle.js.runtime.builtins.JSArray;
import com.oracle.truffle.js.runtime.builtins.JSArrayObject;
import com.oracle.truffle.js.runtime.builtins.JSDictionary;
import com.oracle.truffle.js.runtime.builtins.JSError;
import com.oracle.truffle.js.runtime.builtins.JSErrorObject;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.builtins.JSMapObject;
import com.oracle.truffle.js.runtime.builtins.JSPromise;
import com.oracle.truffle.js.runtime.builtins.JSPromiseObject;
import com.oracle.truffle.js.runtime.builtins.JSProxyObject;
import com.oracle.truffle.js.runtime.builtins.JSSetObject;
import com.oracle.truffle.js.runtime.builtins.JSTypedArrayObject;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSNonProxyObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSProperty;
import dev.loopscope.js.internals.RawText;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A value on one short line. It reads only stored data: no getter, trap or {@code toString} runs, and no time passes. */
final class Preview {

    private static final int MAX_LENGTH = 80;
    private static final int MAX_MEMBERS = 6;

    /** Listing an object's keys takes time by their number, however few are shown. */
    private static final int MAX_KEYS_LISTED = 64;

    private static final int MAX_PROTOTYPES = 8;

    private Preview() {}

    static String of(Object value) {
        return clip(value instanceof JSException error ? describe(error) : of(value, 0));
    }

    static String clip(String text) {
        return Captions.shortened(text, MAX_LENGTH);
    }

    private static String of(Object value, int depth) {
        if (value instanceof TruffleString text) {
            return "'" + start(text).replace("\n", "\\n") + "'";
        } else if (value instanceof BigInt number) {
            return number.bitLength() > 256
                    ? "BigInt"
                    : new BigInteger(number.bigIntegerValue().toByteArray()) + "n";
        } else if (!(value instanceof JSObject object)) {
            return JSRuntime.safeToString(value).toJavaStringUncached();
        } else if (object instanceof JSProxyObject) {
            return "Proxy";
        } else if (object instanceof JSFunctionObject function) {
            String name = start(function.getFunctionData().getName());
            return name.isEmpty() || name.startsWith(":") ? "ƒ" : "ƒ " + name;
        } else if (object instanceof JSArrayObject array) {
            return elements(array, depth);
        } else if (object instanceof JSPromiseObject promise) {
            return state(promise, depth);
        } else if (object instanceof JSErrorObject error) {
            Object message = stored(error, JSError.MESSAGE);
            return className(error) + (message instanceof TruffleString text ? ": " + start(text) : "");
        } else if (object instanceof JSMapObject map) {
            return "Map(" + map.getMap().size() + ")";
        } else if (object instanceof JSSetObject set) {
            return "Set(" + set.getMap().size() + ")";
        } else if (object instanceof JSTypedArrayObject array) {
            return className(array) + "(" + array.getLength() + ")";
        } else {
            return members(object, depth);
        }
    }

    private static String describe(JSException error) {
        return error.getErrorObjectLazy() instanceof JSErrorObject object
                ? of(object, 0)
                : error.getErrorType() + ": " + error.getRawMessage();
    }

    private static String elements(JSArrayObject array, int depth) {
        long length = JSAbstractArray.arrayGetLength(array);
        if (depth > 1 || !JSArray.isJSFastArray(array)) {
            return "Array(" + length + ")";
        }
        ScriptArray elements = array.getArrayType();
        StringJoiner text = new StringJoiner(", ", length > MAX_MEMBERS ? "(" + length + ") [" : "[", "]");
        for (int i = 0; i < Math.min(length, MAX_MEMBERS); i++) {
            text.add(elements.hasElement(array, i) ? of(elements.getElement(array, i), depth + 1) : "empty");
        }
        return (length > MAX_MEMBERS ? text.add("…") : text).toString();
    }

    private static String state(JSPromiseObject promise, int depth) {
        if (JSPromise.isPending(promise)) {
            return "Promise { <pending> }";
        }
        String value = depth > 0 ? "…" : of(promise.getPromiseResult(), depth + 1);
        return "Promise { " + (JSPromise.isRejected(promise) ? "<rejected> " : "") + value + " }";
    }

    private static String members(JSObject object, int depth) {
        String name = className(object);
        String prefix = name.equals("Object") ? "" : name + " ";
        if (depth > 1
                || object.getShape().getPropertyCount() > MAX_KEYS_LISTED
                || JSDictionary.isJSDictionaryObject(object)) {
            return prefix + "{…}";
        }
        List<String> members = new ArrayList<>();
        for (Property property : object.getShape().getPropertyList()) {
            if (property.getKey() instanceof TruffleString key && JSProperty.isEnumerable(property)) {
                if (members.size() == MAX_MEMBERS) {
                    members.add("…");
                    break;
                }
                Object value = stored(object, key);
                members.add(start(key) + ": " + (value == null ? "(…)" : of(value, depth + 1)));
            }
        }
        if (members.isEmpty()) {
            return prefix.isEmpty() ? "{}" : name;
        }
        return prefix + "{ " + String.join(", ", members) + " }";
    }

    private static String className(JSObject object) {
        JSDynamicObject holder = object;
        for (int i = 0; i < MAX_PROTOTYPES && holder instanceof JSNonProxyObject plain; i++) {
            if (stored(plain, JSObject.CONSTRUCTOR) instanceof JSFunctionObject constructor) {
                return start(constructor.getFunctionData().getName());
            }
            if (stored(plain, Symbol.SYMBOL_TO_STRING_TAG) instanceof TruffleString tag) {
                return start(tag);
            }
            holder = JSObject.getPrototype(plain);
        }
        return "Object";
    }

    /** Null for an accessor, and for a property that is built on first use. */
    private static @Nullable Object stored(JSObject object, Object key) {
        Property property = object.getShape().getProperty(key);
        return property != null && JSProperty.isData(property) && !JSProperty.isProxy(property)
                ? JSDynamicObject.getOrNull(object, key)
                : null;
    }

    private static String start(TruffleString text) {
        return RawText.start(text, MAX_LENGTH);
    }
}
