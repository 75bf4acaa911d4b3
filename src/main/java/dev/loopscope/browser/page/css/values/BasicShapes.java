package dev.loopscope.browser.page.css.values;

import dev.loopscope.browser.graphics.PathCommand;
import dev.loopscope.browser.graphics.PathData;
import dev.loopscope.browser.page.css.CssText;
import dev.loopscope.browser.page.css.Values;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.css.syntax.Kind;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks and writes the <a href="https://drafts.csswg.org/css-shapes-1/#basic-shape-functions">basic shapes</a>. */
final class BasicShapes {
    private static final String RADIUS = "[closest-side | farthest-side | <length-percentage+>]";
    private static final Grammar CIRCLE = grammar(RADIUS + "? [at <position>]?");
    private static final Grammar ELLIPSE = grammar(RADIUS + "{2}? [at <position>]?");
    private static final Grammar POLYGON =
            grammar("[[[nonzero | evenodd] || [round <length+>]] ,]? [<length-percentage>{2}]#");
    private static final Grammar OFFSETS = grammar("<length-percentage>{1,4}");
    private static final Grammar EDGES = grammar("[auto | <length-percentage>]{4}");
    private static final Grammar CORNER_AND_SIZE = grammar("<length-percentage>{2} <length-percentage+>{2}");
    private static final Grammar RADII = grammar("<length-percentage+>{1,4}");

    private BasicShapes() {}

    /** Computed if there are units. Null if it is no shape. */
    static @Nullable String write(ComponentValue function, @Nullable Units units) {
        List<ComponentValue> given = function.children();
        return switch (function.kind() == Kind.FUNCTION ? function.name() : "") {
            case "circle" -> without("^closest-side( |$)", "circle", CIRCLE.write(given, units));
            case "ellipse" -> without("^closest-side closest-side( |$)", "ellipse", ELLIPSE.write(given, units));
            case "polygon" -> without("^nonzero,? ", "polygon", POLYGON.write(given, units));
            case "inset" -> rectangle(function, OFFSETS, units);
            case "rect" -> rectangle(function, EDGES, units);
            case "xywh" -> rectangle(function, CORNER_AND_SIZE, units);
            case "path" -> path(function, units != null);
            default -> null;
        };
    }

    static @Nullable String path(ComponentValue function, boolean computed) {
        Cursor in = new Cursor(function.children());
        boolean evenOdd = in.take("evenodd");
        boolean isSound = !(evenOdd || in.take("nonzero")) || in.take(',');
        ComponentValue data = in.next();
        List<PathCommand> commands = function.isFunction("path") && isSound && data.kind() == Kind.STRING && in.atEnd()
                ? PathData.commandsOf(data.value(), computed)
                : List.of();
        return commands.isEmpty()
                ? null
                : "path(" + (evenOdd ? "evenodd, \"" : "\"") + PathCommand.textOf(commands, Values::format) + "\")";
    }

    private static @Nullable String without(String defaults, String name, @Nullable String arguments) {
        return arguments == null ? null : name + "(" + arguments.replaceFirst(defaults, "") + ")";
    }

    /** All three compute to {@code inset()}. */
    private static @Nullable String rectangle(ComponentValue function, Grammar grammar, @Nullable Units units) {
        List<ComponentValue> given = function.children();
        List<ComponentValue> place =
                given.stream().takeWhile(part -> !part.is("round")).toList();
        String numbers = grammar.write(place, units);
        String corners =
                place.size() == given.size() ? "" : corners(given.subList(place.size() + 1, given.size()), units);
        if (numbers == null || corners == null) {
            return null;
        }
        if (function.isFunction("inset")) {
            return "inset(" + shortest(numbers) + corners + ")";
        }
        if (units == null) {
            return function.name() + "(" + numbers + corners + ")";
        }
        String offsets =
                OFFSETS.write(ComponentValue.parse(asOffsets(function.name(), CssText.split(numbers, " "))), units);
        return offsets == null ? null : "inset(" + shortest(offsets) + corners + ")";
    }

    private static String asOffsets(String function, List<String> given) {
        if (function.equals("xywh")) {
            return String.join(
                    " ",
                    given.get(1),
                    rest(given.get(0) + " - " + given.get(2)),
                    rest(given.get(1) + " - " + given.get(3)),
                    given.get(0));
        }
        return IntStream.range(0, 4)
                .mapToObj(
                        i -> given.get(i).equals("auto") ? "0%" : i == 1 || i == 2 ? rest(given.get(i)) : given.get(i))
                .collect(Collectors.joining(" "));
    }

    private static String rest(String taken) {
        return "calc(100% - " + taken + ")";
    }

    private static @Nullable String corners(List<ComponentValue> given, @Nullable Units units) {
        List<List<ComponentValue>> axes = ComponentValue.split(given, '/');
        String across = RADII.write(axes.get(0), units);
        String down = RADII.write(axes.get(axes.size() - 1), units);
        if (axes.size() > 2 || across == null || down == null) {
            return null;
        }
        String radii = shortest(across) + (shortest(across).equals(shortest(down)) ? "" : " / " + shortest(down));
        return radii.equals("0px") ? "" : " round " + radii;
    }

    private static String shortest(String values) {
        return Repeats.shortest(CssText.split(values, " "));
    }

    private static Grammar grammar(String notation) {
        return GrammarParser.parse(notation, name -> null);
    }
}
