package dev.loopscope.js;

import com.oracle.truffle.js.runtime.Errors;
import com.oracle.truffle.js.runtime.GraalJSException;
import com.oracle.truffle.js.runtime.JSRuntime;

/** Makes JavaScript exceptions, for host code to throw. */
public final class JsError {
    private JsError() {}

    public static RuntimeException error(String message) {
        return Errors.createError(message);
    }

    public static RuntimeException typeError(String message) {
        return Errors.createTypeError(message);
    }

    public static RuntimeException rangeError(String message) {
        return Errors.createRangeError(message);
    }

    public static RuntimeException syntaxError(String message) {
        return Errors.createSyntaxError(message);
    }

    /** As {@code throw value}. */
    public static RuntimeException throwing(Object value) {
        return JSRuntime.getException(JsValue.toRaw(value));
    }

    /** The error object of an exception from this class, to reject with or to add properties to. */
    public static JsValue valueOf(RuntimeException exception) {
        return new JsValue(((GraalJSException) exception).getErrorObject());
    }
}
