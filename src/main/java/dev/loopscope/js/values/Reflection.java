package dev.loopscope.js.values;

import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.source.SourceSection;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.builtins.json.JSONBuiltins;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.Symbol;
import com.oracle.truffle.js.runtime.array.ScriptArray;
import com.oracle.truffle.js.runtime.builtins.JSAbstractArray;
import com.oracle.truffle.js.runtime.builtins.JSArrayBufferObject;
import com.oracle.truffle.js.runtime.builtins.JSArrayBufferView;
import com.oracle.truffle.js.runtime.builtins.JSArrayObject;
import com.oracle.truffle.js.runtime.builtins.JSBigIntObject;
import com.oracle.truffle.js.runtime.builtins.JSBooleanObject;
import com.oracle.truffle.js.runtime.builtins.JSCollectionIteratorObject;
import com.oracle.truffle.js.runtime.builtins.JSDate;
import com.oracle.truffle.js.runtime.builtins.JSDateObject;
import com.oracle.truffle.js.runtime.builtins.JSFunction;
import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.builtins.JSMapIteratorObject;
import com.oracle.truffle.js.runtime.builtins.JSMapObject;
import com.oracle.truffle.js.runtime.builtins.JSNumberObject;
import com.oracle.truffle.js.runtime.builtins.JSProxy;
import com.oracle.truffle.js.runtime.builtins.JSProxyObject;
import com.oracle.truffle.js.runtime.builtins.JSRegExp;
import com.oracle.truffle.js.runtime.builtins.JSRegExpObject;
import com.oracle.truffle.js.runtime.builtins.JSSetObject;
import com.oracle.truffle.js.runtime.builtins.JSStringObject;
import com.oracle.truffle.js.runtime.builtins.JSSymbolObject;
import com.oracle.truffle.js.runtime.builtins.JSTypedArrayObject;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.PropertyDescriptor;
import com.oracle.truffle.js.runtime.objects.Undefined;
import com.oracle.truffle.js.runtime.util.JSHashMap;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Looks inside objects as a debugger does: past their prototypes, and without calling their getters. */
public final class Reflection {
    private static final Pattern NO_PARAMETERS = Pattern.compile("[\\w$*\\s]*\\(\\s*\\)\\s*(=>|\\{)");

    /** An own property. What it lacks is undefined. */
    public record Slot(JsValue value, JsValue getter, JsValue setter, boolean enumerable) {
        public static Slot of(JsValue value, boolean enumerable) {
            return new Slot(value, JsValue.UNDEFINED, JsValue.UNDEFINED, enumerable);
        }
    }

    /** The first items of a collection or of what its iterator has left. With pairs, keys and values alternate. */
    public record Items(List<JsValue> first, boolean pairs, int count) {}

    private Reflection() {}

    public static @Nullable Slot slot(JsValue object, Object key) {
        PropertyDescriptor own = JSObject.getOwnProperty(raw(object), JSRuntime.toPropertyKey(JsValue.toRaw(key)));
        return own == null
                ? null
                : new Slot(wrap(own.getValue()), wrap(own.getGet()), wrap(own.getSet()), own.getEnumerable());
    }

    /** As {@code Reflect.ownKeys}. */
    public static List<JsValue> ownKeys(JsValue object) {
        List<JsValue> keys = new ArrayList<>();
        JSObject.ownPropertyKeys(raw(object)).forEach(key -> keys.add(new JsValue(key)));
        return keys;
    }

    /** The own keys of an array, typed array or boxed string but for its indices, at no cost for those. */
    public static List<JsValue> namedKeys(JsValue object) {
        return raw(object).getShape().getKeyList().stream()
                .filter(key -> key instanceof Symbol || (key instanceof TruffleString && !JSRuntime.isArrayIndex(key)))
                .sorted(Comparator.comparing(key -> key instanceof Symbol))
                .map(JsValue::new)
                .toList();
    }

    /** The first index after a hole that the array has, or its length. */
    public static long indexAfter(JsValue array, long hole) {
        JSArrayObject elements = (JSArrayObject) array.raw();
        ScriptArray storage = elements.getArrayType();
        long next = hole;
        // Several kinds of storage answer with the first or last index that they have room for, hole or not.
        do {
            next = Math.min(length(array), storage.nextElementIndex(elements, next));
        } while (next < length(array) && !storage.hasElement(elements, next));
        for (Object key : elements.getShape().getKeyList()) {
            long index = key instanceof TruffleString && JSRuntime.isArrayIndex(key) ? JSRuntime.toUInt32(key) : -1;
            next = index > hole ? Math.min(next, index) : next;
        }
        return next;
    }

    /** The length of an array or typed array, the bytes in a buffer, or the size of a map or set. */
    public static long length(JsValue object) {
        if (object.raw() instanceof JSArrayObject array) {
            return JSAbstractArray.arrayGetLength(array);
        } else if (object.raw() instanceof JSTypedArrayObject view) {
            return JSArrayBufferView.isOutOfBounds(view, view.getJSContext()) ? 0 : view.getLength();
        } else if (object.raw() instanceof JSArrayBufferObject buffer) {
            return buffer.isDetached() ? 0 : buffer.getByteLength();
        }
        return tableOf(object).size();
    }

    /** Null if the buffer is detached. */
    public static byte @Nullable [] firstBytes(JsValue buffer, int limit) {
        if (((JSArrayBufferObject) buffer.raw()).isDetached()) {
            return null;
        }
        byte[] bytes = new byte[(int) Math.min(limit, length(buffer))];
        Buffers.memory(buffer).get(bytes);
        return bytes;
    }

