package dev.loopscope.js;

import com.oracle.truffle.api.object.HiddenKey;
import com.oracle.truffle.js.runtime.BigInt;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.Symbol;
import com.oracle.truffle.js.runtime.builtins.JSFunction;
import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.builtins.JSOrdinary;
import com.oracle.truffle.js.runtime.objects.JSAttributes;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSObjectUtil;
import com.oracle.truffle.js.runtime.objects.PropertyDescriptor;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Effect;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Ordinary objects and functions, built from Java. Node's APIs are made of these: unlike a {@link HostClass}, such a
 * constructor can be called on an object that already exists, as {@code EventEmitter.call(this)} does.
 */
public final class OrdinaryObjects {
    public static final JsValue HAS_INSTANCE = new JsValue(Symbol.SYMBOL_HAS_INSTANCE);

    private static final HiddenKey BODY = new HiddenKey("body");
    private static final HostFunction CALL =
            new HostFunction("", "", 0, Effect.CHANGES, call -> bodyOf(call).call(call));

    private static final HostFunction QUERY =
            new HostFunction("", "", 0, Effect.NONE, call -> bodyOf(call).call(call));

    private static final HostFunction CLOCK =
            new HostFunction("", "", 0, Effect.TELLS_TIME, call -> bodyOf(call).call(call));

    private OrdinaryObjects() {}

    /** Java state that any object can carry, out of script's sight. */
    public static final class Slot<T> {
        private final HiddenKey key = new HiddenKey("state");
        private final Class<T> type;

        public Slot(Class<T> type) {
            this.type = type;
        }

        public @Nullable T find(JsValue owner) {
            return owner.raw instanceof JSObject object ? type.cast(JSObjectUtil.getHiddenProperty(object, key)) : null;
        }

        public T of(JsValue owner) {
            T state = find(owner);
            if (state == null) {
                throw JsError.typeError("Illegal invocation");
            }
            return state;
        }

        public T put(JsValue owner, T state) {
            if (!(owner.raw instanceof JSObject object)) {
                throw JsError.typeError("Illegal invocation");
            }
            JSObjectUtil.putHiddenProperty(object, key, state);
            return state;
        }
    }

    /** As {@code function name() {...}}: {@code new} makes its {@code this}, and an object that it returns wins. The name is an API's own. */
    public static JsValue constructor(String name, HostFunction.Body body) {
        Realm realm = Realm.current();
        JsValue constructor = withBody(
                realm, realm.engine.constructorCode(name, () -> compileConstructor(realm.engine.context, name)), body);
        JSObjectUtil.defineDataProperty(
                (JSDynamicObject) constructor.raw,
                JSObject.PROTOTYPE,
                realm.newObject().defineHidden("constructor", constructor).raw,
                JSAttributes.notConfigurableNotEnumerableWritable());
        return constructor;
    }

    /** As {@link Realm#newFunction}, for a function that changes nothing. */
    public static JsValue query(String name, HostFunction.Body body) {
        return named(Realm.current(), QUERY, name, body);
    }

    /** As {@link #query}, for a function that gives the time as a number, or as an array that starts with one. */
    public static JsValue clock(String name, HostFunction.Body body) {
        return named(Realm.current(), CLOCK, name, body);
    }

    static JsValue closure(Realm realm, String name, HostFunction.Body body) {
        return named(realm, CALL, name, body);
    }

    /**
     * As {@link Realm#newFunction}, but quicker, because the engine keeps the code under that name. So the name must
     * be an API's own, never one from script.
     */
    public static JsValue function(String name, HostFunction.Body body) {
        Realm realm = Realm.current();
        JSFunctionData code = realm.engine.plainFunctions.computeIfAbsent(name, unused -> new HostFunction(
                        name, "", 0, Effect.CHANGES, call -> bodyOf(call).call(call))
                .compile(realm.engine.context));
        return withBody(realm, code, body);
    }

    /** As {@code Object.create}. */
    public static JsValue create(JsValue prototype) {
        JSContext context = Realm.current().engine.context;
        return new JsValue(
                prototype.raw instanceof JSObject parent
                        ? JSOrdinary.createWithPrototype(parent, context)
                        : JSOrdinary.createWithNullPrototype(context));
    }

