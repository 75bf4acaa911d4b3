package dev.loopscope.node.support;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Fills the prototype of an ordinary constructor, whose instances keep their state in a Java object. */
public final class Prototype<T> {
    private final Api api;
    private final Function<JsValue, T> stateOf;

    public Prototype(JsValue constructor, Function<JsValue, T> stateOf) {
        this.api = Api.prototypeOf(constructor);
        this.stateOf = stateOf;
    }

    public Prototype<T> function(Object key, BiFunction<T, Call, @Nullable Object> body) {
        api.function(key, call -> body.apply(stateOf.apply(call.self()), call));
        return this;
    }

    public Prototype<T> action(Object key, BiConsumer<T, Call> body) {
        api.action(key, call -> body.accept(stateOf.apply(call.self()), call));
        return this;
    }

    /** A method that returns its receiver. */
    public Prototype<T> chained(Object key, BiConsumer<T, Call> body) {
        api.chained(key, call -> body.accept(stateOf.apply(call.self()), call));
        return this;
    }

    public Prototype<T> getter(String name, Function<T, @Nullable Object> getter) {
        api.getter(name, self -> getter.apply(stateOf.apply(self)));
        return this;
    }

    public Prototype<T> property(String name, Function<T, @Nullable Object> getter, BiConsumer<T, JsValue> setter) {
        OrdinaryObjects.defineAccessor(
                api.done(),
                name,
                Realm.current().newFunction("", call -> getter.apply(stateOf.apply(call.self()))),
                Api.callback(call -> setter.accept(stateOf.apply(call.self()), call.arg(0))),
                false);
        return this;
    }

    public Prototype<T> flag(String name, Function<T, @Nullable Object> getter, BiConsumer<T, Boolean> setter) {
        return property(name, getter, (state, value) -> setter.accept(state, value.toBoolean()));
    }

    /** For members that need no state. */
    public Api api() {
        return api;
    }
}
