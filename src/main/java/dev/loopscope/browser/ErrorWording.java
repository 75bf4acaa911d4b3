package dev.loopscope.browser;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Thrown;
import java.util.function.Function;

/** How the message of an {@code error} event names its value. Chromium has one way for a throw, and one for {@code reportError}. */
public final class ErrorWording {
    private ErrorWording() {}

    /** An object that is no error is asked for its text. */
    public static String ofThrown(Thrown thrown) {
        return worded(thrown, JsValue::toText);
    }

    static String ofReported(Thrown thrown) {
        return thrown.value().peer(Thrown.ErrorLike.class) != null ? "" : worded(thrown, ErrorWording::byKind);
    }

    private static String worded(Thrown thrown, Function<JsValue, String> ofObject) {
        JsValue value = thrown.value();
        if (!value.isObject() || value.isError() || value.peer(Thrown.ErrorLike.class) != null) {
            return value.isBigInt() ? value.toText() : thrown.summary();
        }
        StringBuilder text = new StringBuilder();
        return Thrown.by(() -> text.append(ofObject.apply(value))) == null ? text.toString() : "exception";
    }

    private static String byKind(JsValue object) {
        if (object.isCallable()) {
            return object.toText();
        }
        JsValue maker = object.get("constructor");
        boolean isPlain =
                object.get("toString").equals(Realm.current().newObject().get("toString"));
        return isPlain && maker.isCallable() && !maker.functionName().isEmpty()
                ? "#<" + maker.functionName() + ">"
                : object.isArray() ? "[object Array]" : "[object Object]";
    }
}
