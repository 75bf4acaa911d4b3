package dev.loopscope.browser.page.css;

import dev.loopscope.browser.page.dom.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A property that sets several others. Those not listed here, such as {@code font} and {@code transition}, are kept whole. */
record Shorthand(String name, Kind kind, List<String> longhands) {
    enum Kind {
        /** One to four values, clockwise from the top; or one or two, for the two axes. */
        SIDES,
        /** A width, a style and a colour in any order, for one side or for all. */
        LINE,
        /** Corners, clockwise from the top left, and after a slash their heights if those differ. */
        CORNERS,
        BACKGROUND,
        FLEX
    }

    private static final List<String> SIDES = List.of("top", "right", "bottom", "left");
    private static final List<String> LINE_PARTS = List.of("width", "style", "color");
    private static final List<String> LINE_DEFAULTS = List.of("medium", "none", "currentcolor");

    /** Wider ones come first, since they are preferred when a block is written out. */
    private static final List<Shorthand> ALL = Stream.concat(
                    Stream.of(
                            new Shorthand(
                                    "border",
                                    Kind.LINE,
                                    LINE_PARTS.stream()
                                            .flatMap(part -> around("border-%s-" + part).stream())
                                            .toList()),
                            new Shorthand("border-width", Kind.SIDES, around("border-%s-width")),
                            new Shorthand("border-style", Kind.SIDES, around("border-%s-style")),
                            new Shorthand("border-color", Kind.SIDES, around("border-%s-color")),
                            new Shorthand(
                                    "border-radius",
                                    Kind.CORNERS,
                                    Stream.of("top-left", "top-right", "bottom-right", "bottom-left")
                                            .map(corner -> "border-" + corner + "-radius")
                                            .toList()),
                            new Shorthand("margin", Kind.SIDES, around("margin-%s")),
                            new Shorthand("padding", Kind.SIDES, around("padding-%s")),
                            new Shorthand("inset", Kind.SIDES, SIDES),
                            new Shorthand("gap", Kind.SIDES, List.of("row-gap", "column-gap")),
                            new Shorthand("overflow", Kind.SIDES, List.of("overflow-x", "overflow-y")),
                            new Shorthand("flex", Kind.FLEX, List.of("flex-grow", "flex-shrink", "flex-basis")),
                            new Shorthand(
                                    "background", Kind.BACKGROUND, List.of("background-image", "background-color"))),
                    SIDES.stream()
                            .map(side -> new Shorthand(
                                    "border-" + side,
                                    Kind.LINE,
                                    LINE_PARTS.stream()
                                            .map(part -> "border-" + side + "-" + part)
                                            .toList())))
            .toList();

    private static final Map<String, Shorthand> BY_NAME =
            ALL.stream().collect(Collectors.toUnmodifiableMap(Shorthand::name, shorthand -> shorthand));

    static @Nullable Shorthand named(String name) {
        return BY_NAME.get(name);
    }

    /** A longhand stands for itself. */
    static List<String> longhandsOf(String name) {
        Shorthand shorthand = named(name);
        return shorthand == null ? List.of(name) : shorthand.longhands;
    }

    static List<Shorthand> covering(String longhand) {
        return ALL.stream()
                .filter(shorthand -> shorthand.longhands.contains(longhand))
                .toList();
    }

    /** Empty if the value is bad. */
    Map<String, String> expand(String text) {
        List<String> words = CssText.split(text, " \t\n");
        List<String> values = Properties.isGlobalKeyword(Names.lower(text))
                ? Collections.nCopies(longhands.size(), text)
                : switch (kind) {
                    case SIDES -> sides(words);
                    case CORNERS -> corners(text);
                    case LINE -> line(words);
                    case BACKGROUND -> background(words);
                    case FLEX -> flex(words);
                };
        Map<String, String> expanded = new LinkedHashMap<>();
        for (int i = 0; i < values.size(); i++) {
            String value = Properties.value(longhands.get(i), values.get(i));
            if (value == null) {
                return Map.of();
            }
            expanded.put(longhands.get(i), value);
        }
        return expanded;
    }

