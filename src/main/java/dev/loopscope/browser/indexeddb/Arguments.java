package dev.loopscope.browser.indexeddb;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.idl.Dictionary;
import java.util.Arrays;

/** The Web IDL conversions that IndexedDB's methods need. */
final class Arguments {
    private static final long MAX_UNSIGNED_LONG = 0xFFFF_FFFFL;
    private static final long MAX_SAFE_INTEGER = (1L << 53) - 1;

    private Arguments() {}

    /** One of an enumeration's values. The first is the default. */
    static String choice(Call call, int index, String enumeration, String... allowed) {
        String given = call.text(index, allowed[0]);
        if (!Arrays.asList(allowed).contains(given)) {
            throw call.typeError(
                    "The provided value '" + given + "' is not a valid enum value of type " + enumeration + ".");
        }
        return given;
    }

    static long count(Call call, JsValue value) {
        return enforceRange(call, "", value, "unsigned long", MAX_UNSIGNED_LONG);
    }

    /** The {@code count} member; 0 if it is absent. */
    static long count(Dictionary options) {
        JsValue value = options.value().get("count");
        String lead = "Failed to read the 'count' property from '" + options.type() + "': ";
        return value.isUndefined() ? 0 : enforceRange(options.call(), lead, value, "unsigned long", MAX_UNSIGNED_LONG);
    }

    static long version(Call call, JsValue value) {
        return enforceRange(call, "", value, "unsigned long long", MAX_SAFE_INTEGER);
    }

    private static long enforceRange(Call call, String lead, JsValue value, String type, long max) {
        double number = value.toNumber();
        if (!Double.isFinite(number)) {
            throw call.typeError(
                    lead + "Value is" + (Double.isNaN(number) ? "" : " infinite and") + " not of type '" + type + "'.");
        } else if ((long) number < 0 || (long) number > max) {
            throw call.typeError(lead + "Value is outside the '" + type + "' value range.");
        }
        return (long) number;
    }
}
