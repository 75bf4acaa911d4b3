package dev.loopscope.web.console;

import dev.loopscope.js.JsValue;
import java.util.Locale;
import java.util.StringJoiner;

/** How strings, numbers and the other primitives print inside an object. */
final class Primitives {
    private static final int SHORTEST_SPLIT_STRING = 17;

    private Primitives() {}

    static String show(JsValue value, InspectOptions options, int indent) {
        if (value.isString()) {
            return string(value.toText(), options, indent);
        } else if (value.isNull()) {
            return TerminalStyle.NULL.apply("null", options);
        } else if (value.isUndefined()) {
            return TerminalStyle.ABSENT.apply("undefined", options);
        }
        String text = plain(value);
        if (value.isSymbol()) {
            return TerminalStyle.SYMBOL.apply(text, options);
        }
        return TerminalStyle.of(value).apply(options.numericSeparator ? withSeparators(text) : text, options);
    }

    /** Without quotes, colours or separators. */
    static String plain(JsValue value) {
        if (value.isSymbol()) {
            return value.toString();
        } else if (value.isBigInt()) {
            return value.toText() + "n";
        }
        return value.isNumber() && Double.compare(value.toNumber(), -0.0) == 0 ? "-0" : value.toText();
    }

    static String key(JsValue key, InspectOptions options) {
        if (key.isSymbol()) {
            return TerminalStyle.SYMBOL.apply(escaped(key.toString(), '\''), options);
        }
        String name = key.toText();
        if (name.equals("__proto__")) {
            return "['__proto__']";
        }
        boolean bare = !name.isEmpty();
        for (int i = 0; bare && i < name.length(); i++) {
            char c = name.charAt(i);
            bare = c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (i > 0 && c >= '0' && c <= '9');
        }
        return bare ? name : TerminalStyle.TEXT.apply(quoted(name), options);
    }

    /** "1 more item", "2 more items". */
    static String counted(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    private static String string(String whole, InspectOptions options, int indent) {
        int cut = Math.max(0, whole.length() - options.maxStringLength);
        String text = whole.substring(0, whole.length() - cut);
        String rest = cut == 0 ? "" : "... " + counted(cut, "more character");
        if (options.compact == InspectOptions.PACKED
                || text.length() < SHORTEST_SPLIT_STRING
                || text.length() <= options.breakLength - indent - 4) {
            return TerminalStyle.TEXT.apply(quoted(text), options) + rest;
        }
        StringJoiner lines = new StringJoiner(" +\n" + " ".repeat(indent + 2), "", rest);
        for (int start = 0, end; start < text.length(); start = end) {
            int lineBreak = text.indexOf('\n', start);
            end = lineBreak < 0 ? text.length() : lineBreak + 1;
            lines.add(TerminalStyle.TEXT.apply(quoted(text.substring(start, end)), options));
        }
        return lines.toString();
    }

    /** In the first kind of quotes that the text does not hold. */
    private static String quoted(String text) {
        char quote = '\'';
        if (text.indexOf('\'') >= 0 && text.indexOf('"') < 0) {
            quote = '"';
        } else if (text.indexOf('\'') >= 0 && text.indexOf('`') < 0 && !text.contains("${")) {
            quote = '`';
        }
        return quote + escaped(text, quote) + quote;
    }

    private static String escaped(String text, char quote) {
        StringBuilder out = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); ) {
            int code = text.codePointAt(i);
            i += Character.charCount(code);
            int named = code < ' ' ? "\b\t\n\f\r".indexOf(code) : -1;
            if (code == quote || code == '\\') {
                out.append('\\').append((char) code);
            } else if (named >= 0) {
                out.append('\\').append("btnfr".charAt(named));
            } else if (Character.isISOControl(code)) {
                out.append(String.format(Locale.ROOT, "\\x%02X", code));
            } else if (code >= Character.MIN_SURROGATE && code <= Character.MAX_SURROGATE) {
                out.append("\\u").append(Integer.toHexString(code));
            } else {
                out.appendCodePoint(code);
            }
        }
        return out.toString();
    }

    private static String withSeparators(String number) {
        if (number.contains("e") || number.contains("N") || number.contains("I")) {
            return number;
        }
        int point = number.contains(".") ? number.indexOf('.') : number.length() - (number.endsWith("n") ? 1 : 0);
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < number.length(); i++) {
            boolean betweenDigits =
                    i > 0 && Character.isDigit(number.charAt(i - 1)) && Character.isDigit(number.charAt(i));
            if (betweenDigits && (i < point ? point - i : i - point - 1) % 3 == 0) {
                out.append('_');
            }
            out.append(number.charAt(i));
        }
        return out.toString();
    }
}
