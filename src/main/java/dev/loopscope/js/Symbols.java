package dev.loopscope.js;

import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.Symbol;

/** Well-known symbols beyond those of {@link JsValue}. All realms share them. */
public final class Symbols {
    public static final JsValue DISPOSE = wellKnown("Symbol.dispose");
    public static final JsValue ASYNC_DISPOSE = wellKnown("Symbol.asyncDispose");
    public static final JsValue TO_STRING_TAG = new JsValue(Symbol.SYMBOL_TO_STRING_TAG);
    public static final JsValue TO_PRIMITIVE = new JsValue(Symbol.SYMBOL_TO_PRIMITIVE);

    private Symbols() {}

    private static JsValue wellKnown(String description) {
        return new JsValue(Symbol.create(Strings.fromJavaString(description)));
    }
}
