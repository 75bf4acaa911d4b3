package dev.loopscope.web;

import dev.loopscope.js.JsValue;

/** Script has made an observer, whose callback a later change may call. */
public record Observing(JsValue callback) {
    public static void announce(JsValue callback) {
        GlobalScope.current().recorder().emit(new Observing(callback));
    }
}