    /** An undefined setter makes it read-only. */
    public static void defineAccessor(JsValue owner, Object key, JsValue getter, JsValue setter, boolean enumerable) {
        JSObject.defineOwnProperty(
                (JSDynamicObject) owner.raw,
                JsValue.toRaw(key),
                PropertyDescriptor.createAccessor(getter.raw, setter.raw, enumerable, true));
    }

    /** Neither enumerable nor writable, as a function's name is. */
    public static void defineFixed(JsValue owner, Object key, Object value) {
        JSObject.defineOwnProperty(
                (JSDynamicObject) owner.raw,
                JsValue.toRaw(key),
                PropertyDescriptor.createData(JsValue.toRaw(value), false, false, true));
    }

    public static JsValue symbol(String description) {
        return new JsValue(Symbol.create(Strings.fromJavaString(description)));
    }

    public static JsValue bigInt(BigInteger value) {
        return new JsValue(BigInt.fromBigInteger(value));
    }

    /** Own enumerable keys, symbols included. */
    public static List<JsValue> enumerableKeys(JsValue owner) {
        List<JsValue> keys = new ArrayList<>();
        if (owner.raw instanceof JSObject object) {
            for (Object key : JSObject.ownPropertyKeys(object)) {
                PropertyDescriptor property = JSObject.getOwnProperty(object, key);
                if (property != null && property.getEnumerable()) {
                    keys.add(new JsValue(key));
                }
            }
        }
        Realm.current().meter().charge(Cost.ELEMENT_BUILT, keys.size());
        return keys;
    }

    /** The elements of an array-like, read by index. */
    public static List<JsValue> elements(JsValue array) {
        List<JsValue> items = new ArrayList<>();
        if (array.raw instanceof JSObject object) {
            long length = array.get("length").toUint32();
            Realm.current().meter().charge(Cost.ELEMENT_SCANNED, length);
            for (long index = 0; index < length; index++) {
                items.add(new JsValue(JSObject.get(object, index)));
            }
        }
        return items;
    }

    /** As {@code value instanceof constructor}, without asking {@code Symbol.hasInstance}. */
    public static boolean inherits(JsValue value, JsValue constructor) {
        return value.raw instanceof JSObject object
                && constructor.get("prototype").raw instanceof JSObject prototype
                && JSRuntime.isPrototypeOf(object, prototype);
    }

    public static boolean looselyEqual(JsValue left, JsValue right) {
        return JSRuntime.equal(left.raw, right.raw);
    }

    private static JSFunctionData compileConstructor(JSContext context, String name) {
        HostFunction construct = CALL.withBody(unused -> OrdinaryObjects::construct);
        return Blueprint.constructorData(context, name, CALL, construct);
    }

    private static JsValue named(Realm realm, HostFunction kind, String name, HostFunction.Body body) {
        JsValue function = withBody(realm, realm.engine.functionData(kind), body);
        if (!name.isEmpty()) {
            JSObjectUtil.defineDataProperty(
                    (JSDynamicObject) function.raw,
                    JSFunction.NAME,
                    Strings.fromJavaString(name),
                    JSAttributes.configurableNotEnumerableNotWritable());
        }
        return function;
    }

    private static JsValue withBody(Realm realm, JSFunctionData code, HostFunction.Body body) {
        JSFunctionObject function = JSFunction.create(realm.graal, code);
        JSObjectUtil.putHiddenProperty(function, BODY, body);
        return new JsValue(function);
    }

    private static JsValue construct(Call call) {
        JsValue self = create(call.self().get("prototype"));
        Object[] arguments = new Object[call.count() + 2];
        arguments[HostFunction.THIS] = self.raw;
        arguments[HostFunction.CALLEE] = call.callee();
        for (int i = 0; i < call.count(); i++) {
            arguments[i + 2] = call.arg(i).raw;
        }
        JsValue result = JsValue.of(bodyOf(call).call(new Call(call.realm(), CALL, arguments, HostFunction.THIS)));
        return result.isObject() ? result : self;
    }

    private static HostFunction.Body bodyOf(Call call) {
        return (HostFunction.Body) JSObjectUtil.getHiddenProperty((JSDynamicObject) call.callee(), BODY);
    }
}
