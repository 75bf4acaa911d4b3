package dev.loopscope.web.events;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.meter.Site;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One entry of a target's listener list. */
public final class Listener {
    final boolean capture;
    final boolean once;
    final boolean passive;
    final @Nullable Site site;

    /** True for the slot of an {@code on...} handler, whose callback can be swapped while it keeps its place. */
    final boolean handler;

    /** A handler from an attribute is compiled only when first needed. */
    Supplier<JsValue> callback;

    boolean removed;
    private boolean called;

    Listener(
            Supplier<JsValue> callback,
            boolean handler,
            boolean capture,
            boolean once,
            boolean passive,
            @Nullable Site site) {
        this.callback = callback;
        this.handler = handler;
        this.capture = capture;
        this.once = once;
        this.passive = passive;
        this.site = site;
    }

    public boolean isRemoved() {
        return removed;
    }

    public boolean wasCalled() {
        return called;
    }

    void call(EventTarget owner, Event event) {
        called = true;
        JsValue function = callback.get();
        if (handler) {
            if (function.isCallable()) {
                event.handlerReturned(owner, function.apply(owner, event.handlerArguments(owner)));
            }
        } else if (function.isCallable()) {
            function.call(owner, event);
        } else {
            function.invoke("handleEvent", event);
        }
    }
}
