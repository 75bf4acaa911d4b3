package dev.loopscope.js;

import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.BigInt;
import com.oracle.truffle.js.runtime.GraalJSException;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.Symbol;
import com.oracle.truffle.js.runtime.builtins.JSArray;
import com.oracle.truffle.js.runtime.builtins.JSErrorObject;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.builtins.JSPromiseObject;
import com.oracle.truffle.js.runtime.objects.IteratorRecord;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.Null;
import com.oracle.truffle.js.runtime.objects.PropertyDescriptor;
import com.oracle.truffle.js.runtime.objects.Undefined;
import dev.loopscope.js.meter.Captions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Any JavaScript value. Two are equal when {@code Object.is} says so.
 *
 * <p>Methods may run script, as the language's own operations do. What it throws passes through Java untouched, unless
 * {@link Thrown#by} catches it. Wherever an {@code Object} is taken, it is converted as by {@link #of}.
 */
public final class JsValue {
    public static final JsValue UNDEFINED = new JsValue(Undefined.instance);
    public static final JsValue NULL = new JsValue(Null.instance);
    public static final JsValue ITERATOR = new JsValue(Symbol.SYMBOL_ITERATOR);
    public static final JsValue UNSCOPABLES = new JsValue(Symbol.SYMBOL_UNSCOPABLES);
    public static final JsValue ASYNC_ITERATOR = new JsValue(Symbol.SYMBOL_ASYNC_ITERATOR);

    final Object raw;

    public JsValue(Object raw) {
        this.raw = raw;
    }

    /**
     * Converts null, a string, number or boolean, a {@link HostObject} (to its wrapper), a {@code List} (to a new
     * array) or a {@code Map} with string keys (to a new object).
     */
    public static JsValue of(@Nullable Object value) {
        return value instanceof JsValue converted ? converted : new JsValue(toRaw(value));
    }

    public static Object toRaw(@Nullable Object value) {
        if (value instanceof JsValue js) {
            return js.raw;
        } else if (value instanceof String text) {
            return Strings.fromJavaString(text);
        } else if (value instanceof HostObject peer) {
            return peer.wrapper();
        } else if (value instanceof Integer || value instanceof Boolean) {
            return value;
        } else if (value instanceof Number number) {
            return JSRuntime.doubleToNarrowestNumber(number.doubleValue());
        } else if (value instanceof List<?> list) {
            Realm realm = Realm.current();
            return JSArray.createZeroBasedObjectArray(realm.engine.context, realm.graal, toRaw(list.toArray()));
        } else if (value instanceof Map<?, ?> map) {
            JsValue object = Realm.current().newObject();
            map.forEach((key, member) -> object.define(key, member));
            return object.raw;
        } else if (value == null) {
            return Null.instance;
        }
        throw new IllegalArgumentException("No JavaScript value for " + value.getClass());
    }

    private static Object[] toRaw(@Nullable Object[] values) {
        Object[] raw = new Object[values.length];
        Arrays.setAll(raw, index -> toRaw(values[index]));
        return raw;
    }

    /** As {@code Symbol.for}. */
    public static JsValue symbolFor(String key) {
        return new JsValue(Realm.current()
                .engine
                .context
                .getSymbolRegistry()
                .computeIfAbsent(Strings.fromJavaString(key), Symbol::createRegistered));
    }

    /** GraalJS's own value. Only the packages inside this one may ask for it. */
    public Object raw() {
        return raw;
    }

    public boolean isUndefined() {
        return raw == Undefined.instance;
    }

    public boolean isNull() {
        return raw == Null.instance;
    }

    public boolean isNullish() {
        return isUndefined() || isNull();
    }

    public boolean isBoolean() {
        return raw instanceof Boolean;
    }

    public boolean isNumber() {
        return JSRuntime.isNumber(raw);
    }

    public boolean isBigInt() {
        return raw instanceof BigInt;
    }

    public boolean isString() {
        return raw instanceof TruffleString;
    }

    public boolean isSymbol() {
        return raw instanceof Symbol;
    }

    /** True for functions too. */
    public boolean isObject() {
        return raw instanceof JSObject;
    }

    public boolean isCallable() {
        return JSRuntime.isCallable(raw);
    }

    public boolean isConstructor() {
        return JSRuntime.isConstructor(raw);
    }

    public boolean isArray() {
        return JSRuntime.isArray(raw);
    }

    public boolean isError() {
        return raw instanceof JSErrorObject;
    }

    public boolean isPromise() {
        return raw instanceof JSPromiseObject;
    }

    public String typeOf() {
        return JSRuntime.typeof(raw).toJavaStringUncached();
    }

    /** The language's ToString. */
    public String toText() {
        return JSRuntime.toJavaString(raw);
    }

    public double toNumber() {
        return JSRuntime.toDouble(raw);
    }

    public int toInt32() {
        return JSRuntime.toInt32(raw);
    }

    public long toUint32() {
        return JSRuntime.toUInt32(raw);
    }

    public boolean toBoolean() {
        return JSRuntime.toBoolean(raw);
    }

    public JsPromise asPromise() {
        return new JsPromise((JSPromiseObject) raw);
    }

    /** The Java object behind this value, if it has one of that type. */
    public <T> @Nullable T peer(Class<T> type) {
        HostObject peer = Wrapper.peerOf(raw);
        return type.isInstance(peer) ? type.cast(peer) : null;
    }

    /** Reads a property. Undefined and null have none, so an absent options object needs no check. */
    public JsValue get(Object key) {
        return isNullish() ? UNDEFINED : new JsValue(JSObject.get(asObject(), toKey(key)));
    }

    public void set(Object key, @Nullable Object value) {
        JSObject.set(asObject(), toKey(key), toRaw(value));
    }

    /** Makes an own property as an object literal does, without running a setter. Returns this. */
    public JsValue define(Object key, @Nullable Object value) {
        JSRuntime.createDataProperty(asObject(), toKey(key), toRaw(value));
        return this;
    }

    /** As {@link #define}, but not enumerable. */
    public JsValue defineHidden(Object key, @Nullable Object value) {
        JSObject.defineOwnProperty(
                asObject(), toKey(key), PropertyDescriptor.createData(toRaw(value), false, true, true));
        return this;
    }

    public boolean has(Object key) {
        return JSObject.hasProperty(asObject(), toKey(key));
    }

    public boolean hasOwn(Object key) {
        return JSObject.hasOwnProperty(asObject(), toKey(key));
    }

    public boolean delete(Object key) {
        return JSObject.delete(asObject(), toKey(key));
    }

    /** As {@code Object.keys}. */
    public List<String> keys() {
        return JSObject.enumerableOwnNames(asObject()).stream()
                .map(TruffleString::toJavaStringUncached)
                .toList();
    }

    public JsValue prototype() {
        return new JsValue(JSObject.getPrototype(asObject()));
    }

    public void setPrototype(JsValue prototype) {
        JSObject.setPrototype(asObject(), (JSDynamicObject) prototype.raw);
    }

    /** As {@code Object.freeze}. Returns this. */
    public JsValue freeze() {
        asObject().setIntegrityLevel(true, true);
        return this;
    }

    /** As {@code [...value]}. */
    public List<JsValue> toList() {
        IteratorRecord iterator = JSRuntime.getIterator(raw);
        List<JsValue> items = new ArrayList<>();
        for (Object step = JSRuntime.iteratorStep(iterator);
                !Boolean.FALSE.equals(step);
                step = JSRuntime.iteratorStep(iterator)) {
            items.add(new JsValue(JSRuntime.iteratorValue(step)));
        }
        return items;
    }

    public JsValue call(@Nullable Object self, @Nullable Object... arguments) {
        try {
            return new JsValue(JSRuntime.call(raw, toRaw(self), toRaw(arguments)));
        } catch (GraalJSException exception) {
            Realm.current().thrower = realmOr(Realm.current());
            throw exception;
        }
    }

    /** The realm of a function. Any other value gives the fallback. */
    public Realm realmOr(Realm fallback) {
        return raw instanceof JSFunctionObject function && function.getRealm() instanceof GraalRealm home
                ? home.owner
                : fallback;
    }

    public JsValue apply(@Nullable Object self, List<?> arguments) {
        return call(self, arguments.toArray());
    }

    public JsValue invoke(Object method, @Nullable Object... arguments) {
        return get(method).call(this, arguments);
    }

    public JsValue construct(@Nullable Object... arguments) {
        return new JsValue(JSRuntime.construct(raw, toRaw(arguments)));
    }

    /** The name that a function was declared with, without running any script. Empty for all else. */
    public String functionName() {
        return unbound() instanceof JSFunctionObject function
                ? Captions.ofFunction(function.getFunctionData().getName())
                : "";
    }

    /** As {@link #functionName}, but from the source map if there is one. It is for results: script must not see it. */
    public String originalName() {
        return unbound() instanceof JSFunctionObject function && function.getRealm() instanceof GraalRealm home
                ? home.owner.scripts().originalName(function)
                : "";
    }

    private Object unbound() {
        Object target = raw;
        while (target instanceof JSFunctionObject.Bound bound) {
            target = bound.getBoundTargetFunction();
        }
        return target;
    }

    /** This callback and its arguments, as the proofs of an endless cycle take them. */
    public List<Object> inputsWith(List<JsValue> arguments) {
        return Stream.concat(Stream.of(this), arguments.stream())
                .map(value -> value.raw)
                .toList();
    }

    private JSDynamicObject asObject() {
        return raw instanceof JSObject object ? object : (JSDynamicObject) JSRuntime.toObject(raw);
    }

    private static Object toKey(Object key) {
        Object raw = toRaw(key);
        return raw instanceof TruffleString || raw instanceof Symbol ? raw : JSRuntime.toPropertyKey(raw);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof JsValue value && JSRuntime.isSameValue(raw, value.raw);
    }

    @Override
    public int hashCode() {
        return isNumber() ? Double.hashCode(toNumber()) : raw.hashCode();
    }

    /** A short form that runs no script, for messages. */
    @Override
    public String toString() {
        return isString() ? toText() : JSRuntime.safeToString(raw).toJavaStringUncached();
    }
}
