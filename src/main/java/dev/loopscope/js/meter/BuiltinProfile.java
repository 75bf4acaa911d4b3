package dev.loopscope.js.meter;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What one of the language's built-in functions costs. */
record BuiltinProfile(@Nullable Cost cost, Size size) {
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

    /** The first row that matches wins. For a function in no row, the statement that calls it has paid. */
    private static final List<Row> ROWS = List.of(
            row(ARRAY + "sort", Cost.SORT_COMPARISON, Size.RECEIVER_SORTED),
            row(ARRAY + "toSorted", Cost.SORT_COMPARISON, Size.RECEIVER_SORTED),
            row(ARRAY + "(fill|reverse|copyWithin)", Cost.ELEMENT_COPIED, Size.RECEIVER),
            row(ARRAY + "(push|pop)", Cost.ELEMENT_PUSHED, Size.ONE),
            row(ARRAY + "(shift|unshift|splice)", Cost.ELEMENT_BUILT, Size.ONE),
            row(ARRAY + "(indexOf|includes|lastIndexOf)", Cost.ELEMENT_SCANNED, Size.SEARCHED),
            row(ARRAY + "(slice|concat|toReversed|toSpliced|with)", Cost.ELEMENT_COPIED, Size.RESULT),
            row(ARRAY + "(join|toString|flat)", Cost.ELEMENT_BUILT, Size.RECEIVER),
            row(ARRAY + "(map|filter|forEach|reduce.*|flatMap)", Cost.ELEMENT_VISITED, Size.RECEIVER),
            row("Array\\.from", Cost.ELEMENT_BUILT, Size.ARGUMENT),
            row("Object\\.(keys|values|entries|getOwnPropertyNames)", Cost.ELEMENT_BUILT, Size.RESULT),
            row("(Weak)?(Map|Set)\\.prototype\\.(get|has)", Cost.HASH_LOOKUP, Size.ONE),
            row("(Weak)?(Map|Set)\\.prototype\\.(set|add|delete)", Cost.HASH_LOOKUP, Size.ONE),
            row("JSON\\.parse", Cost.JSON_CHARACTER, Size.ARGUMENT),
            row("JSON\\.stringify", Cost.JSON_CHARACTER, Size.RESULT),
            row("RegExp\\.prototype\\.(exec|test|\\[Symbol.*)", Cost.PATTERN_MATCH, Size.ONE),
            row(".*\\.localeCompare", Cost.COLLATION, Size.ONE),
            row(".*\\.toLocale(Date|Time)?String", Cost.LOCALE_CALL, Size.ONE),
            row("Number\\.prototype\\.to(String|Fixed|Precision)", Cost.NUMBER_TEXT, Size.ONE),
            row("String\\.prototype\\.split", Cost.ELEMENT_BUILT, Size.RESULT),
            row("String\\.prototype\\.(slice|subs.*|trim.*|.*sWith)", Cost.CHARACTER, Size.ONE),
            row("String\\.prototype\\.(indexOf|includes|lastIndexOf)", Cost.CHARACTER, Size.SEARCHED),
            row("String\\.prototype\\.(to.*Case|replace.*|normalize|match|search)", Cost.CHARACTER, Size.RECEIVER),
            row("String\\.prototype\\.(repeat|pad.*|concat)", Cost.CHARACTER, Size.RESULT),
            row("Atomics\\.(add|sub|and|or|xor|store)", Cost.ATOMIC, Size.ONE),
            row("Atomics\\.load", Cost.ATOMIC, Size.ONE),
            row("Promise(\\..*)?", Cost.PROMISE, Size.ONE),
            row("Math\\.sqrt", Cost.SQUARE_ROOT, Size.ONE),
            row("Math\\.(a?(sin|cos|tan).?|exp.*|log.*|pow|cbrt|hypot)", Cost.TRANSCENDENTAL, Size.ONE));

    static final BuiltinProfile FREE = new BuiltinProfile(null, Size.ONE);

    static BuiltinProfile of(String fullName) {
        return ROWS.stream()
                .filter(row -> row.names.matcher(fullName).matches())
                .map(Row::profile)
                .findFirst()
                .orElse(FREE);
    }

    private static Row row(String names, @Nullable Cost cost, Size size) {
        return new Row(Pattern.compile(names), new BuiltinProfile(cost, size));
    }
}
