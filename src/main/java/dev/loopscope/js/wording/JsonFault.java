package dev.loopscope.js.wording;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the first fault in JSON text that did not parse, and words it as V8 does. */
final class JsonFault {
    private static final int CONTEXT = 10;
    private static final Set<String> STRINGIFIED_BY_MISTAKE = Set.of("undefined", "NaN", "Infinity", "[object Object]");

    private final String text;
    private int at;

    /** The brackets that are open. */
    private final StringBuilder open = new StringBuilder();

    private JsonFault(String text) {
        this.text = text;
    }

    /** Null if the text is valid. */
    static @Nullable String in(String text) {
        if (STRINGIFIED_BY_MISTAKE.contains(text)) {
            return '"' + text + "\" is not valid JSON";
        }
        JsonFault reader = new JsonFault(text);
        String fault = reader.value();
        while (fault == null && !reader.open.isEmpty()) {
            fault = reader.afterValue();
        }
        return fault != null || reader.peek() < 0
                ? fault
                : "Unexpected non-whitespace character after JSON" + reader.place();
    }

    /** Reads up to the end of the first primitive or empty container. */
    private @Nullable String value() {
        for (int c = peek(); c == '[' || c == '{'; c = peek()) {
            at++;
            if (peek() == (c == '[' ? ']' : '}')) {
                at++;
                return null;
            }
            open.append((char) c);
            String fault = c == '{' ? key("Expected property name or '}'") : null;
            if (fault != null) {
                return fault;
            }
        }
        return switch (peek()) {
            case '"' -> string();
            case 't' -> word("true");
            case 'f' -> word("false");
            case 'n' -> word("null");
            default -> current() == '-' || isDigit() ? number() : unexpected();
        };
    }

    private @Nullable String afterValue() {
        boolean array = open.charAt(open.length() - 1) == '[';
        if (peek() == (array ? ']' : '}')) {
            at++;
            open.setLength(open.length() - 1);
            return null;
        } else if (peek() != ',') {
            return fault(
                    array ? "Expected ',' or ']' after array element" : "Expected ',' or '}' after property value");
        }
        at++;
        String fault = array ? null : key("Expected double-quoted property name");
        return fault != null ? fault : value();
    }

    private @Nullable String key(String whenMissing) {
        String fault = peek() == '"' ? string() : fault(whenMissing);
        if (fault != null || peek() != ':') {
            return fault != null ? fault : fault("Expected ':' after property name");
        }
        at++;
        return null;
    }

    private @Nullable String string() {
        for (at++; current() != '"'; at++) {
            if (current() < ' ') {
                return fault(current() < 0 ? "Unterminated string" : "Bad control character in string literal");
            }
            String fault = current() == '\\' ? escape() : null;
            if (fault != null) {
                return fault;
            }
        }
        at++;
        return null;
    }

    private @Nullable String escape() {
        at++;
        if (current() != 'u') {
            return current() < 0
                    ? unexpected()
                    : "\"\\/bfnrt".indexOf(current()) < 0 ? fault("Bad escaped character") : null;
        }
        for (int digit = 0; digit < 4; digit++) {
            at++;
            if (current() < 0 || current() > 'f' || Character.digit(current(), 16) < 0) {
                return fault("Bad Unicode escape");
            }
        }
        return null;
    }

    private @Nullable String number() {
        skip("-");
        if (skip("0") ? isDigit() : !digits()) {
            return isDigit() ? unexpected() : fault("No number after minus sign");
        } else if (skip(".") && !digits()) {
            return fault("Unterminated fractional number");
        } else if (!skip("eE")) {
            return null;
        }
        skip("+-");
        return digits() ? null : fault("Exponent part is missing a number");
    }

    private @Nullable String word(String word) {
        for (int i = 0; i < word.length(); i++, at++) {
            if (current() != word.charAt(i)) {
                return unexpected();
            }
        }
        return null;
    }

    private String unexpected() {
        if (current() < 0) {
            return "Unexpected end of JSON input";
        } else if (current() == '"' || current() == '-' || isDigit()) {
            return fault(current() == '"' ? "Unexpected string" : "Unexpected number");
        }
        boolean whole = text.length() <= 2 * CONTEXT;
        boolean cutsStart = !whole && at >= CONTEXT;
        boolean cutsEnd = !whole && at < text.length() - CONTEXT;
        return "Unexpected token '" + (char) current() + "', " + (cutsStart ? "...\"" : "\"")
                + text.substring(cutsStart ? at - CONTEXT : 0, cutsEnd ? at + CONTEXT : text.length())
                + (cutsEnd ? "\"..." : "\"") + " is not valid JSON";
    }

    private String fault(String what) {
        return what + " in JSON" + place();
    }

    private String place() {
        String before = text.substring(0, at);
        int lineStart = Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1;
        return " at position " + at + " (line " + (before + " ").lines().count() + " column " + (at - lineStart + 1)
                + ")";
    }

    private boolean digits() {
        int start = at;
        while (isDigit()) {
            at++;
        }
        return at > start;
    }

    private boolean skip(String anyOf) {
        boolean found = current() >= 0 && anyOf.indexOf(current()) >= 0;
        at += found ? 1 : 0;
        return found;
    }

    private boolean isDigit() {
        return current() >= '0' && current() <= '9';
    }

    /** The next character that is not white space, or -1. */
    private int peek() {
        while (current() == ' ' || current() == '\n' || current() == '\r' || current() == '\t') {
            at++;
        }
        return current();
    }

    private int current() {
        return at < text.length() ? text.charAt(at) : -1;
    }
}
