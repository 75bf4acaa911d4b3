package dev.loopscope.js.wording;

import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.builtins.JSArrayObject;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.builtins.JSGlobalObject;
import com.oracle.truffle.js.runtime.builtins.JSProxyObject;
import com.oracle.truffle.js.runtime.objects.JSNonProxyObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.meter.Captions;

/** Values as V8 names them in its messages. It runs no script. */
public final class ValueText {
    private static final int LONGEST = 200;

    private ValueText() {}

    /** Such as {@code 5}, {@code abc} or {@code #<Map>}. */
    public static String plain(Object value) {
        if (value instanceof JSProxyObject proxy && proxy.getProxyTarget() instanceof JSNonProxyObject target) {
            return plain(target);
        }
        if (value instanceof JSArrayObject) {
            return "[object Array]";
        }
        if (value instanceof JSObject object && !(value instanceof JSFunctionObject)) {
            return "#<" + (object instanceof JSGlobalObject ? "Object" : JSRuntime.getConstructorName(object)) + ">";
        }
        String text = new JsValue(value).toString();
        return text.length() > LONGEST ? Captions.start(text, LONGEST) + "<...>" : text;
    }

    /** Such as {@code number 5}, {@code string "abc"} or {@code object}. */
    static String typed(Object value) {
        JsValue js = new JsValue(value);
        if (js.isString()) {
            return "string \"" + plain(value) + "\"";
        }
        return js.typeOf() + (js.isNull() || js.isNumber() || js.isBoolean() ? " " + plain(value) : "");
    }

    /** Such as {@code string 'abc'} or {@code object '#<Map>'}. */
    static String quoted(Object value) {
        return new JsValue(value).typeOf() + " '" + plain(value) + "'";
    }
}
