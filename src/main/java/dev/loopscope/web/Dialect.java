package dev.loopscope.web;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsError;

/** Errors that Chromium and Node word differently. Only Chromium leads a message with the call that failed. */
public final class Dialect {
    private Dialect() {}

    public static String choose(String inChromium, String inNode) {
        return Quirk.NODE_WORDING.applies() ? inNode : inChromium;
    }

    public static String of(Call call, String inChromium, String inNode) {
        return Quirk.NODE_WORDING.applies() ? inNode : call.failure(inChromium);
    }

    public static RuntimeException typeError(Call call, String inChromium, String inNode) {
        return JsError.typeError(of(call, inChromium, inNode));
    }

    /** Gives the error the {@code code} that it has in Node, if this is Node. */
    public static RuntimeException coded(String code, RuntimeException error) {
        if (Quirk.NODE_WORDING.applies()) {
            JsError.valueOf(error).define("code", code);
        }
        return error;
    }
}
