package dev.loopscope.web;

import dev.loopscope.js.JsValue;

/** Reads the members of a Web IDL dictionary, each of which has a default. */
public final class Defaults {
    private Defaults() {}

    public static String text(JsValue dictionary, String key, String absent) {
        JsValue value = dictionary.get(key);
        return value.isUndefined() ? absent : value.toText();
    }

    public static double number(JsValue dictionary, String key, double absent) {
        JsValue value = dictionary.get(key);
        return value.isUndefined() ? absent : value.toNumber();
    }
}
