package dev.loopscope.browser.page.layout.values;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Names the CSS that moves boxes in Chromium and not here, so that a script that measures them can be told. */
final class IgnoredLayout {
    private static final List<String> PROPERTIES = List.of(
            "column-count",
            "column-width",
            "position-area",
            "shape-outside",
            "offset-path",
            "initial-letter",
            "text-box",
            "text-box-trim");
    private static final List<String> MAY_BE_ANCHORED = List.of("top", "right", "bottom", "left", "width", "height");

    private static final Pattern UNSIZED_CONTENT = Pattern.compile("(?:counters?|url)\\(");
    private static final Pattern SIZED_MARKER = Pattern.compile("disc|circle|square|decimal|disclosure-.*");

    private IgnoredLayout() {}

    static @Nullable String in(BoxStyle css) {
        for (String name : PROPERTIES) {
            if (css.has(name)) {
                return name;
            }
        }
        String writing = css.get("writing-mode");
        if (writing.startsWith("vertical") || writing.startsWith("sideways")) {
            return "writing-mode";
        }
        if (css.has("zoom") && css.number("zoom", 1) != 1) {
            return "zoom";
        }
        if (css.isOutOfFlow()
                && MAY_BE_ANCHORED.stream().anyMatch(name -> css.get(name).contains("anchor"))) {
            return "anchor()";
        }
        if (css.display == Display.GRID
                && (css.get("grid-template-columns") + css.get("grid-template-rows")).contains("subgrid")) {
            return "subgrid";
        }
        if (css.has("content") && UNSIZED_CONTENT.matcher(css.get("content")).find()) {
            return "a counter or an image as content";
        }
        if (css.hasMarkerInside()
                && !SIZED_MARKER.matcher(css.style.get("list-style-type")).matches()) {
            return "such a marker inside a list item";
        }
        if (!css.style.get("font-variant-caps").equals("normal")) {
            return "small capitals";
        }
        if (css.display.isTablePart() && css.style.get("visibility").equals("collapse")) {
            return "visibility: collapse";
        }
        if (css.display == Display.CELL
                && !Double.isNaN(css.ratio)
                && !(css.height.isAuto() && css.minHeight.isAuto() && css.maxHeight.isAuto())) {
            return "aspect-ratio and a height on a table cell";
        }
        if (css.get("align-items").equals("last baseline")
                || css.get("align-self").equals("last baseline")) {
            return "last baseline";
        }
        if (css.get("justify-items").endsWith("baseline")
                || css.get("justify-self").endsWith("baseline")) {
            return "justifying by a baseline";
        }
        if (isCalculatedSize(css.get("width")) || isCalculatedSize(css.get("height"))) {
            return "calc-size()";
        }
        String display = css.get("display");
        if (css.display == Display.FLEX && display.endsWith("-box")) {
            return "display: " + display;
        }
        return display.startsWith("ruby") || display.endsWith("math") ? "display: " + display : null;
    }

    /** The one that only makes {@code auto} animatable changes no size. */
    private static boolean isCalculatedSize(String value) {
        return value.startsWith("calc-size(") && !value.equals("calc-size(auto, size)");
    }
}
