package dev.loopscope.js.costs;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import dev.loopscope.js.internals.RawText;
import dev.loopscope.js.meter.CompilationCache;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Heap;
import dev.loopscope.js.patterns.Subject;

/** Strings, patterns' methods and the functions that compile code. A pattern's search is charged as it runs. */
final class TextPrices {
    /** How far a search looks to learn how often it meets its first character. */
    private static final int SAMPLED = 64;

    private TextPrices() {}

    static void addTo(PriceList list) {
        addSearches(list);
        addConversions(list);
        addPatterns(list);
        list.add(PriceList.INLINED, "String.prototype.: at charAt charCodeAt codePointAt toString valueOf");
        list.add(Price.BY_SIZE.before(ArrayPrices::arguments), "String.: fromCharCode fromCodePoint");
        list.add(Price.QUICK, "String.prototype.: [Symbol.iterator]");
        list.add(Price.flat(Cost.SLOT_ITERATED), "String Iterator.prototype.: next");
        // V8 joins these as ropes.
        list.add(Price.CONVERTING, """
                String.: dedent raw
                String.prototype.: anchor big blink bold fixed fontcolor fontsize italics link small strike sub sup""");
        list.add(Price.ALLOCATING.before(ArrayPrices::arguments), "String.prototype.: concat");
        list.add(
                Price.CONVERTING.after(use -> use.chargeInBulk(Cost.CHARACTER_COPIED, Sizes.of(use.result))),
                "String.prototype.: padEnd padStart repeat");
        list.add(
                Price.IN_RUNTIME.before(TextPrices::compile),
                ": eval Function AsyncFunction AsyncGeneratorFunction GeneratorFunction");
    }

    private static void compile(Use use) {
        Object code = use.arg(Math.max(0, use.count() - 1));
        if (code instanceof TruffleString && use.meter.compilationCache().add(code, CompilationCache.WHOLE_TEXT)) {
            use.charge(Cost.CODE_COMPILE);
            use.charge(Cost.SCRIPT_CHARACTER, Sizes.of(code));
        }
    }

    private static void addSearches(PriceList list) {
        Price reading = Price.QUICK.before(use -> flatten(use, use.self));
        // A long part shares the characters of the whole.
        list.add(
                Price.flat(Cost.PART_TAKEN).before(use -> flatten(use, use.self)),
                "String.prototype.: slice substr substring trim trimEnd trimStart");
        list.add(
                reading.after(use ->
                        use.chargeInBulk(Cost.CHARACTER_COPIED, use.result == Boolean.TRUE ? Sizes.of(use.arg(0)) : 0)),
                "String.prototype.: endsWith startsWith");
        list.add(reading.after(use -> search(use, searched(use))), "String.prototype.: includes indexOf");
        list.add(
                reading.after(use -> use.charge(Cost.CHARACTER_SEARCHED, SearchPrices.searchedBackward(use))),
                "String.prototype.: lastIndexOf");
        list.add(replacing(false), "String.prototype.: replace");
        list.add(replacing(true), "String.prototype.: replaceAll");
        list.add(
                Price.CONVERTING.before(use -> flatten(use, use.self)).after(TextPrices::split),
                "String.prototype.: split");
    }

    private static void addConversions(PriceList list) {
        list.add(Price.ALLOCATING.before(TextPrices::map), """
                String.prototype.: isWellFormed
                String.prototype.to: LocaleLowerCase LocaleUpperCase LowerCase UpperCase WellFormed""");
        list.add(Price.CONVERTING.before(TextPrices::normalize), "String.prototype.: normalize");
        list.add(Price.IN_RUNTIME.before(use -> use.charge(Cost.CHARACTER_CONVERTED, Sizes.of(use.arg(0)))), """
                : decodeURI decodeURIComponent encodeURI encodeURIComponent escape unescape
                RegExp.: escape""");
        list.add(
                Price.IN_RUNTIME.before(use -> use.charge(Cost.CHARACTER_SEARCHED, Sizes.of(use.arg(0)))),
                "Uint8Array.: fromBase64 fromHex prototype.setFromBase64 prototype.setFromHex");
        list.add(
                Price.IN_RUNTIME.before(use -> use.charge(Cost.CHARACTER_SEARCHED, Sizes.of(use.self))),
                "Uint8Array.prototype.: toBase64 toHex");
    }

    private static void addPatterns(PriceList list) {
        list.add(Price.CONVERTING.before(use -> use.charge(Cost.CHARACTER_CONVERTED, Sizes.of(use.arg(0)))), """
                : RegExp
                RegExp.prototype.: compile""");
        list.add(Price.QUICK, """
                RegExp.prototype.: [Symbol.replace] [Symbol.search] test
                RegExp.prototype.get : dotAll global hasIndices ignoreCase multiline source sticky unicode unicodeSets
                RegExp.get : $1 $2 $3 $4 $5 $6 $7 $8 $9 input lastMatch lastParen leftContext rightContext
                RegExp.set : input
                String.prototype.: match matchAll search""");
        list.add(Price.ALLOCATING, "RegExp.prototype.: [Symbol.match] exec\nRegExp.prototype.get : flags");
        list.add(Price.CONVERTING, """
                RegExp.prototype.: [Symbol.matchAll] [Symbol.split] toString
                RegExp String Iterator.prototype.: next""");
    }

    static void flatten(Use use, Object value) {
        if (value instanceof TruffleString text) {
            use.meter.heap().flatten(text);
        }
    }

