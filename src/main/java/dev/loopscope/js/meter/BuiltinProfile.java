package dev.loopscope.js.meter;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What one of the language's built-in functions costs and may change. */
record BuiltinProfile(Effect effect, @Nullable Cost cost, Size size) {
    /** What the cost is multiplied by. */
    enum Size {
        ONE,
        RECEIVER,
        RECEIVER_SORTED,
        /** The receiver up to the index that was found. */
        SEARCHED,
        ARGUMENT,
        RESULT
    }

    private record Row(Pattern names, BuiltinProfile profile) {}

    private static final String ARRAY = "(Array|TypedArray|%TypedArray%)\\.prototype\\.";

    /** The first row that matches wins. A function in no row is assumed to change something. */
    private static final List<Row> ROWS = List.of(
            row(ARRAY + "sort", Effect.CHANGES, Cost.SORT_COMPARISON, Size.RECEIVER_SORTED),
            row(ARRAY + "toSorted", Effect.NONE, Cost.SORT_COMPARISON, Size.RECEIVER_SORTED),
            row(ARRAY + "(fill|reverse|copyWithin)", Effect.CHANGES, Cost.ELEMENT_COPIED, Size.RECEIVER),
            row(ARRAY + "(push|pop)", Effect.CHANGES, Cost.ELEMENT_PUSHED, Size.ONE),
            row(ARRAY + "(shift|unshift|splice)", Effect.CHANGES, Cost.ELEMENT_BUILT, Size.ONE),
            row(ARRAY + "(indexOf|includes|lastIndexOf)", Effect.NONE, Cost.ELEMENT_SCANNED, Size.SEARCHED),
            row(ARRAY + "(slice|concat|toReversed|toSpliced|with)", Effect.NONE, Cost.ELEMENT_COPIED, Size.RESULT),
            row(ARRAY + "(join|toString|flat)", Effect.NONE, Cost.ELEMENT_BUILT, Size.RECEIVER),
            row(ARRAY + "(map|filter|forEach|reduce.*|flatMap)", Effect.NONE, Cost.ELEMENT_VISITED, Size.RECEIVER),
            row(ARRAY + "(at|some|every|find.*|length)|Array\\.(isArray|of)", Effect.NONE, null, Size.ONE),
            row("Array\\.from", Effect.NONE, Cost.ELEMENT_BUILT, Size.ARGUMENT),
            row("Object\\.(keys|values|entries|getOwnPropertyNames)", Effect.NONE, Cost.ELEMENT_BUILT, Size.RESULT),
            row("(Weak)?(Map|Set)\\.prototype\\.(get|has)", Effect.NONE, Cost.HASH_LOOKUP, Size.ONE),
            row("(Weak)?(Map|Set)\\.prototype\\.(set|add|delete)", Effect.CHANGES, Cost.HASH_LOOKUP, Size.ONE),
            row("JSON\\.parse", Effect.NONE, Cost.JSON_CHARACTER, Size.ARGUMENT),
            row("JSON\\.stringify", Effect.NONE, Cost.JSON_CHARACTER, Size.RESULT),
            row("RegExp\\.prototype\\.(exec|test|\\[Symbol.*)", Effect.CHANGES, Cost.PATTERN_MATCH, Size.ONE),
            row(".*\\.localeCompare", Effect.NONE, Cost.COLLATION, Size.ONE),
            row(".*\\.toLocale(Date|Time)?String", Effect.NONE, Cost.LOCALE_CALL, Size.ONE),
            row("Number\\.prototype\\.to(String|Fixed|Precision)", Effect.NONE, Cost.NUMBER_TEXT, Size.ONE),
            row("String\\.prototype\\.split", Effect.NONE, Cost.ELEMENT_BUILT, Size.RESULT),
            row("String\\.prototype\\.(slice|subs.*|trim.*|.*sWith)", Effect.NONE, Cost.CHARACTER, Size.ONE),
            row("String\\.prototype\\.(indexOf|includes|lastIndexOf)", Effect.NONE, Cost.CHARACTER, Size.SEARCHED),
            row(
                    "String\\.prototype\\.(to.*Case|replace.*|normalize|match|search)",
                    Effect.NONE,
                    Cost.CHARACTER,
                    Size.RECEIVER),
            row("String\\.prototype\\.(repeat|pad.*|concat)", Effect.NONE, Cost.CHARACTER, Size.RESULT),
            row("Atomics\\.(add|sub|and|or|xor|store)", Effect.CHANGES, Cost.ATOMIC, Size.ONE),
            row("Atomics\\.load", Effect.NONE, Cost.ATOMIC, Size.ONE),
            row("Promise(\\..*)?", Effect.EMITS, Cost.PROMISE, Size.ONE),
            row("Date\\.prototype\\.set.*|Math\\.random", Effect.CHANGES, null, Size.ONE),
            row("Math\\.sqrt", Effect.NONE, Cost.SQUARE_ROOT, Size.ONE),
            row("Math\\.(a?(sin|cos|tan).?|exp.*|log.*|pow|cbrt|hypot)", Effect.NONE, Cost.TRANSCENDENTAL, Size.ONE),
            row("(Math|Number|Boolean|BigInt|String|Symbol|Date|Function)(\\..*)?", Effect.NONE, null, Size.ONE),
            row(
                    "Object(\\.(is.*|hasOwn|get.*|prototype\\.(has.*|is.*|toString|valueOf)))?",
                    Effect.NONE,
                    null,
                    Size.ONE),
            row(
                    "(.*\\.)?(get )?size|Reflect\\.(get|has|apply)|(global\\.)?(parse(Int|Float)|isNaN|isFinite|eval)",
                    Effect.NONE,
                    null,
                    Size.ONE));

    private static final BuiltinProfile UNKNOWN = new BuiltinProfile(Effect.CHANGES, null, Size.ONE);

    static BuiltinProfile of(String fullName) {
        return ROWS.stream()
                .filter(row -> row.names.matcher(fullName).matches())
                .map(Row::profile)
                .findFirst()
                .orElse(UNKNOWN);
    }

    /** The statement that calls such a function has already paid for it. */
    boolean isFree() {
        return effect == Effect.NONE && cost == null;
    }

    private static Row row(String names, Effect effect, @Nullable Cost cost, Size size) {
        return new Row(Pattern.compile(names), new BuiltinProfile(effect, cost, size));
    }
}