    /** For a map, a set, or an iterator of either, which it does not advance. */
    public static Items items(JsValue source, int limit) {
        JSCollectionIteratorObject iterator = source.raw() instanceof JSCollectionIteratorObject it ? it : null;
        boolean ofMap = source.raw() instanceof JSMapObject || source.raw() instanceof JSMapIteratorObject;
        int whole = ofMap ? JSRuntime.ITERATION_KIND_KEY_PLUS_VALUE : JSRuntime.ITERATION_KIND_KEY;
        int kind = iterator == null ? whole : iterator.getIterationKind();
        boolean pairs = kind == JSRuntime.ITERATION_KIND_KEY_PLUS_VALUE;
        List<JsValue> first = new ArrayList<>();
        if (iterator != null && iterator.getIteratedObject() == Undefined.instance) {
            return new Items(first, pairs, 0);
        }
        JSHashMap.Cursor cursor = iterator == null
                ? tableOf(source).getEntries()
                : iterator.getNextIndex().copy();
        int count = 0;
        for (; (iterator != null || count < limit) && cursor.advance(); count++) {
            if (count < limit && kind != JSRuntime.ITERATION_KIND_VALUE) {
                first.add(new JsValue(cursor.getKey()));
            }
            if (count < limit && kind != JSRuntime.ITERATION_KIND_KEY) {
                first.add(new JsValue(ofMap ? cursor.getValue() : cursor.getKey()));
            }
        }
        return new Items(first, pairs, iterator == null ? tableOf(source).size() : count);
    }

    /** A proxy's target and handler; none once it is revoked. */
    public static List<JsValue> proxyParts(JsValue proxy) {
        JSProxyObject object = (JSProxyObject) proxy.raw();
        return JSProxy.isRevoked(object)
                ? List.of()
                : List.of(new JsValue(object.getProxyTarget()), new JsValue(object.getProxyHandler()));
    }

    /** The primitive inside an object such as {@code new Number(1)}, or undefined. */
    public static JsValue unbox(JsValue object) {
        if (object.raw() instanceof JSNumberObject number) {
            return new JsValue(number.getNumber());
        } else if (object.raw() instanceof JSStringObject string) {
            return new JsValue(string.getString());
        } else if (object.raw() instanceof JSBooleanObject bool) {
            return new JsValue(bool.getBooleanValue());
        } else if (object.raw() instanceof JSBigIntObject big) {
            return new JsValue(big.getBigIntValue());
        }
        return object.raw() instanceof JSSymbolObject symbol ? new JsValue(symbol.getSymbol()) : JsValue.UNDEFINED;
    }

    /** A date in ISO form, or a regular expression as a literal. */
    public static String literal(JsValue object) {
        if (object.raw() instanceof JSDateObject date) {
            return Double.isNaN(date.getTimeMillis())
                    ? "Invalid Date"
                    : JSDate.toISOStringIntl(
                                    date.getTimeMillis(), Realm.current().graal())
                            .toJavaStringUncached();
        }
        String literal =
                JSRegExp.prototypeToString((JSRegExpObject) object.raw()).toJavaStringUncached();
        int end = literal.lastIndexOf('/');
        return "/" + JSRegExp.escapeRegExpPattern(Strings.fromJavaString(literal.substring(1, end)))
                + literal.substring(end);
    }

    /** "class", "Function", "AsyncFunction", "GeneratorFunction" or "AsyncGeneratorFunction". */
    public static String functionKind(JsValue function) {
        JSFunctionData data = ((JSFunctionObject) function.raw()).getFunctionData();
        return data.isClassConstructor() && !data.isBuiltin()
                ? "class"
                : (data.isAsync() ? "Async" : "") + (data.isGenerator() ? "Generator" : "") + "Function";
    }

    /** True for a function of the language or the host, false for one that script defined. */
    public static boolean isNative(JsValue function) {
        return function.raw() instanceof JSFunctionObject object
                && object.getFunctionData().isBuiltin();
    }

    /** False only for a function of script that has no parameter and no other way to its arguments. */
    public static boolean maySeeArguments(JsValue function) {
        if (!(function.raw() instanceof JSFunctionObject plain)
                || JSFunction.isBoundFunction(plain)
                || isNative(function)) {
            return true;
        }
        SourceSection section = ((RootCallTarget) plain.getFunctionData().getCallTarget())
                .getRootNode()
                .getSourceSection();
        String source = section == null ? "" : section.getCharacters().toString();
        return !NO_PARAMETERS.matcher(source).lookingAt() || source.contains("arguments") || source.contains("eval");
    }

    /** The name of what the object was made as, such as Array or Uint8Array. */
    public static String className(JsValue object) {
        return raw(object).getClassName().toJavaStringUncached();
    }

    /** As {@code JSON.stringify}, even if script has replaced that. */
    public static JsValue toJson(JsValue value) {
        return Realm.current().get(STRINGIFY).call(JsValue.UNDEFINED, value);
    }

    private static final RealmLocal<JsValue> STRINGIFY = new RealmLocal<>(realm -> new JsValue(JSFunction.create(
            realm.graal(),
            JSONBuiltins.BUILTINS
                    .lookupFunctionByKey(Strings.fromJavaString("stringify"))
                    .createFunctionData(realm.context()))));

    private static JSHashMap tableOf(JsValue collection) {
        return collection.raw() instanceof JSMapObject map ? map.getMap() : ((JSSetObject) collection.raw()).getMap();
    }

    private static JSDynamicObject raw(JsValue object) {
        return (JSDynamicObject) object.raw();
    }

    private static JsValue wrap(@Nullable Object raw) {
        return raw == null ? JsValue.UNDEFINED : new JsValue(raw);
    }
}
