package dev.loopscope.browser.page.svg;

import dev.loopscope.browser.page.css.cascade.Lengths;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.layout.Box;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads SVG's lengths and properties, in user units. */
final class Units {
    /** Each unit is at the index that SVGLength gives it. */
    static final List<String> NAMES = List.of("?", "", "%", "em", "ex", "px", "cm", "mm", "in", "pt", "pc");

    static final Pattern LENGTH = Pattern.compile("\\s*+(" + Lengths.NUMBER + ")([a-z%]{0,4})\\s*+");

    private static final Set<String> IN_CSS = Set.of("x", "y", "width", "height", "cx", "cy", "r", "rx", "ry");

    private Units() {}

    /** A geometry property, from its style or else its attribute. NaN if neither gives it. */
    static double geometry(Element element, String name) {
        Style style = Box.styleOf(element);
        boolean inCss = IN_CSS.contains(name) && !element.localName().equals("svg");
        return pixels(
                element,
                name,
                style != null && inCss && style.declares(name)
                        ? style.get(name)
                        : element.attribute(name, defaultOf(element, name)));
    }

    static double orZero(Element element, String name) {
        double value = geometry(element, name);
        return Double.isNaN(value) ? 0 : value;
    }

    static String defaultOf(Element element, String name) {
        return element.localName().equals("svg") && Names.hasWord("width height", name) ? "100%" : "";
    }

    /** The name tells what a percentage is of. NaN if the text is no length. */
    static double pixels(Element element, String name, String text) {
        Matcher length = LENGTH.matcher(text);
        if (length.matches() && (length.group(2).isEmpty() || length.group(2).equals("px"))) {
            return Double.parseDouble(length.group(1));
        }
        Style style = Box.styleOf(element);
        return text.isEmpty()
                ? Double.NaN
                : Lengths.pixels(
                        text, text.contains("%") ? whole(element, name) : 0, style == null ? 16 : style.fontSize());
    }

    /** Empty if the element has no style. */
    static String property(Element element, String name) {
        Style style = Box.styleOf(element);
        return style == null ? "" : style.get(name);
    }

    private static double whole(Element element, String name) {
        Element owner = Coordinates.ownerOf(element);
        ToDoubleFunction<String> side =
                axis -> owner == null ? Coordinates.side(element, axis) : Coordinates.userSide(owner, axis);
        if (name.equals("width") || name.contains("x")) {
            return side.applyAsDouble("width");
        } else if (name.equals("height") || name.contains("y")) {
            return side.applyAsDouble("height");
        }
        return StrictMath.hypot(side.applyAsDouble("width"), side.applyAsDouble("height")) / Math.sqrt(2);
    }
}
