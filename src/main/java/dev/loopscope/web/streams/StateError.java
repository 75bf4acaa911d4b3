package dev.loopscope.web.streams;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.Dialect;

/** The TypeErrors for a stream that is in no state to do what was asked. */
final class StateError {
    private StateError() {}

    static RuntimeException of(Call call, String inChromium, String inNode) {
        return of(call.failure(inChromium), inNode);
    }

    /** To reject a promise with. */
    static JsValue reason(String inChromium, String inNode) {
        return JsError.valueOf(of(inChromium, inNode));
    }

    static RuntimeException of(String inChromium, String inNode) {
        String message = Dialect.choose(inChromium, "Invalid state: " + inNode);
        return Dialect.coded("ERR_INVALID_STATE", JsError.typeError(message));
    }
}
