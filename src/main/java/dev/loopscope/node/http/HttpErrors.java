package dev.loopscope.node.http;

import dev.loopscope.js.JsValue;
import dev.loopscope.node.net.NetArguments;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.node.wire.Syntax;

/** The errors that {@code http}'s classes share, and the checks that throw them. */
final class HttpErrors {
    private HttpErrors() {}

    static RuntimeException headersSent(String verb) {
        return NodeErrors.raise(NodeErrors.error(
                "ERR_HTTP_HEADERS_SENT", "Cannot " + verb + " headers after they are sent to the client"));
    }

    static JsValue reset(String message) {
        return NodeErrors.plain(message).define("code", "ECONNRESET");
    }

    static String token(JsValue value, String what) {
        if (!value.isString() || !Syntax.isToken(value.toText())) {
            throw NodeErrors.raise(NodeErrors.typeError(
                    "ERR_INVALID_HTTP_TOKEN", what + " must be a valid HTTP token [\"" + value + "\"]"));
        }
        return value.toText();
    }

    static void checkValue(String name, JsValue value) {
        if (value.isUndefined()) {
            throw NodeErrors.raise(NodeErrors.typeError(
                    "ERR_HTTP_INVALID_HEADER_VALUE", "Invalid value \"undefined\" for header \"" + name + "\""));
        } else if (!Syntax.isFieldValue(value.toText())) {
            throw invalidCharacter("header content [\"" + name + "\"]");
        }
    }

    static RuntimeException invalidCharacter(String where) {
        return NodeErrors.raise(NodeErrors.typeError("ERR_INVALID_CHAR", "Invalid character in " + where));
    }

    /** Null for a close that only came too soon. */
    static JsValue unlessPremature(JsValue error) {
        return error.get("code").toString().equals("ERR_STREAM_PREMATURE_CLOSE") ? JsValue.NULL : error;
    }

    static void checkObject(JsValue value, String name) {
        if (!value.isObject() || value.isCallable() || value.isArray()) {
            throw NodeErrors.invalidType(name, "of type object", value);
        }
    }

    /** Gives the option, which is undefined or a boolean. */
    static JsValue flagOption(JsValue options, String name) {
        JsValue value = options.get(name);
        if (!value.isUndefined()) {
            NetArguments.flag(value, "options." + name);
        }
        return value;
    }

    /** Gives the option, which is a whole number, or else the default. */
    static JsValue countOption(JsValue options, String name, Object otherwise) {
        JsValue value = options.get(name);
        return JsValue.of(value.isUndefined() ? otherwise : Check.integer(value, name, 0, Check.MAX_SAFE));
    }
}
