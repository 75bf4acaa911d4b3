package dev.loopscope.web;

import dev.loopscope.js.JsValue;

/** How a runtime treats the listeners of an {@link EventTarget}. What is written here is the DOM standard's way. */
public interface ListenerPolicy {
    ListenerPolicy STANDARD = new ListenerPolicy() {};

    /** A target now has that many listeners of one type. */
    default void added(EventTarget target, String type, int count) {}

    default void run(GlobalScope scope, Runnable listener) {
        scope.runCallback(listener);
    }

    default void returned(GlobalScope scope, JsValue result) {}
}
