package dev.loopscope.node.support;

import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Site;
import dev.loopscope.result.Location;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.console.Inspect;
import dev.loopscope.web.console.InspectOptions;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Node's errors, each with its {@code code}. The methods return the error object; {@link #raise} throws one. */
public final class NodeErrors {
    private static final int LONGEST_QUOTE = 28;
    private static final int LONGEST_VALUE = 128;

    private static final RealmLocal<JsValue> ABORT_ERROR = new RealmLocal<>(
            realm -> Api.subclass("AbortError", Api.builtin("Error"), call -> aborted(JsValue.UNDEFINED)));

    private NodeErrors() {}

    public static RuntimeException raise(JsValue error) {
        return JsError.throwing(error);
    }

    public static JsValue error(String code, String message) {
        return coded(JsError.error(message), code);
    }

    public static JsValue typeError(String code, String message) {
        return coded(JsError.typeError(message), code);
    }

    public static JsValue rangeError(String code, String message) {
        return coded(JsError.rangeError(message), code);
    }

    /** An error with nothing added to its name. */
    public static JsValue plain(String message) {
        return JsError.valueOf(JsError.error(message));
    }

    public static JsValue aborted(JsValue cause) {
        JsValue error =
                plain("The operation was aborted").define("code", "ABORT_ERR").define("name", "AbortError");
        retitle(error, "Error", "AbortError");
        error.setPrototype(Realm.current().get(ABORT_ERROR).get("prototype"));
        return cause.isUndefined() ? error : error.defineHidden("cause", cause);
    }

    /** {@code expected} reads on from "must be": "of type string". */
    public static RuntimeException invalidType(String name, String expected, JsValue actual) {
        return raise(typeError(
                "ERR_INVALID_ARG_TYPE",
                "The " + subject(name) + " must be " + expected + ". Received " + describe(actual)));
    }

    public static RuntimeException invalidValue(String name, JsValue actual, String reason) {
        String shown = Inspect.inspect(actual);
        return raise(typeError(
                "ERR_INVALID_ARG_VALUE",
                "The " + (name.contains(".") ? "property" : "argument") + " '" + name + "' " + reason + ". Received "
                        + (shown.length() > LONGEST_VALUE ? shown.substring(0, LONGEST_VALUE) + "..." : shown)));
    }

    public static RuntimeException invalidReturn(String expected, JsValue actual) {
        return raise(typeError(
                "ERR_INVALID_RETURN_VALUE",
                "Expected " + expected + " to be returned from the \"body\" function but got " + describe(actual)
                        + "."));
    }

    public static RuntimeException outOfRange(String name, String range, JsValue actual) {
        double size = actual.isNumber()
                ? Math.abs(actual.toNumber())
                : actual.isBigInt() ? Math.abs(Double.parseDouble(actual.toText())) : 0;
        InspectOptions options = InspectOptions.defaults()
                .with(JsValue.of(Map.of("numericSeparator", size > 1L << 32 && size % 1 == 0)));
        return raise(rangeError(
                "ERR_OUT_OF_RANGE",
                "The value of \"" + name + "\" is out of range. It must be " + range + ". Received "
                        + Inspect.inspect(actual, options)));
    }

    /** Reports a real API that Loopscope lacks, and gives the error to throw in its place. */
    public static RuntimeException unsupported(String api) {
        return unsupported(api, Site.locationOf(Realm.current().meter().site()));
    }

    public static RuntimeException unsupported(String api, @Nullable Location location) {
        GlobalScope.current().recorder().emit(new Unsupported(api, location));
        return JsError.error("Loopscope does not simulate " + api);
    }

    /** Changes the name that leads an error's stack. */
    public static void retitle(JsValue error, String from, String to) {
        JsValue stack = error.get("stack");
        if (stack.isString() && stack.toText().startsWith(from)) {
            error.set("stack", to + stack.toText().substring(from.length()));
        }
    }

    private static JsValue coded(RuntimeException exception, String code) {
        JsValue error = JsError.valueOf(exception);
        String name = error.get("name").toText();
        retitle(error, name, name + " [" + code + "]");
        JsValue toString = OrdinaryObjects.function(
                "toString", call -> error.get("name") + " [" + code + "]: " + error.get("message"));
        return error.defineHidden("toString", toString).define("code", code);
    }

    private static String subject(String name) {
        return name.endsWith(" argument") ? name : "\"" + name + "\" " + (name.contains(".") ? "property" : "argument");
    }

    /** As Node words it after "Received". */
    public static String describe(JsValue value) {
        if (value.isNullish()) {
            return value.toText();
        } else if (value.isCallable()) {
            return "function " + value.get("name");
        } else if (value.isObject()) {
            JsValue type = value.get("constructor").get("name");
            return type.isString() ? "an instance of " + type : Inspect.inspect(value);
        }
        boolean isLong = value.isString() && value.toText().length() > LONGEST_QUOTE;
        return "type " + value.typeOf() + " ("
                + Inspect.inspect(isLong ? JsValue.of(value.toText().substring(0, 25) + "...") : value) + ")";
    }
}
