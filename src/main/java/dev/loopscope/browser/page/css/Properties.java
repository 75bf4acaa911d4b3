package dev.loopscope.browser.page.css;

import dev.loopscope.browser.page.css.shorthands.Shorthand;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.values.Grammar;
import dev.loopscope.browser.page.css.values.GrammarParser;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.js.Bundled;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The CSS properties that exist. {@code properties.txt} has Chromium's facts, and {@code grammars.txt} what the common ones take. */
public final class Properties {
    private static final Set<String> GLOBAL = Set.of("inherit", "initial", "unset", "revert", "revert-layer");

    /** Where what Chromium reports for an element with no box is not the initial value. */
    private static final Map<String, String> INITIAL = Map.of(
            "min-width", "auto",
            "min-height", "auto",
            "caret-color", "auto");

    /** The colour of the element that the table was read from. */
    private static final String COLOR_OF_TABLE = "rgb(17, 34, 51)";

    private static final Grammar ANYTHING = GrammarParser.parse("<any>", name -> null);
    private static final Properties TABLE = new Properties();

    private final Map<String, Grammar> grammars = new HashMap<>();
    private final Map<String, Property> longhands = new LinkedHashMap<>();
    private final Map<String, List<String>> shorthands = new LinkedHashMap<>();
    private final Map<String, String> shorthandInitials = new HashMap<>();
    private final Map<String, String> aliases = new HashMap<>();

    /** The longhands whose grammars check only a lone keyword or number. */
    private final Set<String> unchecked = new HashSet<>();

    /** Those that a computed style lists, in its order: the prefixed ones come last. */
    private final List<String> listed;

    private Properties() {
        for (List<ComponentValue> entry :
                ComponentValue.split(ComponentValue.parse(Bundled.text(Properties.class, "grammars.txt")), ';')) {
            List<List<ComponentValue>> sides = ComponentValue.split(entry, ':');
            if (sides.size() == 2) {
                Grammar grammar =
                        GrammarParser.parse(ComponentValue.textOf(sides.get(1)), name -> grammars.get("--" + name));
                sides.get(0).forEach(name -> grammars.put(name.value(), grammar));
            }
        }
        Bundled.text(Properties.class, "properties.txt").lines().skip(1).forEach(line -> add(line.split("; ", -1)));
        listed = longhands.values().stream()
                .filter(property -> !property.initial().isEmpty())
                .map(Property::name)
                .sorted(Comparator.comparing(name -> name.startsWith("-")))
                .toList();
    }

    private void add(String[] fields) {
        String name = fields[0];
        if (fields[1].equals("alias")) {
            aliases.put(name, fields[2]);
        } else if (fields[1].equals("shorthand")) {
            shorthands.put(name, Names.words(fields[3]));
            shorthandInitials.put(name, fields[2]);
        } else {
            Grammar grammar = grammars.containsKey(name)
                    ? grammars.get(name)
                    : grammars.computeIfAbsent(
                            "= " + fields[3], unused -> GrammarParser.parse(fields[3], type -> null));
            if (!grammars.containsKey(name) && (fields[3].contains("<any>") || fields[3].contains("<complex>"))) {
                unchecked.add(name);
            }
            String initial = name.startsWith("border-") && name.endsWith("-width") && fields[2].equals("0px")
                    ? "3px"
                    : INITIAL.getOrDefault(name, fields[2]);
            longhands.put(name, new Property(name, fields[1].equals("inherited"), initial, grammar));
        }
    }

    /** True for a canonical name that is a property, or a custom one. */
    public static boolean exists(String name) {
        return isCustom(name) || TABLE.longhands.containsKey(name) || TABLE.shorthands.containsKey(name);
    }

    public static boolean isCustom(String name) {
        return name.startsWith("--") && name.length() > 2;
    }

    /** Null for a shorthand, a custom property and an unknown name. */
    public static @Nullable Property longhand(String name) {
        return TABLE.longhands.get(name);
    }

    /** The longhand of that name. Any other name is taken for one that takes any value. */
    public static Property keptWhole(String name) {
        Property longhand = longhand(name);
        return longhand != null ? longhand : new Property(name, false, "", ANYTHING);
    }

    /** In alphabetical order. */
    public static Collection<Property> longhands() {
        return Collections.unmodifiableCollection(TABLE.longhands.values());
    }

    public static List<String> listedInComputedStyles() {
        return TABLE.listed;
    }

    /** The longhands that Chromium's shorthand of that name sets. Any other name stands for itself. */
    public static List<String> longhandsOf(String name) {
        List<String> longhands = TABLE.shorthands.get(name);
        return longhands != null ? longhands : List.of(name);
    }

    /** What a shorthand computes to when all its longhands are initial, in text of that colour. */
    public static String initialOfShorthand(String name, String color) {
        return TABLE.shorthandInitials.getOrDefault(name, "").replace(COLOR_OF_TABLE, color);
    }

    /** True if that value is kept as it is written, so that Chromium may refuse it or write it otherwise. */
    public static boolean isUnchecked(String name, String value) {
        if (value.startsWith("shape(") || value.startsWith("ray(")) {
            return true;
        }
        return TABLE.shorthands.containsKey(name)
                ? Shorthand.named(name) == null && !isGlobalKeyword(value)
                : TABLE.unchecked.contains(name)
                        && !value.equals(keptWhole(name).initial())
                        && ComponentValue.parse(value).size() > 1;
    }

    /** Of all properties, with their aliases. */
    static Stream<String> names() {
        return Stream.of(TABLE.longhands, TABLE.shorthands, TABLE.aliases).flatMap(table -> table.keySet().stream());
    }

    /** True if setting the first property sets the second. */
    public static boolean includes(String name, String longhand) {
        return longhandsOf(name).contains(longhand);
    }

    /** A type of {@code grammars.txt}, such as "image"; null if there is none. */
    public static @Nullable Grammar type(String name) {
        return TABLE.grammars.get("--" + name);
    }

    /** Names ignore case, but for custom ones. Most prefixed ones are only aliases. */
    public static String canonical(String name) {
        String lower = name.startsWith("--") ? name : Names.lower(name);
        return TABLE.aliases.getOrDefault(lower, lower);
    }

    public static boolean isGlobalKeyword(String value) {
        return GLOBAL.contains(value);
    }
}