    /** Empty if it cannot say what those values of its longhands say. */
    String join(List<String> values) {
        boolean uniform = values.stream().distinct().count() == 1;
        if (uniform && Properties.isGlobalKeyword(values.get(0))) {
            return values.get(0);
        }
        return switch (kind) {
            case SIDES -> joinSides(values);
            case CORNERS -> joinCorners(values);
            case LINE -> joinLine(values);
            case BACKGROUND -> values.contains("initial") ? values.get(1 - values.indexOf("initial")) : "";
            case FLEX -> String.join(" ", values);
        };
    }

    private static List<String> around(String pattern) {
        return SIDES.stream().map(side -> pattern.replace("%s", side)).toList();
    }

    private List<String> sides(List<String> words) {
        List<String> values = new ArrayList<>(words);
        while (values.size() < longhands.size()) {
            values.add(values.get(Math.max(0, values.size() - 2)));
        }
        return values.size() > longhands.size() ? List.of() : values;
    }

    private static String joinSides(List<String> values) {
        int count = values.size();
        while (count > 1 && values.get(count - 1).equals(values.get(Math.max(0, count - 3)))) {
            count--;
        }
        return String.join(" ", values.subList(0, count));
    }

    private List<String> corners(String text) {
        List<List<String>> axes = CssText.split(text, "/").stream()
                .map(axis -> sides(CssText.split(axis, " \t\n")))
                .toList();
        if (axes.isEmpty() || axes.size() > 2 || axes.contains(List.of())) {
            return List.of();
        }
        return IntStream.range(0, longhands.size())
                .mapToObj(i -> axes.stream().map(axis -> axis.get(i)).distinct().collect(Collectors.joining(" ")))
                .toList();
    }

    private static String joinCorners(List<String> values) {
        List<List<String>> radii =
                values.stream().map(value -> CssText.split(value, " ")).toList();
        String widths = joinSides(radii.stream().map(radius -> radius.get(0)).toList());
        String heights = joinSides(
                radii.stream().map(radius -> radius.get(radius.size() - 1)).toList());
        return widths.equals(heights) ? widths : widths + " / " + heights;
    }

    private List<String> line(List<String> words) {
        Map<String, String> given = new HashMap<>();
        for (String word : words) {
            String part = LINE_PARTS.stream()
                    .filter(each -> Properties.value("border-top-" + each, word) != null)
                    .findFirst()
                    .orElse(null);
            if (part == null || given.put(part, word) != null) {
                return List.of();
            }
        }
        int sides = longhands.size() / 3;
        return IntStream.range(0, longhands.size())
                .mapToObj(i -> given.getOrDefault(LINE_PARTS.get(i / sides), LINE_DEFAULTS.get(i / sides)))
                .toList();
    }

    private static String joinLine(List<String> values) {
        int sides = values.size() / 3;
        if (IntStream.range(0, values.size()).anyMatch(i -> !values.get(i).equals(values.get(i / sides * sides)))) {
            return "";
        }
        return IntStream.range(0, 3)
                .filter(part -> !values.get(part * sides).equals(LINE_DEFAULTS.get(part)))
                .mapToObj(part -> values.get(part * sides))
                .collect(Collectors.joining(" "));
    }

    /** All but the colour is kept with the image. */
    private static List<String> background(List<String> words) {
        Map<Boolean, String> byColour = words.stream()
                .collect(Collectors.partitioningBy(
                        word -> Properties.value("background-color", word) != null, Collectors.joining(" ")));
        return Stream.of(false, true)
                .map(byColour::get)
                .map(part -> part.isEmpty() ? "initial" : part)
                .toList();
    }

    private static List<String> flex(List<String> words) {
        if (words.equals(List.of("none"))) {
            return List.of("0", "0", "auto");
        }
        List<String> factors = words.stream()
                .takeWhile(word -> Properties.value("flex-grow", word) != null)
                .limit(2)
                .toList();
        return words.size() > factors.size() + 1
                ? List.of()
                : List.of(
                        factors.isEmpty() ? "1" : factors.get(0),
                        factors.size() < 2 ? "1" : factors.get(1),
                        words.size() > factors.size() ? words.get(factors.size()) : "0%");
    }
}
