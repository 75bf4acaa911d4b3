package dev.loopscope.web.console;

import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.Symbols;
import dev.loopscope.js.Thrown;
import dev.loopscope.js.values.Reflection;
import dev.loopscope.js.values.Reflection.Slot;
import java.util.List;

/** Node's {@code util.format}. */
public final class Format {
    private Format() {}

    public static String format(List<JsValue> values) {
        return format(JsValue.UNDEFINED, values);
    }

    /** As {@code util.formatWithOptions}. The options are an object, or undefined. */
    public static String format(JsValue options, List<JsValue> values) {
        boolean template = !values.isEmpty() && values.get(0).isString();
        if (template && values.size() == 1) {
            return values.get(0).toText();
        }
        StringBuilder out = new StringBuilder();
        boolean plain = options.isUndefined() && Realm.current().peek(Inspect.DEFAULT_OPTIONS) == null;
        for (int next = template ? fill(values, options, out) : 0; next < values.size(); next++) {
            JsValue value = values.get(next);
            if (next > 0) {
                out.append(' ');
            }
            out.append(
                    value.isString() || (plain && !value.isObject())
                            ? Primitives.plain(value)
                            : Inspect.inspect(value, InspectOptions.defaults().with(options)));
        }
        return out.toString();
    }

    /** Appends the first value with its placeholders filled, and returns how many values that used. */
    private static int fill(List<JsValue> values, JsValue options, StringBuilder out) {
        String template = values.get(0).toText();
        int used = 1;
        int copied = 0;
        for (int at = template.indexOf('%');
                at >= 0 && at + 1 < template.length();
                at = template.indexOf('%', at + 2)) {
            char letter = template.charAt(at + 1);
            if (letter == '%' || (used < values.size() && "sdifjoOc".indexOf(letter) >= 0)) {
                out.append(template, copied, at);
                out.append(
                        letter == '%'
                                ? "%"
                                : convert(
                                        letter,
                                        values.get(used++),
                                        InspectOptions.defaults().with(options)));
                copied = at + 2;
            }
        }
        out.append(template, copied, template.length());
        return used;
    }

    private static String convert(char letter, JsValue value, InspectOptions options) {
        options.colors &= letter == 'o' || letter == 'O';
        return switch (letter) {
            case 's' -> string(value, options);
            case 'd', 'i', 'f' -> Primitives.show(number(letter, value), options, 0);
            case 'j' -> json(value);
            case 'o' -> {
                options.showHidden = true;
                options.showProxy = true;
                yield Inspect.inspect(value, options.depth(4));
            }
            case 'O' -> Inspect.inspect(value, options);
            default -> "";
        };
    }

    private static String string(JsValue value, InspectOptions options) {
        if (!value.isObject()) {
            return value.isString() ? value.toText() : Primitives.show(value, options, 0);
        }
        return value.isCallable() || convertsItself(value)
                ? value.toText()
                : Inspect.inspect(value, options.depth(0).compact(3));
    }

    /** Whether its way of becoming a string was written by script or the host, rather than given by the language. */
    private static boolean convertsItself(JsValue object) {
        JsValue link = object;
        for (int i = 0; link.isObject() && i < TypeName.LONGEST_CHAIN; i++, link = link.prototype()) {
            for (Object key : List.of("toString", Symbols.TO_PRIMITIVE)) {
                Slot slot = Reflection.slot(link, key);
                if (slot != null && slot.value().isCallable()) {
                    return slot.enumerable() || !Reflection.isNative(slot.value());
                }
            }
        }
        return false;
    }

    private static JsValue number(char letter, JsValue value) {
        if (value.isSymbol()) {
            return JsValue.of(Double.NaN);
        } else if (value.isBigInt() && letter != 'f') {
            return value;
        }
        String function = letter == 'd' ? "Number" : letter == 'i' ? "parseInt" : "parseFloat";
        return Realm.current().global().invoke(function, value);
    }

    private static String json(JsValue value) {
        JsValue[] json = {JsValue.UNDEFINED};
        Thrown thrown = Thrown.by(() -> json[0] = Reflection.toJson(value));
        if (thrown != null && !thrown.summary().startsWith("TypeError: Converting circular")) {
            throw JsError.throwing(thrown.value());
        }
        return thrown != null ? "[Circular]" : json[0].toText();
    }
}
