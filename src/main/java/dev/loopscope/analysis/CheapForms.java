package dev.loopscope.analysis;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** What to write in place of a costly built-in, by the name that a profile gives it. */
final class CheapForms {
    private static final Map<String, String> FORMS = table();

    private CheapForms() {}

    /** Null if it has no cheaper form. */
    static @Nullable String of(String builtIn) {
        return builtIn.startsWith("/")
                ? "Run the pattern on less text, or less often. If it backtracks, leave it one way to match each text, and anchor it."
                : FORMS.get(builtIn);
    }

    private static Map<String, String> table() {
        Map<String, String> forms = new HashMap<>();
        BiConsumer<String, String> add =
                (names, form) -> List.of(names.split(", ", -1)).forEach(name -> forms.put(name, form));
        addIntl(add);
        addArrays(add);
        addObjectsAndText(add);
        return Map.copyOf(forms);
    }

    private static void addIntl(BiConsumer<String, String> add) {
        add.accept(
                "localeCompare",
                "With options, `localeCompare` makes a collator for each call. Make one `new Intl.Collator(locale, options)`, and use its `compare`.");
        add.accept(
                "toLocaleDateString, toLocaleTimeString",
                "With options, each call makes a formatter. Make one `new Intl.DateTimeFormat(locale, options)`, and use its `format`.");
        add.accept(
                "toLocaleString",
                "Each call makes a formatter. Make one `new Intl.NumberFormat(locale, options)`, or for dates one `Intl.DateTimeFormat`, and use its `format`.");
        add.accept(
                "new Intl.Collator, new Intl.DateTimeFormat, new Intl.DisplayNames, new Intl.DurationFormat, new Intl.ListFormat, "
                        + "new Intl.NumberFormat, new Intl.PluralRules, new Intl.RelativeTimeFormat, new Intl.Segmenter",
                "Making an `Intl` object costs dozens of times what using one does. Make it once, outside the loop or the component, and reuse it.");
        add.accept(
                "new Date, Date.parse",
                "Parse each date once and keep the number, as a sort key, say, and not in each comparison.");
    }

    private static void addArrays(BiConsumer<String, String> add) {
        add.accept(
                "includes, indexOf, lastIndexOf",
                "Each call searches from one end. For an array, put its values in a `Set` or a `Map` once, and ask that with `has` or `get`.");
        add.accept(
                "find, findIndex, some",
                "Each call goes through the array. Index it once, as a `Map` by the key that you look for, and use `get` or `has`.");
        add.accept("unshift", "Each `unshift` moves the whole array. Use `push`, and `reverse` once at the end.");
        add.accept("shift", "On a long array each `shift` moves all of it. Keep an index to the queue's head instead.");
        add.accept(
                "splice",
                "Each `splice` moves the rest of the array. Build the new array in one pass, as `filter` does.");
        add.accept(
                "[...array], concat",
                "Each step copies all that came before. Add to one array with `push`, or use `flatMap`, and copy at most once.");
        add.accept("sort, toSorted", "Sort once, when the data changes, on keys that were worked out beforehand.");
        add.accept(
                "Set.add, Map.set",
                "If a `Set` or a `Map` is built again in each turn or render, build it once and keep it.");
    }

    private static void addObjectsAndText(BiConsumer<String, String> add) {
        add.accept(
                "{...object}, Object.assign",
                "Each step copies every property. Write into one object or a `Map`, or use `Object.fromEntries`, and copy at most once.");
        add.accept(
                "Object.keys, Object.values, Object.entries, for...in",
                "Each call lists the whole object. List it once, outside the loop, or keep the data in a `Map`, which knows its `size`.");
        add.accept(
                "JSON.parse, JSON.stringify, structuredClone",
                "Copy or write out only the part that changed, and not in a loop. A large text is better split into pages, or handled in a Worker.");
        add.accept(
                "Proxy",
                "Each access goes through a trap. Read the value into a variable first, or keep large data out of the proxy, as Vue's `shallowRef` and `toRaw` do.");
        add.accept(
                "new RegExp",
                "Each new pattern is compiled. Make it once, outside the loop, or use `includes` for plain text.");
        add.accept(
                "normalize, toLowerCase, toUpperCase",
                "Convert each string once, and keep the result beside it, and not in each comparison or search.");
        add.accept(
                "+=",
                "Reading a string that has just grown copies all of it. Keep the pieces in an array, and `join` them once.");
        add.accept("===, <", "Comparing two long strings reads both. Compare an id or a version number instead.");
        add.accept(
                "BigInt",
                "A BigInt's cost grows with its size. Reduce it at each step if you need only a remainder, or use a Worker.");
    }
}
