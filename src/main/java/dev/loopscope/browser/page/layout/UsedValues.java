package dev.loopscope.browser.page.layout;

import dev.loopscope.browser.page.css.Values;
import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import java.util.List;
import java.util.stream.Collectors;

/** What {@code getComputedStyle} says of insets and grid tracks, which is what layout made of them. */
public final class UsedValues {
    private UsedValues() {}

    /** True if layout decides that property of a box with that style. */
    public static boolean decides(String name, Style style) {
        return switch (name) {
            case "top", "right", "bottom", "left" ->
                Names.hasWord("relative absolute fixed", style.get("position"))
                        && !style.get(name).endsWith("px");
            case "grid-template-columns", "grid-template-rows" ->
                style.get("display").endsWith("grid");
            default -> false;
        };
    }

    /** The element must be laid out. */
    public static String of(Element element, String name) {
        if (!name.startsWith("grid")) {
            return pixels(Geometry.usedEdge(element, name));
        }
        List<Double> tracks = Box.of(element).fragment().tracks(name.endsWith("columns"));
        return tracks.isEmpty()
                ? "none"
                : tracks.stream().map(UsedValues::pixels).collect(Collectors.joining(" "));
    }

    private static String pixels(double size) {
        return Values.format(size) + "px";
    }
}
