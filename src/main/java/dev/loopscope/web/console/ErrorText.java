package dev.loopscope.web.console;

import dev.loopscope.js.JsValue;
import java.util.List;

/** The part of an error that prints before its properties: its stack, led by the name of its class. */
final class ErrorText {
    private static final String FRAME = "\n    at";

    private ErrorText() {}

    /** Also drops from {@code keys} what the stack already says, and adds the hidden cause and inner errors. */
    static String of(JsValue error, TypeName type, List<JsValue> keys, boolean showHidden) {
        JsValue name = Inspector.quietly(() -> error.get("name"));
        JsValue message = Inspector.quietly(() -> error.get("message"));
        String stack = stackOf(error, name, message);
        if (!showHidden) {
            keys.remove(JsValue.of("stack"));
            if (!name.isString() || stack.contains(name.toText())) {
                keys.remove(JsValue.of("name"));
            }
            if (!message.isString() || stack.contains(message.toText())) {
                keys.remove(JsValue.of("message"));
            }
        }
        reveal(error, "cause", keys);
        if (Inspector.quietly(() -> error.get("errors")).isArray()) {
            reveal(error, "errors", keys);
        }
        String text = withClassName(stack, name.isNullish() ? "Error" : name.toString(), type);
        int afterMessage = message.isString()
                ? text.indexOf(message.toText()) + message.toText().length()
                : 0;
        return text.indexOf(FRAME, Math.min(afterMessage, text.length())) < 0 ? "[" + text + "]" : text;
    }

    private static String stackOf(JsValue error, JsValue name, JsValue message) {
        JsValue stack = Inspector.quietly(() -> error.get("stack"));
        if (stack.isString() && stack.toBoolean()) {
            return stack.toText();
        }
        String head = name.isUndefined() ? "Error" : name.toString();
        String tail = message.isUndefined() ? "" : message.toString();
        return head.isEmpty() || tail.isEmpty() ? head + tail : head + ": " + tail;
    }

    private static void reveal(JsValue error, String key, List<JsValue> keys) {
        if (error.hasOwn(key) && !keys.contains(JsValue.of(key))) {
            keys.add(JsValue.of(key));
        }
    }

    /** A subclass that sets no name has a stack that says "Error". */
    private static String withClassName(String stack, String name, TypeName type) {
        boolean leads = stack.equals(name) || stack.startsWith(name + ":") || stack.startsWith(name + "\n");
        if (!leads || !name.endsWith("Error")) {
            return stack;
        }
        String label = type.label(name, "");
        return (label.contains(name) ? label : label + " [" + name + "]") + stack.substring(name.length());
    }
}
