package dev.loopscope.node.support;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostFunction;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Fills an ordinary object: a module's exports, a constructor or its prototype. */
public final class Api {
    private final JsValue target;

    private Api(JsValue target) {
        this.target = target;
    }

    public static Api on(JsValue target) {
        return new Api(target);
    }

    public static Api object() {
        return on(Realm.current().newObject());
    }

    public static Api prototypeOf(JsValue constructor) {
        return on(constructor.get("prototype"));
    }

    /** A constructor that inherits from another, statics included. */
    public static JsValue subclass(String name, JsValue parent, HostFunction.Body body) {
        JsValue constructor = OrdinaryObjects.constructor(name, body);
        constructor.setPrototype(parent);
        constructor.get("prototype").setPrototype(parent.get("prototype"));
        return constructor;
    }

    /** A subclass that works with {@code new}, without it, and called on an object that inherits from it. */
    public static JsValue type(String name, JsValue parent, BiConsumer<JsValue, Call> init) {
        JsValue[] type = new JsValue[1];
        type[0] = subclass(name, parent, call -> {
            JsValue self = OrdinaryObjects.inherits(call.self(), type[0])
                    ? call.self()
                    : OrdinaryObjects.create(type[0].get("prototype"));
            init.accept(self, call);
            return self;
        });
        return type[0];
    }

    public static HostFunction.Body returningNothing(Consumer<Call> body) {
        return call -> {
            body.accept(call);
            return JsValue.UNDEFINED;
        };
    }

    public static JsValue callback(Consumer<Call> body) {
        return Realm.current().newFunction("", returningNothing(body));
    }

    /** Calls the method if the object has one. */
    public static void tryInvoke(JsValue owner, String method, @Nullable Object... arguments) {
        JsValue function = owner.get(method);
        if (function.isCallable()) {
            function.call(owner, arguments);
        }
    }

    /** Calls a callback that may not have been given. */
    public static void tryCall(JsValue callback, @Nullable Object... arguments) {
        if (callback.isCallable()) {
            callback.call(JsValue.UNDEFINED, arguments);
        }
    }

    /** Under this key a function keeps what {@code util.promisify} gives for it. */
    public static JsValue promisifyKey() {
        return JsValue.symbolFor("nodejs.util.promisify.custom");
    }

    /** A language built-in such as {@code Date}. */
    public static JsValue builtin(String name) {
        return Realm.current().global().get(name);
    }

    public Api value(Object key, @Nullable Object value) {
        target.define(key, value);
        return this;
    }

    /** Copies another object's properties, as spreading it does. */
    public Api valuesOf(JsValue source) {
        OrdinaryObjects.enumerableKeys(source).forEach(key -> value(key, source.get(key)));
        return this;
    }

    public Api function(Object key, HostFunction.Body body) {
        return value(key, OrdinaryObjects.function(key instanceof String name ? name : "", body));
    }

    public Api action(Object key, Consumer<Call> body) {
        return function(key, returningNothing(body));
    }

    /** A method that returns its receiver. */
    public Api chained(Object key, Consumer<Call> body) {
        return function(key, call -> {
            body.accept(call);
            return call.self();
        });
    }

    /** A function that rejects where another would throw. The body returns a promise. */
    public Api promising(Object key, Function<Call, JsValue> body) {
        return function(key, call -> Async.orRejection(() -> body.apply(call)));
    }

    public Api alias(String name, String original) {
        return value(name, target.get(original));
    }

    /** Reports {@code unsupported-api} when one of these is called. */
    public Api unsupported(String owner, String... names) {
        for (String name : names) {
            value(name, refusal(owner, name));
        }
        return this;
    }

    public static JsValue refusal(String owner, String name) {
        HostFunction.Body refusal = call -> {
            throw NodeErrors.unsupported(owner + "." + name);
        };
        return Character.isUpperCase(name.charAt(0))
                ? OrdinaryObjects.constructor(name, refusal)
                : OrdinaryObjects.function(name, refusal);
    }

    public Api getter(Object key, Function<JsValue, @Nullable Object> getter) {
        OrdinaryObjects.defineAccessor(target, key, reader(getter), JsValue.UNDEFINED, false);
        return this;
    }

    public Api property(String name, Function<JsValue, @Nullable Object> getter, BiConsumer<JsValue, JsValue> setter) {
        OrdinaryObjects.defineAccessor(
                target, name, reader(getter), callback(call -> setter.accept(call.self(), call.arg(0))), true);
        return this;
    }

    /** A value that is made when first read. */
    public Api lazy(String name, Supplier<Object> make) {
        return property(
                name, self -> target.define(name, make.get()).get(name), (self, value) -> self.define(name, value));
    }

    /** Exports those globals under their own names. */
    public Api globals(String... names) {
        for (String name : names) {
            lazy(name, () -> builtin(name));
        }
        return this;
    }

    public JsValue done() {
        return target;
    }

    private static JsValue reader(Function<JsValue, @Nullable Object> getter) {
        return Realm.current().newFunction("", call -> getter.apply(call.self()));
    }
}
