package dev.loopscope.web;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.meter.Site;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One entry of a target's listener list. Two are equal if adding the second would add nothing. */
public final class Listener {
    final String type;
    final boolean capture;
    boolean once;
    boolean passive;
    boolean removed;

    @Nullable
    Site site;

    /** Null for the slot of an {@code on...} handler. */
    private final @Nullable JsValue callback;

    /** What such a slot holds now. One from an attribute is compiled only when first needed. */
    @Nullable
    Supplier<JsValue> handler;

    private boolean called;

    Listener(String type, @Nullable JsValue callback, boolean capture) {
        this.type = type;
        this.callback = callback;
        this.capture = capture;
    }

    static Listener handlerSlot(String type) {
        return new Listener(type, null, false);
    }

    public boolean isRemoved() {
        return removed;
    }

    public boolean wasCalled() {
        return called;
    }

    JsValue function() {
        return handler != null ? handler.get() : Objects.requireNonNull(callback);
    }

    JsValue call(EventTarget owner, Event event) {
        called = true;
        JsValue function = function();
        if (handler != null) {
            if (function.isCallable()) {
                JsValue result = function.apply(owner, event.handlerArguments(owner));
                event.handlerReturned(owner, result);
                return result;
            }
            return JsValue.UNDEFINED;
        }
        if (function.isCallable()) {
            return function.call(owner, event);
        }
        JsValue method = function.get("handleEvent");
        return !method.isCallable() && Quirk.UNCALLABLE_LISTENERS_ARE_SKIPPED.applies()
                ? JsValue.UNDEFINED
                : method.call(function, event);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Listener listener
                && capture == listener.capture
                && type.equals(listener.type)
                && Objects.equals(callback, listener.callback);
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(callback);
    }
}
