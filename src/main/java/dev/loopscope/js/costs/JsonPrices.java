package dev.loopscope.js.costs;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.patterns.Subject;
import java.util.BitSet;

/** JSON, by what its text has. A character of a long string costs a hundredth of what a value does. */
final class JsonPrices {
    /** The keys and values are counted by the colons and commas between them. */
    private record Contents(long characters, long values, long fractions) {}

    /** What may stand outside a string. Any other character ends the parse, as the first of an HTML page does. */
    private static final BitSet UNQUOTED = new BitSet();

    static {
        "{}[],:\" \t\r\n+-.0123456789Eaeflnrstu".chars().forEach(UNQUOTED::set);
    }

    private JsonPrices() {}

    static void addTo(PriceList list) {
        list.add(Price.IN_RUNTIME.before(JsonPrices::parse), "JSON.: parse rawJSON");
        list.add(Price.CONVERTING.after(JsonPrices::stringified), "JSON.: stringify");
        list.add(Price.QUICK, "JSON.: isRawJSON");
    }

    private static void parse(Use use) {
        if (use.arg(0) instanceof TruffleString text) {
            TextPrices.flatten(use, text);
            charge(use, contentsOf(text), Cost.JSON_TEXT_READ, Cost.JSON_VALUE_READ, Cost.RUNTIME_BUILTIN);
        }
    }

    private static void stringified(Use use) {
        if (use.result instanceof TruffleString text) {
            Contents contents = contentsOf(text);
            charge(use, contents, Cost.JSON_TEXT_WRITTEN, Cost.JSON_VALUE_WRITTEN, Cost.ALLOCATING_BUILTIN);
            use.charge(Cost.JSON_FRACTION, contents.fractions);
        }
    }

    private static void charge(Use use, Contents contents, Cost character, Cost value, Cost callback) {
        use.charge(character, contents.characters);
        use.charge(value, contents.values);
        use.chargeInBulk(Cost.CACHE_MISS, contents.values * Sizes.doublingsPastCache(contents.values / 4));
        if (use.arg(1) instanceof JSFunctionObject) {
            use.charge(callback, contents.values);
        }
    }

    @TruffleBoundary
    private static Contents contentsOf(TruffleString json) {
        Subject text = TextPrices.subjectOf(json);
        long values = 0;
        long fractions = 0;
        boolean quoted = false;
        int at = 0;
        for (; at < text.length() && (quoted || UNQUOTED.get(text.unit(at))); at++) {
            int unit = text.unit(at);
            at += unit == '\\' ? 1 : 0;
            quoted ^= unit == '"';
            values += !quoted && (unit == ',' || unit == ':') ? 1 : 0;
            fractions += !quoted && unit == '.' ? 1 : 0;
        }
        return new Contents(at, values, fractions);
    }
}
