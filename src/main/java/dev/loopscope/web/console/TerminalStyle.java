package dev.loopscope.web.console;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import java.util.stream.Stream;

/** The terminal colours of {@code colors: true}. A Node program can change them in {@code util.inspect.styles}. */
public enum TerminalStyle {
    SPECIAL("special", "cyan", 36, 39),
    NUMBER("number", "yellow", 33, 39),
    BIG_INTEGER("bigint", "yellow", 33, 39),
    BOOLEAN("boolean", "yellow", 33, 39),
    ABSENT("undefined", "grey", 90, 39),
    NULL("null", "bold", 1, 22),
    TEXT("string", "green", 32, 39),
    SYMBOL("symbol", "green", 32, 39),
    DATE("date", "magenta", 35, 39),
    PATTERN("regexp", "red", 31, 39),
    MODULE("module", "underline", 4, 24);

    private final String key;
    private final String colour;
    private final int on;
    private final int off;

    TerminalStyle(String key, String colour, int on, int off) {
        this.key = key;
        this.colour = colour;
        this.on = on;
        this.off = off;
    }

    /** The first value of {@code util.inspect.styles}. */
    public static JsValue table() {
        JsValue table = OrdinaryObjects.create(JsValue.NULL);
        Stream.of(values()).forEach(style -> table.define(style.key, style.colour));
        return table;
    }

    /** For a primitive that can be boxed. */
    static TerminalStyle of(JsValue value) {
        if (value.isString() || value.isSymbol()) {
            return value.isString() ? TEXT : SYMBOL;
        }
        return value.isNumber() ? NUMBER : value.isBoolean() ? BOOLEAN : BIG_INTEGER;
    }

    String apply(String text, InspectOptions options) {
        return stylize(text, key, options);
    }

    /** The function that custom inspect functions get as {@code options.stylize}. */
    static String stylize(String text, String key, InspectOptions options) {
        if (!options.colors) {
            return text;
        }
        JsValue inspect = Realm.current().get(Inspect.FUNCTION);
        if (inspect.has("styles")) {
            JsValue codes =
                    inspect.get("colors").get(inspect.get("styles").get(key).toText());
            return codes.isUndefined()
                    ? text
                    : between(codes.get("0").toText(), text, codes.get("1").toText());
        }
        return Stream.of(values())
                .filter(style -> style.key.equals(key))
                .map(style -> between(style.on, text, style.off))
                .findFirst()
                .orElse(text);
    }

    private static String between(Object on, String text, Object off) {
        return "\033[" + on + "m" + text + "\033[" + off + "m";
    }
}
