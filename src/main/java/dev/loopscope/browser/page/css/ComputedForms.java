package dev.loopscope.browser.page.css;

import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Cursor;
import dev.loopscope.browser.page.css.syntax.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** What a few properties do to a computed value, beyond what their types do. */
final class ComputedForms {
    private ComputedForms() {}

    static String of(String name, String value) {
        return switch (name) {
            case "opacity", "fill-opacity", "stroke-opacity", "stop-opacity", "flood-opacity" ->
                Values.exact(Math.max(0, Math.min(number(value), 1)));
            case "box-shadow" -> shadows(value, 4);
            case "text-shadow" -> shadows(value, 3);
            case "stroke-width", "stroke-dashoffset", "stroke-dasharray" ->
                String.join(
                        ", ",
                        CssText.split(value, ", ").stream()
                                .map(ComputedForms::asLength)
                                .toList());
            case "x", "y", "cx", "cy", "r", "rx", "ry" -> asLength(value);
            case "zoom" -> value.endsWith("%") ? Values.exact(number(value) / 100) : value;
            case "outline-offset" -> !value.startsWith("-") ? snapped(value) : "-" + snapped(value.substring(1));
            case "-webkit-border-horizontal-spacing", "-webkit-border-vertical-spacing" ->
                Values.format(Math.floor(number(value) + 0.01)) + "px";
            case "contain" ->
                value.equals("layout style paint")
                        ? "content"
                        : value.equals("size layout style paint") ? "strict" : value;
            case "touch-action" -> value.equals("pan-x pan-y pinch-zoom") ? "manipulation" : value;
            case "text-emphasis-style" -> value.replace("filled ", "");
            case "font-feature-settings", "font-variation-settings" -> byTag(value);
            case "word-spacing" -> value.equals("normal") ? "0px" : value;
            case "letter-spacing" -> value.equals("0px") ? "normal" : value;
            case "filter", "backdrop-filter" -> eachOf(value, " ", ComputedForms::filter);
            case "background-position-x",
                    "background-position-y",
                    "-webkit-mask-position-x",
                    "-webkit-mask-position-y" -> eachOf(value, ",", ComputedForms::fromEdge);
            default ->
                name.endsWith("-width") && (name.startsWith("border-") || name.startsWith("outline-"))
                        ? snapped(value)
                        : value;
        };
    }

    private static String asLength(String value) {
        return Character.isDigit(value.charAt(value.length() - 1)) ? value + "px" : value;
    }

    /** A line is a whole number of pixels wide, and a thin one does not vanish. */
    private static String snapped(String width) {
        double pixels = number(width);
        return !width.endsWith("px") ? width : Values.format(pixels > 0 ? Math.max(1, Math.floor(pixels)) : 0) + "px";
    }

    /** Each has its colour and all its lengths. */
    private static String shadows(String list, int lengths) {
        return list.equals("none")
                ? list
                : eachOf(list, ",", shadow -> {
                    List<String> words = new ArrayList<>(CssText.split(shadow, " "));
                    boolean inset = words.remove("inset");
                    if (words.get(0).endsWith("px")) {
                        words.add(0, "currentcolor");
                    }
                    while (words.size() <= lengths) {
                        words.add("0px");
                    }
                    return String.join(" ", words) + (inset ? " inset" : "");
                });
    }

    /** In the order of their tags. The last with a tag wins. */
    private static String byTag(String settings) {
        Map<String, String> sorted = new TreeMap<>();
        CssText.split(settings, ",")
                .forEach(setting -> sorted.put(Cursor.over(setting).next().value(), setting));
        return String.join(", ", sorted.values());
    }

    private static String filter(String text) {
        ComponentValue function = Cursor.over(text).next();
        ComponentValue given = new Cursor(function.children()).next();
        double amount = given.kind() == Kind.END ? 1 : given.number() / (given.kind() == Kind.PERCENTAGE ? 100 : 1);
        return switch (function.name()) {
            case "blur", "hue-rotate" ->
                given.kind() != Kind.END ? text : function.isFunction("blur") ? "blur(0px)" : "hue-rotate(0deg)";
            case "drop-shadow" -> "drop-shadow(" + shadows(ComponentValue.textOf(function.children()), 3) + ")";
            case "grayscale", "invert", "opacity", "sepia" ->
                function.name() + "(" + Values.format(Math.min(amount, 1)) + ")";
            case "brightness", "contrast", "saturate" -> function.name() + "(" + Values.format(amount) + ")";
            default -> text;
        };
    }

    private static String fromEdge(String place) {
        List<String> words = CssText.split(place, " ");
        if (words.size() == 1 || words.get(0).equals("0%")) {
            return words.get(words.size() - 1);
        }
        return words.get(1).endsWith("%")
                ? Values.format(100 - number(words.get(1))) + "%"
                : "calc(100% - " + words.get(1) + ")";
    }

    static String eachOf(String list, String separator, UnaryOperator<String> change) {
        return CssText.split(list, separator).stream()
                .map(change)
                .collect(Collectors.joining(separator.equals(",") ? ", " : " "));
    }

    private static double number(String text) {
        return Cursor.over(text).next().number();
    }
}