    @TruffleBoundary
    static boolean isAscii(Object value) {
        return value instanceof TruffleString text
                && text.getCodeRangeUncached(TruffleString.Encoding.UTF_16) == TruffleString.CodeRange.ASCII;
    }

    static Subject subjectOf(TruffleString text) {
        if (RawText.isRope(text)) {
            text.materializeUncached(text, TruffleString.Encoding.UTF_16);
        }
        byte[] bytes = RawText.bytes(text);
        return bytes == null
                ? Subject.of(text.toJavaStringUncached())
                : new Subject(bytes, RawText.offset(text), Strings.length(text), RawText.isWide(text));
    }

    /** {@code includes} does not say how far it went, so a long text is searched again. */
    private static long searched(Use use) {
        long length = Sizes.of(use.self);
        if (length > SAMPLED
                && Boolean.TRUE.equals(use.result)
                && use.self instanceof TruffleString text
                && use.arg(0) instanceof TruffleString wanted) {
            return distanceTo(wanted, text, (int) use.index(1, length, 0));
        }
        return SearchPrices.searched(use);
    }

    @TruffleBoundary
    private static int distanceTo(TruffleString wanted, TruffleString text, int from) {
        return Math.max(0, Strings.indexOf(text, wanted, from) - from);
    }

    /** V8 races to each place that has the first character, so a search is slow only where that is common. */
    private static void search(Use use, long passed) {
        boolean stumbles = passed > SAMPLED
                && use.self instanceof TruffleString text
                && use.arg(0) instanceof TruffleString wanted
                && Strings.length(wanted) > 1
                && meetsFirst(text, wanted);
        use.chargeInBulk(stumbles ? Cost.CHARACTER_SEARCHED : Cost.CHARACTER_SCANNED, passed);
    }

    @TruffleBoundary
    private static boolean meetsFirst(TruffleString text, TruffleString wanted) {
        Subject subject = subjectOf(text);
        int first = Strings.charAt(wanted, 0);
        int start = Math.max(0, subject.length() / 2 - SAMPLED);
        for (int at = start; at < Math.min(subject.length(), start + 2 * SAMPLED); at++) {
            if (subject.unit(at) == first) {
                return true;
            }
        }
        return false;
    }

    private static Price replacing(boolean all) {
        return Price.ALLOCATING.before(use -> flatten(use, use.self)).after(use -> {
            long length = Sizes.of(use.self);
            boolean found = (use.arg(0) instanceof TruffleString wanted && use.self instanceof TruffleString text)
                    ? findToReplace(use, text, wanted, all)
                    : differs(use.result, use.self);
            use.chargeInBulk(Cost.CHARACTER_COPIED, found ? length : 0);
            if (use.arg(1) instanceof JSFunctionObject) {
                use.charge(Cost.CONVERTING_BUILTIN, use.callbacks(length));
            }
        });
    }

    @TruffleBoundary
    private static boolean differs(Object result, Object original) {
        return !(result instanceof TruffleString now
                && original instanceof TruffleString was
                && Strings.equals(now, was));
    }

    /** Returns true if there was anything to replace. */
    private static boolean findToReplace(Use use, TruffleString text, TruffleString wanted, boolean all) {
        long matches = occurrences(wanted, text, all ? Integer.MAX_VALUE : 1);
        use.charge(Cost.PIECE_SPLIT, matches);
        search(use, all || matches == 0 ? Strings.length(text) : distanceTo(wanted, text, 0));
        return matches > 0;
    }

    @TruffleBoundary
    private static long occurrences(TruffleString wanted, TruffleString text, int most) {
        int count = 0;
        for (int at = 0; count < most && at <= Strings.length(text); count++) {
            int found = Strings.indexOf(text, wanted, at);
            if (found < 0) {
                break;
            }
            at = found + Math.max(1, Strings.length(wanted));
        }
        return count;
    }

    /** Single characters are ready-made strings. */
    private static void split(Use use) {
        boolean singly = use.arg(0) instanceof TruffleString separator && separator.isEmpty();
        use.charge(singly ? Cost.SLOT_REWRITTEN : Cost.PIECE_SPLIT, Sizes.of(use.result));
        if (!singly && Sizes.of(use.result) >= Heap.LARGE) {
            use.charge(Cost.SURVIVOR, Sizes.of(use.result));
        }
        boolean stopped = use.has(1) && Sizes.of(use.result) == Sizes.whole(use.arg(1));
        use.chargeInBulk(Cost.CHARACTER_SCANNED, stopped ? 0 : Sizes.of(use.self));
    }

    private static void map(Use use) {
        flatten(use, use.self);
        long length = Sizes.of(use.self);
        use.charge(length <= SAMPLED || isLatin1(use.self) ? Cost.CHARACTER_MAPPED : Cost.CHARACTER_CONVERTED, length);
    }

    @TruffleBoundary
    private static boolean isLatin1(Object value) {
        return value instanceof TruffleString text
                && text.getCodeRangeUncached(TruffleString.Encoding.UTF_16).isSubsetOf(TruffleString.CodeRange.LATIN_1);
    }

    private static void normalize(Use use) {
        flatten(use, use.self);
        if (isAscii(use.self)) {
            use.charge(Cost.CHARACTER_SEARCHED, Sizes.of(use.self));
        } else {
            use.charge(Cost.CONVERTING_BUILTIN);
            use.charge(Cost.CHARACTER_CONVERTED, 2 * Sizes.of(use.self));
        }
    }
}
