package dev.loopscope.node.support;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.AbortSignal;
import dev.loopscope.web.console.Inspect;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Checks arguments as Node does, with its codes and messages. */
public final class Check {
    public static final long MAX_SAFE = (1L << 53) - 1;

    private Check() {}

    public static JsValue function(JsValue value, String name) {
        if (!value.isCallable()) {
            throw NodeErrors.invalidType(name, "of type function", value);
        }
        return value;
    }

    public static String string(JsValue value, String name) {
        if (!value.isString()) {
            throw NodeErrors.invalidType(name, "of type string", value);
        }
        String text = value.toText();
        Realm.current().meter().charge(Cost.CHARACTER, text.length());
        return text;
    }

    public static double number(JsValue value, String name) {
        if (!value.isNumber()) {
            throw NodeErrors.invalidType(name, "of type number", value);
        }
        return value.toNumber();
    }

    public static long integer(JsValue value, String name, long min, long max) {
        double number = number(value, name);
        if (number != Math.rint(number) || Double.isInfinite(number)) {
            throw NodeErrors.outOfRange(name, "an integer", value);
        }
        if (number < min || number > max) {
            throw NodeErrors.outOfRange(name, ">= " + min + " && <= " + max, value);
        }
        return (long) number;
    }

    public static JsValue oneOf(JsValue value, String name, List<Object> allowed) {
        List<JsValue> values = allowed.stream().map(JsValue::of).toList();
        if (!values.contains(value)) {
            String shown = values.stream().map(Inspect::inspect).collect(Collectors.joining(", "));
            throw NodeErrors.invalidValue(name, value, "must be one of: " + shown);
        }
        return value;
    }

    /** An object, or absent. */
    public static JsValue options(JsValue value) {
        if (!value.isUndefined() && (!value.isObject() || value.isCallable())) {
            throw NodeErrors.invalidType("options", "of type object", value);
        }
        return value;
    }

    /** The {@code signal} of some options, if they have one. */
    public static @Nullable AbortSignal signal(JsValue options) {
        JsValue given = options.isObject() ? options.get("signal") : JsValue.UNDEFINED;
        AbortSignal signal = given.peer(AbortSignal.class);
        if (signal == null && !given.isUndefined()) {
            throw NodeErrors.invalidType("options.signal", "an instance of AbortSignal", given);
        }
        return signal;
    }

    /** As {@link #signal}, but throws Node's AbortError if it has aborted. */
    public static @Nullable AbortSignal liveSignal(JsValue options) {
        AbortSignal signal = signal(options);
        if (signal != null && signal.isAborted()) {
            throw NodeErrors.raise(NodeErrors.aborted(signal.reason()));
        }
        return signal;
    }

    /** True for {@code false} itself, which is how options that default to true are turned off. */
    public static boolean isFalse(JsValue value) {
        return value.isBoolean() && !value.toBoolean();
    }
}
