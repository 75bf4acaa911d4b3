package dev.loopscope.js.clone;

import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.JSErrorType;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.Symbol;
import com.oracle.truffle.js.runtime.array.ScriptArray;
import com.oracle.truffle.js.runtime.builtins.JSArgumentsObject;
import com.oracle.truffle.js.runtime.builtins.JSArray;
import com.oracle.truffle.js.runtime.builtins.JSArrayBufferObject;
import com.oracle.truffle.js.runtime.builtins.JSArrayBufferViewBase;
import com.oracle.truffle.js.runtime.builtins.JSArrayObject;
import com.oracle.truffle.js.runtime.builtins.JSBigIntObject;
import com.oracle.truffle.js.runtime.builtins.JSBooleanObject;
import com.oracle.truffle.js.runtime.builtins.JSDataViewObject;
import com.oracle.truffle.js.runtime.builtins.JSDateObject;
import com.oracle.truffle.js.runtime.builtins.JSErrorObject;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.builtins.JSGeneratorObject;
import com.oracle.truffle.js.runtime.builtins.JSMapObject;
import com.oracle.truffle.js.runtime.builtins.JSNumberObject;
import com.oracle.truffle.js.runtime.builtins.JSProxyObject;
import com.oracle.truffle.js.runtime.builtins.JSRegExp;
import com.oracle.truffle.js.runtime.builtins.JSRegExpGroupsObject;
import com.oracle.truffle.js.runtime.builtins.JSRegExpObject;
import com.oracle.truffle.js.runtime.builtins.JSSetObject;
import com.oracle.truffle.js.runtime.builtins.JSSharedArrayBuffer;
import com.oracle.truffle.js.runtime.builtins.JSStringObject;
import com.oracle.truffle.js.runtime.builtins.JSSymbolObject;
import com.oracle.truffle.js.runtime.builtins.JSTypedArrayObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSOrdinaryObject;
import com.oracle.truffle.js.runtime.objects.JSShape;
import com.oracle.truffle.js.runtime.objects.PropertyDescriptor;
import com.oracle.truffle.js.runtime.objects.Undefined;
import com.oracle.truffle.js.runtime.util.JSHashMap;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.Wrapper;
import dev.loopscope.js.clone.Serialized.Mark;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Meter;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.js.values.Dates;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Writes one value onto a {@link Serialized} tape. */
final class CloneWriter {
    /** V8 runs out of stack at about this depth. A getter may start another clone, so the count is the realm's. */
    private static final int MAX_DEPTH = 3_000;

    private static final RealmLocal<int[]> DEPTH = new RealmLocal<>(realm -> new int[1]);
    private static final Set<String> ERROR_NAMES =
            Set.of("EvalError", "RangeError", "ReferenceError", "SyntaxError", "TypeError", "URIError");
    private static final int LONGEST_QUOTE = 128;

    private final Realm realm = Realm.current();
    private final int[] depth = realm.get(DEPTH);
    private final List<Object> tape = new ArrayList<>();
    private final IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>(4);
    private final boolean forStorage;
    private final Serialized.Refusals refusals;

    CloneWriter(List<JsValue> transferred, boolean forStorage, Serialized.Refusals refusals) {
        this.forStorage = forStorage;
        this.refusals = refusals;
        transferred.forEach(value -> numbers.put(value.raw(), numbers.size()));
    }

    Serialized write(JsValue value) {
        realm.meter().charge(Cost.CLONE_CALL);
        value(value.raw());
        return new Serialized(tape.toArray(), numbers.size());
    }

    private void value(Object raw) {
        if (raw instanceof Symbol) {
            throw refusals.because(new JsValue(raw) + " could not be cloned.");
        }
        if (!(raw instanceof JSObject object)) {
            chargePrimitive(realm.meter(), raw);
            tape.add(raw);
            return;
        }
        realm.meter().chargeIn("structuredClone", Cost.CLONED_OBJECT, 1, 1);
        Integer number = numbers.putIfAbsent(object, numbers.size());
        if (number != null) {
            tape.add(new Serialized.Seen(number));
            return;
        }
        try {
            if (++depth[0] > MAX_DEPTH) {
                throw JsError.rangeError("Maximum call stack size exceeded");
            }
            object(object);
        } finally {
            depth[0]--;
        }
    }

