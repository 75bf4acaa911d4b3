package dev.loopscope.browser.page.layout.values;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Names the CSS that moves boxes in Chromium and not here, so that a script that measures them can be told. */
final class IgnoredLayout {
    private static final List<String> PROPERTIES =
            List.of("column-count", "column-width", "position-area", "shape-outside", "offset-path", "initial-letter");
    private static final List<String> MAY_BE_ANCHORED = List.of("top", "right", "bottom", "left", "width", "height");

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
        if (css.get("content").contains("counter") || css.get("content").contains("url(")) {
            return "a counter or an image as content";
        }
        String display = css.get("display");
        if (css.display == Display.FLEX && display.endsWith("-box")) {
            return "display: " + display;
        }
        return display.startsWith("ruby") || display.endsWith("math") ? "display: " + display : null;
    }
}
