package dev.loopscope.web;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsError;

/** Errors that Chromium and Node word differently. Only Chromium leads a message with the call that failed. */
public final class Dialect {
    private Dialect() {}

    public static String of(Call call, String inChromium, String inNode) {
        return GlobalScope.of(call.realm()).isBrowser() ? call.failure(inChromium) : inNode;
    }

    public static RuntimeException typeError(Call call, String inChromium, String inNode) {
        return JsError.typeError(of(call, inChromium, inNode));
    }

    /** Gives the error the {@code code} that it has in Node, if this is Node. */
    public static RuntimeException coded(String code, RuntimeException error) {
        if (!GlobalScope.current().isBrowser()) {
            JsError.valueOf(error).define("code", code);
        }
        return error;
    }
}
