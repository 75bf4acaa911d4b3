package dev.loopscope.browser.page.css.values;

import dev.loopscope.browser.page.css.colors.Colors;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Kind;
import dev.loopscope.browser.page.dom.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks and writes <a href="https://drafts.csswg.org/css-images-4/#gradients">gradients</a>. */
final class Gradients {
    private static final String METHOD = """
             || [in [srgb | srgb-linear | display-p3 | display-p3-linear | a98-rgb | prophoto-rgb | rec2020 | lab | oklab
              | xyz | xyz-d50 | xyz-d65 | [hsl | hwb | lch | oklch] [[shorter | longer | increasing | decreasing] hue]?]]""";

    /** What may come before the first stop. */
    private static final Map<String, Grammar> HEADS = Map.of(
            "linear-gradient", head("[<angle> | to [[left | right] || [top | bottom]]]"),
            "radial-gradient", head("""
                    [[[circle | ellipse] || [closest-corner | closest-side | farthest-corner | farthest-side
                      | <length-percentage+>{1,2}]]? [at <position>]?]"""),
            "conic-gradient", head("[[from <angle>]? [at <position>]?]"));

    private static final Pattern DEFAULTS = Pattern.compile(
            "^(?:to bottom|180deg|0\\.5turn)|ellipse|farthest-corner|circle(?= \\d)|from 0deg|shorter hue"
                    + "|at (?:center|50%) (?:center|50%)");

    private Gradients() {}

    /** Computed if there are units. Null if it is no gradient. */
    static @Nullable String write(ComponentValue function, @Nullable Units units) {
        String kind = function.name().replaceFirst("^repeating-", "");
        Grammar grammar = HEADS.get(kind);
        List<List<ComponentValue>> arguments = function.arguments();
        if (grammar == null || arguments.isEmpty()) {
            return null;
        }
        String head = grammar.write(arguments.get(0), units);
        List<String> stops = stops(
                arguments.subList(head == null ? 0 : 1, arguments.size()),
                Set.of(kind.equals("conic-gradient") ? "deg" : "px", "%"),
                units);
        String said = head == null ? "" : withoutDefaults(head, stops);
        return stops.isEmpty()
                ? null
                : function.name() + "(" + (said.isEmpty() ? "" : said + ", ") + String.join(", ", stops) + ")";
    }

    /** Colours of the old forms blend in sRGB by default, and all others in Oklab. */
    private static String withoutDefaults(String head, List<String> stops) {
        boolean areOld = !ComponentValue.anyIn(
                ComponentValue.parse(String.join(", ", stops)),
                part -> part.is("from")
                        || (part.kind() == Kind.FUNCTION
                                && Names.hasWord("lab lch oklab oklch color color-mix", part.name())));
        return String.join(
                " ",
                Names.words(DEFAULTS.matcher(head).replaceAll("").replaceFirst(areOld ? "in srgb$" : "in oklab$", "")));
    }

    /** A colour with two places becomes two stops. Empty if any is bad. */
    private static List<String> stops(List<List<ComponentValue>> given, Set<String> kinds, @Nullable Units units) {
        List<String> stops = new ArrayList<>();
        boolean afterColor = false;
        for (List<ComponentValue> stop : given) {
            String color = stop.isEmpty() ? null : Colors.write(stop.get(0), units != null);
            // A place with no colour is a hint, which stands between two colours.
            if (color == null ? !afterColor || stop.size() != 1 : stop.size() > 3) {
                return List.of();
            }
            afterColor = color != null;
            if (color != null && stop.size() == 1) {
                stops.add(color);
            }
            for (ComponentValue written : stop.subList(afterColor ? 1 : 0, stop.size())) {
                String place = BasicTypes.numeric(written, units, kinds, Double.NEGATIVE_INFINITY);
                if (place == null) {
                    return List.of();
                }
                stops.add(color == null ? place : color + " " + place);
            }
        }
        return afterColor ? stops : List.of();
    }

    private static Grammar head(String notation) {
        return GrammarParser.parse(notation + METHOD, name -> null);
    }
}
