package dev.loopscope.browser.page.animation.values;

import dev.loopscope.browser.page.css.Colors;
import dev.loopscope.browser.page.css.Values;
import dev.loopscope.browser.page.css.cascade.Lengths;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.css.syntax.ComponentValue;
import dev.loopscope.browser.page.css.syntax.Kind;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A style's values in the form that animations compare and combine: lengths in pixels, and no colour by its name. */
public final class AnimatedValues {
    private static final Set<String> NOT_LENGTHS = Set.of("px", "deg", "rad", "grad", "turn", "fr", "s", "ms");
    private static final Map<String, String> PLACES =
            Map.of("left", "0%", "top", "0%", "center", "50%", "right", "100%", "bottom", "100%");

    private AnimatedValues() {}

    public static String of(Style style, String property) {
        String value = style.get(property);
        AnimationType type = AnimationType.of(property);
        if (type == AnimationType.DISCRETE || type == AnimationType.NOT_ANIMATABLE) {
            return value;
        }
        if (property.startsWith("min-") && !style.declares(property)) {
            return "auto";
        }
        if (value.equals("normal") && property.endsWith("-spacing")) {
            return "0px";
        }
        return absolute(ComponentValue.parse(value), style, property);
    }

    private static String absolute(List<ComponentValue> parts, Style style, String property) {
        StringBuilder text = new StringBuilder();
        for (ComponentValue part : parts) {
            text.append(text.isEmpty() || part.is(',') ? "" : " ").append(absolute(part, style, property));
        }
        return text.toString();
    }

    private static String absolute(ComponentValue part, Style style, String property) {
        if (part.kind() == Kind.DIMENSION && !NOT_LENGTHS.contains(part.name())) {
            double pixels = Lengths.pixels(part.text(), 0, style.fontSize());
            return Double.isNaN(pixels) ? part.text() : Values.format(pixels) + "px";
        }
        if (part.kind() == Kind.IDENT) {
            boolean isPlace = property.contains("-position") || property.endsWith("-origin");
            return isPlace ? PLACES.getOrDefault(part.keyword(), part.keyword()) : Colors.resolved(part.keyword());
        }
        if (part.kind() == Kind.FUNCTION || part.isBlock('(')) {
            return (part.isBlock('(') ? "" : part.value()) + "(" + absolute(part.children(), style, property) + ")";
        }
        return part.text();
    }
}