    static void chargePrimitive(Meter meter, Object raw) {
        meter.chargeStep(Cost.CLONED_VALUE);
        if (raw instanceof TruffleString text && Strings.length(text) >= 1024) {
            meter.charge(Cost.KILOBYTE_COPIED, Strings.length(text) / 1024);
        }
    }

    private void object(JSObject object) {
        HostObject peer = Wrapper.peerOf(object);
        if (peer instanceof Serialized.Copyable copyable) {
            Supplier<HostObject> snapshot = copyable.snapshot();
            leaf(() -> snapshot.get().toJs());
        } else if (peer != null) {
            throw refusals.of(peer);
        } else if (object instanceof JSOrdinaryObject
                || object instanceof JSRegExpGroupsObject
                || object == realm.graal().getObjectPrototype()) {
            tape.add(Mark.OBJECT);
            properties(object, JSObject.enumerableOwnNames(object));
        } else if (object instanceof JSArrayObject array) {
            array(array);
        } else if (object instanceof JSMapObject map) {
            collection(Mark.MAP, map.getMap());
        } else if (object instanceof JSSetObject set) {
            collection(Mark.SET, set.getMap());
        } else if (object instanceof JSErrorObject) {
            error(object);
        } else if (object instanceof JSArrayBufferViewBase view) {
            view(view);
        } else if (object instanceof JSArrayBufferObject.Shared shared) {
            shared(shared);
        } else if (object instanceof JSArrayBufferObject buffer) {
            buffer(buffer);
        } else {
            leaf(simple(object));
        }
    }

    private void properties(JSObject object, List<TruffleString> keys) {
        for (TruffleString key : keys) {
            if (JSObject.hasOwnProperty(object, key)) {
                tape.add(key);
                value(JSObject.get(object, key));
            }
        }
        tape.add(Mark.END);
    }

    /** A dense array skips making a string of each index. */
    private void array(JSArrayObject array) {
        ScriptArray type = array.getArrayType();
        long length = type.length(array);
        boolean dense = JSArray.isJSFastArray(array)
                && !type.hasHoles(array)
                && type.firstElementIndex(array) == 0
                && type.lastElementIndex(array) == length - 1;
        List<TruffleString> keys =
                dense ? JSShape.getEnumerablePropertyNames(array.getShape()) : JSObject.enumerableOwnNames(array);
        tape.add(new Serialized.ArrayStart(length, dense ? (int) length : 0));
        for (int i = 0; dense && i < length; i++) {
            if (JSObject.hasOwnProperty(array, i)) {
                value(JSObject.get(array, i));
            } else {
                tape.add(Mark.HOLE);
            }
        }
        properties(array, keys);
    }

    private void collection(Mark kind, JSHashMap entries) {
        List<Object> items = new ArrayList<>();
        for (JSHashMap.Cursor cursor = entries.getEntries(); cursor.advance(); ) {
            items.add(cursor.getKey());
            if (kind == Mark.MAP) {
                items.add(cursor.getValue());
            }
        }
        tape.add(kind);
        items.forEach(this::value);
        tape.add(Mark.END);
    }

    private void error(JSObject object) {
        JsValue error = new JsValue(object);
        String name = error.get("name").toText();
        tape.add(new Serialized.ErrorStart(JSErrorType.valueOf(ERROR_NAMES.contains(name) ? name : "Error")));
        JsValue stack = error.get("stack");
        tape.add(JsValue.toRaw("stack"));
        value(stack.isString() ? stack.raw() : Undefined.instance);
        for (String key : List.of("message", "cause")) {
            PropertyDescriptor own = JSObject.getOwnProperty(object, JsValue.toRaw(key));
            if (own != null && own.isDataDescriptor()) {
                tape.add(JsValue.toRaw(key));
                value(key.equals("cause") ? own.getValue() : JSRuntime.toString(own.getValue()));
            }
        }
        tape.add(Mark.END);
    }

