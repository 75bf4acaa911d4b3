package dev.loopscope.web.events;

import dev.loopscope.js.JsValue;
import dev.loopscope.web.GlobalScope;

/** Script has made an observer, whose callback a later change may call. */
public record Observing(JsValue callback) {
    public static void announce(JsValue callback) {
        GlobalScope.current().recorder().emit(new Observing(callback));
    }
}
