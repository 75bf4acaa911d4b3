package dev.loopscope.browser.page.svg;

import dev.loopscope.browser.graphics.Bounds;
import dev.loopscope.browser.page.css.Properties;
import dev.loopscope.browser.page.css.Values;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.css.syntax.Escapes;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.html.SvgElement;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.layout.Rect;
import dev.loopscope.browser.page.layout.Transforms;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The attributes that place a shape and are also CSS properties. A style has them only where it can animate them. */
public final class SvgStyles {
    private static final String AREA = "x y width height";

    private static final Map<String, String> GEOMETRY = Map.of(
            "rect",
            AREA + " rx ry",
            "circle",
            "cx cy r",
            "ellipse",
            "cx cy rx ry",
            "path",
            "d",
            "image",
            AREA,
            "foreignObject",
            AREA,
            "use",
            "x y");

    private SvgStyles() {}

    /** As declarations. */
    public static String geometryOf(Element element) {
        StringBuilder text = new StringBuilder();
        element.forEachAttributeName(name -> {
            String value = specified(element, name);
            text.append(value == null ? "" : name + ":" + value + ";");
        });
        return text.toString();
    }

    /** True if the element's style holds that attribute. */
    public static boolean isAnimatedGeometry(Element element, String name) {
        Style style = element instanceof SvgElement && isGeometry(element, name) ? Box.styleOf(element) : null;
        return style != null
                && (style.declares("transition-duration")
                        || style.declares("transition-delay")
                        || style.declares("animation-name"));
    }

    /** The computed value that an attribute gives a property which the style leaves alone; null if it gives none. */
    public static @Nullable String ofAttribute(Element element, Style style, String name) {
        String value = style.declares(name) ? null : specified(element, name);
        return value == null ? null : Properties.keptWhole(name).computed(value, style.units());
    }

    /** What {@code getComputedStyle} gives for an element inside an {@code svg}; null if that is what its style says. */
    public static @Nullable String resolved(Element element, Style style, String name, Runnable forceLayout) {
        boolean isSize = Names.hasWord("width height", name) && isGeometry(element, name);
        if (!isSize && !Names.hasWord("transform transform-origin", name)) {
            return ofAttribute(element, style, name);
        }
        String value = Objects.requireNonNullElse(ofAttribute(element, style, name), style.get(name));
        if (value.contains("%")) {
            forceLayout.run();
        }
        if (isSize) {
            return Values.format(Math.max(0, Units.orZero(element, name))) + "px";
        }
        Bounds box =
                value.contains("%") ? Coordinates.referenceBox(element, style, () -> Boxes.of(element)) : Bounds.NONE;
        return name.equals("transform")
                ? Transforms.matrixOf(value, new Rect(0, 0, box.width(), box.height()), style)
                : Values.format(Coordinates.origin(style, 0, box.width())) + "px "
                        + Values.format(Coordinates.origin(style, 1, box.height())) + "px";
    }

    /** A {@code transform} attribute as a value of the property. */
    static String transformOf(Element element) {
        List<TransformStep> steps = TransformStep.parse(element.attribute("transform", ""));
        return steps.isEmpty()
                ? "none"
                : steps.stream().map(TransformStep::asCss).collect(Collectors.joining(" "));
    }

    private static boolean isGeometry(Element element, String name) {
        return name.equals("transform") || Names.hasWord(GEOMETRY.getOrDefault(element.localName(), ""), name);
    }

    private static @Nullable String specified(Element element, String name) {
        String given = isGeometry(element, name) ? element.attribute(name) : null;
        if (given == null || name.equals("transform")) {
            return given == null ? null : transformOf(element);
        }
        if (name.equals("d")) {
            return "path(" + Escapes.string(given) + ")";
        }
        Matcher length = Units.LENGTH.matcher(given);
        return !length.matches() ? null : length.group(1) + (length.group(2).isEmpty() ? "px" : length.group(2));
    }
}