    private void view(JSArrayBufferViewBase view) {
        JsValue value = new JsValue(view);
        if (Buffers.isDetached(value)) {
            throw detached();
        } else if (Buffers.isOutOfBounds(value)) {
            throw uncloneable(view);
        }
        int length = view instanceof JSTypedArrayObject array
                ? array.getLength()
                : ((JSDataViewObject) view).getByteLength();
        tape.add(new Serialized.ViewStart(
                Buffers.viewType(value), view.getByteOffset(), view.hasAutoLength() ? -1 : length));
        value(view.getArrayBuffer());
    }

    private void buffer(JSArrayBufferObject buffer) {
        if (buffer.isDetached()) {
            throw detached();
        }
        byte[] bytes = Buffers.bytes(new JsValue(buffer));
        int maxLength = buffer.getMaxByteLength();
        leaf(() -> {
            Realm.current().meter().charge(Cost.KILOBYTE_COPIED, bytes.length / 1024);
            return Serialized.buffer(Arrays.copyOf(bytes, Math.max(bytes.length, maxLength)), bytes.length, maxLength);
        });
    }

    private void shared(JSArrayBufferObject.Shared shared) {
        if (forStorage) {
            throw refusals.because("A SharedArrayBuffer can not be serialized for storage.");
        }
        realm.meter().shareMemory();
        leaf(() -> {
            Realm to = Realm.current();
            to.meter().shareMemory();
            JSArrayBufferObject twin = JSSharedArrayBuffer.createSharedArrayBuffer(
                    to.context(),
                    to.graal(),
                    shared.getByteBuffer(),
                    shared.getByteLengthObject(),
                    shared.getMaxByteLength());
            JSSharedArrayBuffer.setWaiterList(twin, shared.getWaiterList());
            return new JsValue(twin);
        });
    }

    private Supplier<JsValue> simple(JSObject object) {
        if (object instanceof JSDateObject date) {
            double time = date.getTimeMillis();
            return () -> Dates.of(time);
        } else if (object instanceof JSRegExpObject pattern) {
            Object compiled = pattern.getCompiledRegex();
            return () -> new JsValue(
                    JSRegExp.create(Realm.current().context(), Realm.current().graal(), compiled));
        } else if (object instanceof JSNumberObject number) {
            return boxing(number.getNumber());
        } else if (object instanceof JSStringObject text) {
            return boxing(text.getString());
        } else if (object instanceof JSBooleanObject flag) {
            return boxing(flag.getBooleanValue());
        } else if (object instanceof JSBigIntObject big) {
            return boxing(big.getBigIntValue());
        }
        throw uncloneable(object);
    }

    private static Supplier<JsValue> boxing(Object primitive) {
        return () -> new JsValue(JSRuntime.toObject(primitive));
    }

    private void leaf(Supplier<JsValue> make) {
        tape.add(new Serialized.Leaf(make));
    }

    private RuntimeException detached() {
        return refusals.because("An ArrayBuffer is detached and could not be cloned.");
    }

    private RuntimeException uncloneable(JSObject object) {
        String text;
        if (object instanceof JSFunctionObject) {
            text = new JsValue(realm.graal().getFunctionPrototype())
                    .get("toString")
                    .call(new JsValue(object))
                    .toText();
        } else if (object instanceof JSProxyObject proxy) {
            text = proxy.getProxyTarget() instanceof JSArrayObject ? "[object Object]" : "#<Object>";
        } else {
            String name = object instanceof JSArgumentsObject
                    ? "Object"
                    : JSRuntime.getConstructorName(object).toJavaStringUncached();
            boolean tagged = name.endsWith(" Iterator") || object instanceof JSSymbolObject;
            text = object instanceof JSGeneratorObject
                    ? "[object Generator]"
                    : tagged ? "[object " + name + "]" : "#<" + name + ">";
        }
        if (text.length() > LONGEST_QUOTE) {
            text = text.substring(0, 111) + "...<omitted>..." + text.substring(text.length() - 2);
        }
        return refusals.because(text + " could not be cloned.");
    }
}
